//! What a process may use, and what it has used.

use std::time::Duration;

use crate::fault::Fault;

pub(crate) const MIB: u64 = 1 << 20;

/// A program that writes more than this to one stream is taken never to stop.
const MAX_OUTPUT: u64 = 64 * MIB;

/// The largest file that a program may write.
pub(crate) const MAX_FILE: u64 = 2 * MAX_OUTPUT;

/// However busy the machine is, a run ends after this many times its allowance for sleep.
const WALL_TIME_FACTOR: u32 = 20;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix can limit a stack or a file"))]
pub(crate) struct ResourceLimits {
    pub(crate) cpu_time: Duration,
    pub(crate) memory: u64,
    /// How far the stack may grow. `None` leaves it as ours is.
    pub(crate) stack: Option<u64>,
    /// The largest file that it may write. `None` leaves it as ours is.
    pub(crate) file_size: Option<u64>,
    /// The most that it may print to one stream.
    pub(crate) output: u64,
    /// How much of each end of a stream is kept.
    pub(crate) kept_bytes: u64,
}

/// One look at a process and its children.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) cpu_time: Duration,
    /// Resident bytes, where the system tells.
    pub(crate) memory: Option<u64>,
    /// Whether it is known to be running, or to be waiting its turn for a core or the disk.
    pub(crate) is_awake: bool,
}

/// A limit that was passed, and a run's ending in words.
pub(crate) type LimitExceeded = (Fault, String);

impl ResourceLimits {
    /// A compiler may take far more than any solution needs, but not for ever. The time is for one
    /// file, in however many dialects.
    pub(crate) const BUILD: ResourceLimits = ResourceLimits {
        cpu_time: Duration::from_secs(120),
        memory: 4096 * MIB,
        stack: None,
        file_size: None,
        output: MAX_OUTPUT,
        kept_bytes: 4096,
    };

    /// A tool that is tried has a solution's stack, to show how much of it can be had.
    pub(crate) const TOOL: ResourceLimits = ResourceLimits {
        cpu_time: Duration::from_secs(20),
        stack: Some(512 * MIB),
        ..ResourceLimits::BUILD
    };

    /// As on a judge, where the stack may take all of the memory.
    pub(crate) fn judged(seconds: u64, mebibytes: u64) -> ResourceLimits {
        let (cpu_time, memory) = (Duration::from_secs(seconds), mebibytes * MIB);
        ResourceLimits {
            cpu_time,
            memory,
            stack: Some(memory),
            file_size: Some(MAX_FILE),
            ..ResourceLimits::BUILD
        }
    }

    /// When the system itself ends a process. This only ends a loop that we fail to see.
    pub(crate) fn last_second(&self) -> u64 {
        self.cpu_time.as_secs().min(i32::MAX as u64) + 2
    }

    pub(crate) fn passed_by(&self, usage: Usage) -> Option<LimitExceeded> {
        if usage.memory > Some(self.memory) {
            Some((Fault::OutOfMemory, format!("over the limit of {} MiB", self.memory / MIB)))
        } else if usage.cpu_time > self.cpu_time {
            let limit = self.cpu_time.as_secs_f64();
            Some((Fault::Timeout, format!("over the limit of {limit} s of CPU time")))
        } else {
            None
        }
    }

    /// A program that sleeps or blocks uses no CPU time, so the clock must end it.
    pub(crate) fn passed_by_waiting(
        &self,
        asleep: Duration,
        elapsed: Duration,
    ) -> Option<LimitExceeded> {
        let allowance = self.cpu_time.saturating_mul(2).saturating_add(Duration::from_secs(3));
        (asleep > allowance || elapsed > allowance.saturating_mul(WALL_TIME_FACTOR)).then(|| {
            (Fault::Timeout, format!("ended after waiting for {} s", allowance.as_secs_f64()))
        })
    }

    pub(crate) fn passed_by_printing(&self, bytes: u64) -> Option<LimitExceeded> {
        let ending = || format!("ended after printing {} MiB", self.output / MIB);
        (bytes > self.output).then(|| (Fault::EndlessOutput, ending()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_for_a_core_is_not_held_against_a_program() {
        let (limits, seconds) = (ResourceLimits::judged(1, 512), Duration::from_secs);
        assert!(limits.passed_by_waiting(seconds(0), seconds(90)).is_none());
        assert!(limits.passed_by_waiting(seconds(4), seconds(4)).is_none());
        assert!(limits.passed_by_waiting(seconds(6), seconds(6)).is_some());
    }
}
