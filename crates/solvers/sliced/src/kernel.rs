//! Chooses the vectors at run time.

use maxtile_deepening::baseline_simd;

use crate::batch::{self, Batches};
use crate::layout::Layout;

/// Vectors that this CPU has. Each variant holds the proof of that.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kernel {
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    Portable,
}

impl Kernel {
    /// The widest. AVX-512 is not used, since no machine was at hand to measure it.
    pub(crate) fn best() -> Kernel {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
            return Kernel::Avx2(avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(neon) = fearless_simd::Level::new().as_neon() {
            return Kernel::Neon(neon);
        }
        Kernel::Portable
    }

    pub(crate) fn batches(self, layout: Layout) -> Box<dyn Batches> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => batch::new(avx2, layout),
            #[cfg(target_arch = "aarch64")]
            Kernel::Neon(neon) => batch::new(neon, layout),
            Kernel::Portable => batch::new(baseline_simd(), layout),
        }
    }
}
