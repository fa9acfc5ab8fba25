//! What one run did. This file alone decides whether its output is right.

use std::time::Duration;

use crate::{Fault, Location};

/// One run on one board, from start to end.
#[derive(Clone, Debug)]
pub struct Run {
    /// Its standard output, trimmed. The middle of a long one is left out.
    pub stdout: String,
    /// Its standard error, likewise.
    pub stderr: String,
    /// How it ended, in words, such as `exit status: 1`.
    pub ending: String,
    /// Whether it read any of its input.
    pub read_input: bool,
    /// Whether a space or an empty line came before its output, which a judge does not allow.
    pub starts_with_blank: bool,
    /// From start to end, by the clock.
    pub elapsed: Duration,
    /// The CPU time of all its threads, which is what the limit is on.
    pub cpu_time: Duration,
    /// Its peak resident size in bytes, where the system tells.
    pub peak_memory: Option<u64>,
    /// Where it crashed, if its traceback says.
    pub location: Option<Location>,
    pub(crate) scheduling: Scheduling,
    failure: Option<Fault>,
}

/// How its threads fared, as far as the system tells.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scheduling {
    /// The sum of their waits for a free core.
    pub(crate) waited: Duration,
    /// The most CPU time of any one.
    pub(crate) busiest_thread: Duration,
}

impl Run {
    /// A run that read its input and ended well after `time`, both by the clock and on the CPU.
    /// A runner that knows better sets the fields afterwards.
    pub fn new(stdout: &str, stderr: &str, time: Duration) -> Run {
        Run {
            stdout: stdout.trim().to_owned(),
            stderr: stderr.trim().to_owned(),
            ending: "exit status: 0".to_owned(),
            read_input: true,
            starts_with_blank: stdout.trim_end().starts_with(char::is_whitespace),
            elapsed: time,
            cpu_time: time,
            peak_memory: None,
            location: None,
            scheduling: Scheduling::default(),
            failure: None,
        }
    }

    /// The same run, but it crashed or passed a limit. `ending` says how, such as `exit status: 1`.
    pub fn failed(self, fault: Fault, ending: impl Into<String>) -> Run {
        Run { failure: Some(fault), ending: ending.into(), ..self }
    }

    /// The least and the most that it would have taken on an idle machine: the clock, less its waits
    /// for a core. Sleep counts. The two differ for threads that run side by side, whose waits overlap.
    pub fn time_without_waits(&self) -> [Duration; 2] {
        let Scheduling { waited, busiest_thread } = self.scheduling;
        let floors = [busiest_thread, self.cpu_time].map(|floor| floor.min(self.elapsed));
        floors.map(|floor| self.elapsed.saturating_sub(waited).max(floor))
    }

    /// What went wrong, whatever it printed: a crash, or a limit that it passed.
    pub fn failure(&self) -> Option<Fault> {
        self.failure
    }

    /// The number that it printed, if it ended well and printed nothing else.
    pub fn answer(&self) -> Option<u64> {
        // A judge compares text, so `+16` and `016` are not 16.
        self.stdout
            .parse()
            .ok()
            .filter(|answer: &u64| self.failure.is_none() && answer.to_string() == self.stdout)
    }

    /// The last whole number that it printed, if it ended well: its answer, were the debug output
    /// taken away. `max=16` gives 16, and `0.25` and `-1` give nothing.
    pub fn last_number(&self) -> Option<u64> {
        self.numbers().find_map(|word| word.parse().ok()).filter(|_| self.failure.is_none())
    }

    /// The numbers of any kind in its output, the last one first. An address such as `0x7f` is none.
    fn numbers(&self) -> impl Iterator<Item = &str> {
        let words = self.stdout.rsplit(|c: char| !c.is_ascii_alphanumeric() && !".-".contains(c));
        let words = words.map(|word| word.trim_end_matches('.'));
        words.filter(|word| word.parse().is_ok_and(f64::is_finite))
    }

    /// What is wrong with it, if this answer is expected. A blank before the answer is let pass.
    pub fn fault(&self, expected: u64) -> Option<Fault> {
        self.failure.or_else(|| match self.stdout.split_whitespace().count() {
            0 => Some(Fault::NoOutput),
            _ if self.numbers().next().is_none() => Some(Fault::NoNumber),
            1 => (self.answer() != Some(expected)).then_some(Fault::WrongAnswer),
            _ => Some(Fault::ExtraOutput),
        })
    }

    /// The same for a verdict, which lets nothing pass.
    pub(crate) fn strict_fault(&self, expected: u64) -> Option<Fault> {
        self.fault(expected).or(self.remark().map(|_| Fault::ExtraOutput))
    }

    /// What [`Run::fault`] lets pass, as a note for the author.
    pub fn remark(&self) -> Option<&'static str> {
        (self.starts_with_blank && self.answer().is_some())
            .then_some("It prints a blank before its answer, which a judge rejects.")
    }

    /// Its output for a report, which would not show a blank.
    pub fn shown(&self) -> String {
        self.remark().map_or("", |_| "a blank and then ").to_owned() + &self.stdout
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_for_a_core_is_left_out_and_sleep_and_parallel_work_are_not() {
        let time = |figures: [u64; 4]| {
            let [elapsed, cpu_time, waited, busiest_thread] = figures.map(Duration::from_secs);
            let scheduling = Scheduling { waited, busiest_thread };
            let run = Run { cpu_time, scheduling, ..Run::new("", "", elapsed) };
            run.time_without_waits().map(|time| time.as_secs())
        };
        assert_eq!(time([25, 10, 15, 10]), [10, 10], "one thread on a busy machine");
        assert_eq!(time([28, 10, 15, 10]), [13, 13], "it also sleeps");
        assert_eq!(time([25, 10, 15, 6]), [10, 10], "one thread after another");
        assert_eq!(time([10, 20, 0, 10]), [10, 10], "two threads on an idle machine");
        assert_eq!(time([30, 20, 40, 10]), [10, 20], "two threads on a busy one");
    }
}
