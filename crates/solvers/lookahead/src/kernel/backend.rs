//! Chooses a kernel at run time, from the CPU and from the tiles at hand.

use std::sync::LazyLock;

use fearless_simd::{Level, Simd};
use maxtile_core::{Board, Tile};
use maxtile_deepening::baseline_simd;

use super::Kernel;
use super::id::KernelId;
use super::outlined::Outlined;
#[cfg(target_arch = "x86_64")]
use super::pext::WithPext;
use super::plain::Plain;
use super::planes::{Packer, Planes};
use super::shifter::Shifter;

/// Work that is generic over the kernel: a closure, if closures could be generic.
pub(crate) trait Job {
    type Output;

    /// Whether it runs so often that the fastest kernels are inlined into it. It must then call them
    /// within [`Kernel::vectorize`].
    const IS_HOT: bool = false;

    fn run<K: Kernel>(self, kernel: K, start: K::Grid) -> Self::Output;
}

/// A kernel that this CPU can run. Each variant holds the proof of that.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx2Lanes(fearless_simd::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    Portable,
    Plain,
}

impl Backend {
    /// Fastest first. The last is the plain one.
    pub(crate) fn available() -> &'static [Backend] {
        static AVAILABLE: LazyLock<Vec<Backend>> = LazyLock::new(|| {
            let mut backends = vector_backends(Level::new());
            backends.extend([Backend::Portable, Backend::Plain]);
            backends
        });
        &AVAILABLE
    }

    pub(crate) fn id(self) -> KernelId {
        match self {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512(_) => KernelId::Avx512,
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(_) => KernelId::Avx2,
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2Lanes(_) => KernelId::Avx2Lanes,
            #[cfg(target_arch = "aarch64")]
            Backend::Neon(_) => KernelId::Neon,
            Backend::Portable => KernelId::Portable,
            Backend::Plain => KernelId::Plain,
        }
    }

    /// Runs `job` from `board`, on a kernel that can hold every tile up to `largest`.
    pub(crate) fn run<J: Job>(self, board: &Board, largest: Tile, job: J) -> J::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512(avx512) => {
                on_planes::<_, Shifter<_>, J, true>(avx512, board, largest, job)
            }
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(avx2) => on_planes::<_, WithPext, J, true>(avx2, board, largest, job),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2Lanes(avx2) => {
                on_planes::<_, Shifter<_>, J, false>(avx2, board, largest, job)
            }
            #[cfg(target_arch = "aarch64")]
            Backend::Neon(neon) => on_planes::<_, Shifter<_>, J, false>(neon, board, largest, job),
            Backend::Portable => {
                on_planes::<_, Shifter<_>, J, false>(baseline_simd(), board, largest, job)
            }
            Backend::Plain => start(Plain { side: board.side() }, board, job),
        }
    }
}

fn on_planes<S: Simd, P: Packer<S>, J: Job, const IS_FAST: bool>(
    simd: S,
    board: &Board,
    largest: Tile,
    job: J,
) -> J::Output {
    // Counting from the smallest tile saves planes: 2 to 32768 fits in four.
    let (side, base) = (board.side(), board.smallest().map_or(0, |smallest| smallest.rank() - 1));
    match largest.rank() - base {
        ..16 => inlined_if::<IS_FAST, _, J>(Planes::<S, P, 4>::new(simd, side, base), board, job),
        16..32 => inlined_if::<IS_FAST, _, J>(Planes::<S, P, 5>::new(simd, side, base), board, job),
        32.. => start(Outlined(Planes::<S, P, 6>::new(simd, side, base)), board, job),
    }
}

fn inlined_if<const IS_FAST: bool, K: Kernel, J: Job>(
    kernel: K,
    board: &Board,
    job: J,
) -> J::Output {
    if const { IS_FAST && J::IS_HOT } {
        start(kernel, board, job)
    } else {
        start(Outlined(kernel), board, job)
    }
}

fn start<K: Kernel, J: Job>(kernel: K, board: &Board, job: J) -> J::Output {
    job.run(kernel, kernel.load(board))
}

#[cfg(target_arch = "x86_64")]
fn vector_backends(level: Level) -> Vec<Backend> {
    let Some(avx2) = level.as_avx2() else { return Vec::new() };
    let mut backends = vec![Backend::Avx2(avx2), Backend::Avx2Lanes(avx2)];
    if has_slow_pext() {
        backends.reverse();
    }
    level.as_avx512().map(Backend::Avx512).into_iter().chain(backends).collect()
}

/// Before Zen 3 (family 0x19), AMD runs PEXT and PDEP in microcode, many times slower.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, unused_unsafe, reason = "CPUID is safe only in later versions of Rust")]
fn has_slow_pext() -> bool {
    // SAFETY: every x86-64 CPU has CPUID, with these two leaves.
    let [vendor, version] = [0, 1].map(|leaf| unsafe { std::arch::x86_64::__cpuid(leaf) });
    // The start of `AuthenticAMD`, or of `HygonGenuine`, which is built on Zen 1.
    let is_amd = matches!(&vendor.ebx.to_le_bytes(), b"Auth" | b"Hygo");
    is_amd && (version.eax >> 8 & 0xf) + (version.eax >> 20 & 0xff) < 0x19
}

#[cfg(target_arch = "aarch64")]
fn vector_backends(level: Level) -> Vec<Backend> {
    level.as_neon().map(Backend::Neon).into_iter().collect()
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn vector_backends(_level: Level) -> Vec<Backend> {
    Vec::new()
}
