//! Chooses the vectors at run time.

use maxtile_deepening::baseline_simd;

use crate::batch::{self, Batches};
use crate::layout::Layout;

/// Vectors that this CPU has. Each variant holds the proof of that.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kernel {
    /// Vectors of 256 bits still, since a batch of 512 boards outgrows the first-level cache. What
    /// AVX-512 adds is twice the registers, and any logic of three inputs in one instruction.
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx2, fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    Portable,
}

/// The most that a solver may use, if the CPU has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instructions {
    Portable,
    WithoutAvx512,
    All,
}

impl Kernel {
    pub(crate) fn best(allowed: Instructions) -> Kernel {
        if allowed == Instructions::Portable {
            return Kernel::Portable;
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
            return match fearless_simd::Level::new().as_avx512() {
                Some(avx512) if allowed == Instructions::All => Kernel::Avx512(avx2, avx512),
                _ => Kernel::Avx2(avx2),
            };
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
            Kernel::Avx512(avx2, avx512) => batch::new(avx2, avx512, layout),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => batch::new(avx2, avx2, layout),
            #[cfg(target_arch = "aarch64")]
            Kernel::Neon(neon) => batch::new(neon, neon, layout),
            Kernel::Portable => batch::new(baseline_simd(), baseline_simd(), layout),
        }
    }
}
