//! Times a program by the clock alone, where the system does not count waits for a core.

use std::time::{Duration, Instant};

use crate::run::Scheduling;

pub(crate) struct Stopwatch(Instant);

impl Stopwatch {
    pub(crate) fn start() -> Stopwatch {
        Stopwatch(Instant::now())
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    /// Naps grow with the run, which keeps the measured time within about 1%.
    pub(crate) fn nap(&mut self) {
        let nap = self.elapsed() / 100;
        std::thread::sleep(nap.clamp(Duration::from_micros(20), Duration::from_millis(5)));
    }

    pub(crate) fn scheduling(&mut self) -> Scheduling {
        Scheduling::default()
    }
}
