//! Ctrl-C as a request: long work looks at it, reports what it has, and cleans up.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::commands::shared::output::Exit;

static FIRST_SIGNAL: OnceLock<Instant> = OnceLock::new();

/// A signal often arrives twice at once. Only one that comes this much later means "now".
const GRACE: Duration = Duration::from_secs(1);

/// Starts catching Ctrl-C. Call it once the input is read: until then, dying at once is right.
pub(crate) fn catch() {
    // Without the handler Ctrl-C still ends the program, only less gracefully.
    let _ = ctrlc::set_handler(|| {
        if FIRST_SIGNAL.get_or_init(Instant::now).elapsed() > GRACE {
            std::process::exit(Exit::Interrupted as i32);
        }
    });
}

pub(crate) fn happened() -> bool {
    FIRST_SIGNAL.get().is_some()
}
