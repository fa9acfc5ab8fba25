//! A stopwatch that can leave out the time in which this thread waits for a free core.
//!
//! Linux counts those waits. Elsewhere, and in a browser, they stay in.

use std::fs::File;
use std::io::{Read, Seek};
use std::time::Duration;

use web_time::Instant;

/// Reading the count takes a microsecond or two, and a wait on a busy machine is far longer than this.
const LOOK_INTERVAL: Duration = Duration::from_micros(200);

pub(crate) struct Stopwatch {
    account: Option<File>,
    /// Each is a moment, with all that the thread had waited by then.
    start: (Instant, Duration),
    last_look: (Instant, Duration),
}

impl Stopwatch {
    pub(crate) fn start() -> Stopwatch {
        let account = File::open("/proc/thread-self/schedstat").ok();
        let start = look(account.as_ref());
        Stopwatch { account, start, last_look: start }
    }

    /// The time since the start by the clock, and without the waits.
    pub(crate) fn read(&mut self) -> [Duration; 2] {
        let mut now = Instant::now();
        if now - self.last_look.0 > LOOK_INTERVAL {
            self.last_look = look(self.account.as_ref());
            now = self.last_look.0;
        }
        let clock = now - self.start.0;
        [clock, clock.saturating_sub(self.last_look.1.saturating_sub(self.start.1))]
    }
}

fn look(account: Option<&File>) -> (Instant, Duration) {
    let waited = || account.and_then(waited).unwrap_or_default();
    // A wait between reading the count and reading the clock would show in only one of them.
    loop {
        let (before, now) = (waited(), Instant::now());
        if waited() == before {
            return (now, before);
        }
    }
}

/// The second figure in the file, in nanoseconds.
fn waited(mut account: &File) -> Option<Duration> {
    let mut bytes = [0; 64];
    let length = account.rewind().and_then(|()| account.read(&mut bytes)).ok()?;
    let figure = str::from_utf8(&bytes[..length]).ok()?.split(' ').nth(1)?;
    figure.parse().ok().map(Duration::from_nanos)
}
