//! Gives a run that passes the time limit a second try, while nothing else of ours runs.
//!
//! CPU time is not quite fair: on a busy machine, processes share caches and cores, and the same
//! work can take a third longer. A run is ended at the limit, so nobody knows by how much it missed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use maxtile_core::Stop;

use crate::fault::Fault;
use crate::location::Location;
use crate::run::Run;
use crate::runner::Runner;

/// The machine, which our builds and runs share, or one of them has alone.
#[derive(Default)]
pub struct Cores(RwLock<()>);

impl Cores {
    pub fn shared<T>(&self, work: impl FnOnce() -> T) -> T {
        let _held = self.0.read().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _held = self.0.write().unwrap_or_else(PoisonError::into_inner);
        work()
    }
}

pub struct SecondTry<'a, R> {
    runner: R,
    cores: &'a Cores,
    has_helped: AtomicBool,
    /// The program is slow by itself then, and more tries would only hold up the others.
    has_failed: AtomicBool,
}

impl<'a, R: Runner> SecondTry<'a, R> {
    pub fn new(runner: R, cores: &'a Cores) -> SecondTry<'a, R> {
        SecondTry { runner, cores, has_helped: false.into(), has_failed: false.into() }
    }

    pub fn into_inner(self) -> R {
        self.runner
    }

    /// One that was ended for waiting has not used its CPU time, and would only wait again.
    fn deserves_one(&self, run: &Run) -> bool {
        run.failure() == Some(Fault::Timeout)
            && run.cpu_time >= self.time_limit()
            && !self.has_failed.load(Ordering::Relaxed)
    }
}

impl<R: Runner> Runner for SecondTry<'_, R> {
    type Error = R::Error;

    fn run(&self, input: &str, stop: Stop<'_>) -> Result<Option<Run>, R::Error> {
        let first = self.cores.shared(|| self.runner.run(input, stop))?;
        let Some(first) = first else { return Ok(None) };
        if !self.deserves_one(&first) {
            return Ok(Some(first));
        }
        self.cores.alone(|| {
            // Another thread's try may have failed while this one waited.
            if !self.deserves_one(&first) {
                return Ok(Some(first));
            }
            Ok(self.runner.run(input, stop)?.inspect(|second| {
                let is_late = second.failure() == Some(Fault::Timeout);
                if is_late { &self.has_failed } else { &self.has_helped }
                    .store(true, Ordering::Relaxed);
            }))
        })
    }

    fn time_limit(&self) -> Duration {
        self.runner.time_limit()
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = self.runner.notes();
        if self.has_helped.load(Ordering::Relaxed) {
            notes
                .push("It went over the time limit, but not on a second try, which counts.".into());
        }
        notes
    }

    fn inspect(&self, input: &str, stop: Stop<'_>) -> Option<Location> {
        self.cores.shared(|| self.runner.inspect(input, stop))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    const LIMIT: Duration = Duration::from_secs(3);

    /// Each run takes the next of these seconds of CPU time. With 0 it is ended for waiting.
    struct Timed<'a>(Mutex<Vec<u64>>, &'a Cores);

    impl Runner for Timed<'_> {
        type Error = ();

        /// It prints whether it has the machine to itself.
        fn run(&self, _input: &str, _stop: Stop<'_>) -> Result<Option<Run>, ()> {
            let time = Duration::from_secs(self.0.lock().unwrap().remove(0));
            let run =
                Run::new(if self.1.0.try_read().is_ok() { "shared" } else { "alone" }, "", time);
            let is_late = time > LIMIT || time.is_zero();
            Ok(Some(if is_late { run.failed(Fault::Timeout, "") } else { run }))
        }

        fn time_limit(&self) -> Duration {
            LIMIT
        }
    }

    #[test]
    fn a_late_run_is_tried_again_alone_until_that_has_failed_once() {
        let cores = Cores::default();
        let runner = SecondTry::new(Timed(Mutex::new(vec![1, 0, 4, 2, 5, 6, 7]), &cores), &cores);
        for (seconds, company, notes) in
            [(1, "shared", 0), (0, "shared", 0), (2, "alone", 1), (6, "alone", 1), (7, "shared", 1)]
        {
            let run = runner.run("", &|| false).unwrap().unwrap();
            assert_eq!((run.cpu_time.as_secs(), &*run.stdout), (seconds, company));
            assert_eq!(runner.notes().len(), notes);
        }
    }
}
