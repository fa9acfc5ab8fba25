//! What the solvers `lookahead`, `sliced` and `simd` share. It is internal: every item is hidden,
//! and may change in any release.
//!
//! All three *climb*. If the largest tile so far is 16, they ask whether the moves can make 32, and
//! then 64, until the answer is no. The tile that is asked for is the *target*.
//!
//! | file | holds |
//! |---|---|
//! | `ascent.rs` | that loop, and what it needs from a solver |
//! | `halt.rs` | the ways in which the search for a target ends |
//! | `seen.rs` | the cache of boards seen |
//! | `memory.rs` | whether the cache or a beam may grow |
//! | `tuning.rs` | the thresholds, which change the work and never the answer |

mod ascent;
mod end;
mod halt;
mod memory;
mod seen;
mod tuning;

pub use crate::ascent::{Climber, Task, climb};
pub use crate::end::End;
pub use crate::halt::{Budget, Halt, Outcome};
pub use crate::memory::is_available;
pub use crate::seen::Seen;
pub use crate::tuning::{Beams, Sifting, Tuning};

/// The instructions that a portable kernel may take for granted.
pub fn guaranteed() -> impl fearless_simd::Simd {
    #[cfg(target_arch = "x86_64")]
    return fearless_simd::Level::baseline().as_sse2().expect("SSE2 is part of x86-64");
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return fearless_simd::Level::baseline().as_wasm_simd128().expect("the build enables it");
    #[cfg(not(any(
        target_arch = "x86_64",
        all(target_arch = "wasm32", target_feature = "simd128")
    )))]
    return fearless_simd::Fallback::new();
}
