//! Which machine this is.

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
