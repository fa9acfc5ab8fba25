//! One contestant's rounds on one workload, and their statistics.

use serde::{Deserialize, Serialize};

use super::workload::Workload;

/// Two runs differ by more than the rounds within one, so a smaller change than this is never real.
pub(super) const NOISE_FLOOR: f64 = 0.10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Ok,
    /// It took too long here, or on a workload that is no harder.
    Timeout,
    /// It crashed, here or anywhere else.
    Crash,
    /// It gave a wrong answer, here or anywhere else.
    WrongAnswer,
    Unsupported,
}

impl Status {
    /// Whether it costs a contestant all its times.
    pub fn is_fault(self) -> bool {
        matches!(self, Status::Crash | Status::WrongAnswer)
    }
}

/// One contestant on one workload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    pub solver: String,
    #[serde(flatten)]
    pub workload: Workload,
    /// How it fared. There are times only if this is [`Status::Ok`].
    pub status: Status,
    /// Seconds for one board, in each round.
    pub(super) samples: Vec<f64>,
    pub(super) startup_samples: Vec<f64>,
    /// The peak resident size of a process that solves one board, in bytes.
    pub peak_memory: Option<u64>,
    /// The boards that a solver on one thread visits, over the whole workload.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nodes: Option<u64>,
    /// The median seconds for a fixed piece of work between the rounds: how fast the machine was.
    #[serde(rename = "yardstick", default, skip_serializing_if = "Option::is_none")]
    pub(super) calibration: Option<f64>,
    #[serde(skip)]
    pub regression: Option<Regression>,
}

/// How a contestant does worse than before on a workload.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Regression {
    Nodes {
        before: u64,
        now: u64,
    },
    /// It takes this many times as long. That is infinite if it now runs out of time.
    Time(f64),
}

/// A time against an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Change {
    pub ratio: f64,
    /// Whether that exceeds both spreads together and 10%, with rounds that do not overlap.
    pub real: bool,
}

impl Measurement {
    /// Rounds that were timed elsewhere. Without any, it ran out of time.
    pub(crate) fn of_rounds(solver: &str, workload: Workload, samples: Vec<f64>) -> Measurement {
        let status = if samples.is_empty() { Status::Timeout } else { Status::Ok };
        Measurement { samples, ..Measurement::new(solver, workload, status) }
    }

    pub(super) fn new(solver: &str, workload: Workload, status: Status) -> Measurement {
        Measurement {
            solver: solver.to_owned(),
            workload,
            status,
            samples: Vec::new(),
            startup_samples: Vec::new(),
            peak_memory: None,
            nodes: None,
            calibration: None,
            regression: None,
        }
    }

    /// The median seconds for one board, with a program's start-up.
    pub fn seconds(&self) -> Option<f64> {
        median(&self.samples)
    }

    /// The seconds of the fastest round and of the slowest. One round has no range.
    pub fn range(&self) -> Option<(f64, f64)> {
        self.range_without(0, 0)
    }

    /// The range without an eighth of the rounds at each end. Stalls are common, and only ever slow
    /// a round, so the slowest is left out from five rounds on.
    pub(super) fn usual_range(&self) -> Option<(f64, f64)> {
        self.range_without(self.samples.len() / 8, (self.samples.len() + 3) / 8)
    }

    fn range_without(&self, fastest: usize, slowest: usize) -> Option<(f64, f64)> {
        let sorted = sorted(&self.samples);
        (sorted.len() > 1).then(|| (sorted[fastest], sorted[sorted.len() - 1 - slowest]))
    }

    /// Half the range of the rounds, as a share of their median.
    pub fn spread(&self) -> Option<f64> {
        let (least, most) = self.range()?;
        Some((most - least) / 2.0 / self.seconds()?)
    }

    /// The median seconds that a program takes for a 1×1 board.
    pub fn startup_seconds(&self) -> Option<f64> {
        median(&self.startup_samples)
    }

    /// The seconds for one board without the start-up.
    pub(crate) fn search_seconds(&self) -> Option<f64> {
        Some((self.seconds()? - self.startup_seconds().unwrap_or(0.0)).max(0.0))
    }

    /// One or two rounds say nothing about the noise.
    pub(crate) fn shows_its_noise(&self) -> bool {
        self.samples.len() >= 3
    }

    pub(super) fn against(&self, old: &Measurement) -> Option<Change> {
        let ratio = self.seconds()? / old.seconds()?;
        let spreads: f64 = [self, old].into_iter().filter_map(Measurement::spread).sum();
        let exceeds_noise = ratio.max(1.0 / ratio) > 1.0 + spreads.max(NOISE_FLOOR);
        let ranges = self.usual_range().zip(old.usual_range());
        let is_apart = ranges.is_some_and(|(new, old)| new.1 < old.0 || old.1 < new.0);
        let noise_is_known = self.shows_its_noise() && old.shows_its_noise();
        Some(Change { ratio, real: noise_is_known && exceeds_noise && is_apart })
    }
}

fn sorted(samples: &[f64]) -> Vec<f64> {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted
}

pub(super) fn median(samples: &[f64]) -> Option<f64> {
    let sorted = sorted(samples);
    Some((sorted.get(sorted.len() / 2)? + sorted[(sorted.len() - 1) / 2]) / 2.0)
}
