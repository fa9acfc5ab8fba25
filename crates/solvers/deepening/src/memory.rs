//! The system may have less memory than the limit allows. A search then does without.

/// What the rest of the process may need: any allocation that fails there ends it.
const HEADROOM: usize = 16 << 20;

/// Asking costs a system call, which less than this is not worth.
const SMALL: usize = 16 << 10;

/// Whether the system could give `bytes` more, and still have some left.
pub fn is_available(bytes: usize) -> bool {
    let mut trial: Vec<u8> = Vec::new();
    let is_given = bytes < SMALL || trial.try_reserve_exact(bytes + HEADROOM).is_ok();
    // The compiler may drop an allocation that is never used.
    std::hint::black_box(trial);
    is_given
}
