//! Turns a solver's panic into a value, which can be reported beside its board.

use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static LATEST: Cell<Option<String>> = const { Cell::new(None) };
}

#[derive(Debug)]
pub struct Panic(String);

impl fmt::Display for Panic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Panic {}

/// Runs `work`. A panic in it prints nothing, since shrinking a board repeats it hundreds of times.
pub fn catching<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| match IS_CATCHING.get() {
            true => LATEST.set(Some(info.to_string().replace('\n', " "))),
            false => usual(info),
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    // A panic that another thread passed on has told its message there.
    let words = LATEST.take();
    result.map_err(|_| Panic(words.unwrap_or_else(|| "panicked on another thread".to_owned())))
}
