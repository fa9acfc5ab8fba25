//! Which machine this is, and how fast it is just now.

use std::hint::black_box;
use std::time::{Duration, Instant};

use xxhash_rust::xxh3::xxh3_64;

#[cfg(target_arch = "x86_64")]
pub(super) fn cpu_name() -> String {
    let brand = raw_cpuid::CpuId::new().get_processor_brand_string();
    brand.as_ref().map_or(std::env::consts::ARCH, |brand| brand.as_str().trim()).to_owned()
}

#[cfg(not(target_arch = "x86_64"))]
pub(super) fn cpu_name() -> String {
    let system = sysinfo::System::new_with_specifics(
        sysinfo::RefreshKind::nothing().with_cpu(sysinfo::CpuRefreshKind::nothing()),
    );
    let brand =
        system.cpus().first().map(|cpu| cpu.brand().trim()).filter(|brand| !brand.is_empty());
    brand.unwrap_or(std::env::consts::ARCH).to_owned()
}

/// The seconds for a fixed piece of work, repeated for `span`. It shares no code with the searches,
/// so only the machine can slow it. Saved results rely on the work staying the same.
pub(super) fn calibration(span: Duration) -> f64 {
    let (started, mut count, bytes) = (Instant::now(), 0_u32, vec![1_u8; 64 << 10]);
    while count == 0 || started.elapsed() < span {
        black_box(xxh3_64(black_box(&bytes)));
        count += 1;
    }
    started.elapsed().as_secs_f64() / f64::from(count)
}
