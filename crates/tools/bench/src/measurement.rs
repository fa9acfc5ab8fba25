//! One contestant's rounds on one workload, and their statistics.

use serde::{Deserialize, Serialize};

use super::baseline::Regression;
use super::verdict::{FEWEST_ROUNDS, Time};
use super::workload::Workload;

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
    /// For a source file, a hash of its path. Unlike its label, that does not depend on its company.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) path_digest: Option<String>,
    #[serde(flatten)]
    pub workload: Workload,
    /// How it fared. There are times only if this is [`Status::Ok`].
    pub status: Status,
    /// Seconds for one board, in each round.
    pub(super) samples: Vec<f64>,
    pub(super) startup_samples: Vec<f64>,
    /// Its best time without any thread's wait for a core. Only that of several threads can be less than its rounds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) seconds_without_waits: Option<f64>,
    /// The best time of the slowest board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) worst_seconds: Option<f64>,
    /// The largest peak resident size of a process that solves one of the boards, in bytes.
    pub peak_memory: Option<u64>,
    /// The same for a process with nothing to search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) startup_memory: Option<u64>,
    /// The boards that a solver on one thread visits, over the whole workload.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nodes: Option<u64>,
    /// For an inexact solver, the share of the boards on which it finds the true answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub right: Option<f64>,
    /// How many boards the workload has.
    #[serde(skip)]
    pub(super) boards: usize,
    /// The seconds that it had for one board. 0 if it was never started.
    #[serde(skip)]
    pub(super) limit: f64,
    #[serde(skip)]
    pub regression: Option<Regression>,
}

impl Measurement {
    pub(super) fn new(
        solver: &str,
        workload: Workload,
        boards: usize,
        status: Status,
    ) -> Measurement {
        Measurement {
            solver: solver.to_owned(),
            path_digest: None,
            workload,
            status,
            samples: Vec::new(),
            startup_samples: Vec::new(),
            seconds_without_waits: None,
            worst_seconds: None,
            peak_memory: None,
            startup_memory: None,
            nodes: None,
            right: None,
            boards,
            limit: 0.0,
            regression: None,
        }
    }

    /// The seconds for one board in the fastest round, with a program's start-up. Noise only adds
    /// time, so that round is the nearest to the truth.
    pub fn seconds(&self) -> Option<f64> {
        least(&self.samples)
    }

    /// The same, with how far the second fastest round confirms it.
    pub(super) fn time(&self) -> Option<Time> {
        let noise = self.over_the_fastest(1).filter(|_| self.samples.len() >= FEWEST_ROUNDS);
        Some(Time { seconds: self.seconds()?, noise })
    }

    /// Whether three rounds agree closely on its time.
    #[cfg(feature = "programs")]
    pub(super) fn is_steady(&self) -> bool {
        self.over_the_fastest(2).is_some_and(|third| third <= 1.04)
    }

    /// The round with this many ahead of it, over the fastest.
    fn over_the_fastest(&self, ahead: usize) -> Option<f64> {
        Some(self.sorted().get(ahead)? / self.seconds()?)
    }

    /// Whether it ran out of time here or on easier boards, and not before it was timed at all.
    pub(super) fn reached_its_limit(&self) -> bool {
        self.status == Status::Timeout && self.limit > 0.0
    }

    /// The seconds for all its boards.
    pub(super) fn total(&self) -> Option<f64> {
        Some(self.seconds()? * self.boards as f64)
    }

    /// The seconds of the fastest round and of the slowest. One round has no range.
    pub fn range(&self) -> Option<(f64, f64)> {
        let [fastest, .., slowest] = self.sorted()[..] else { return None };
        Some((fastest, slowest))
    }

    /// Half the range of the rounds, as a share of their median.
    pub fn spread(&self) -> Option<f64> {
        let (least, most) = self.range()?;
        Some((most - least) / 2.0 / median(self.samples.clone())?)
    }

    /// The seconds that a program takes for a 1×1 board.
    pub fn startup_seconds(&self) -> Option<f64> {
        least(&self.startup_samples)
    }

    /// Whether it is a program with a time. Only those have a start-up.
    pub(super) fn is_program(&self) -> bool {
        self.startup_seconds().is_some()
    }

    /// The seconds for one board without the start-up.
    pub(crate) fn search_seconds(&self) -> Option<f64> {
        Some((self.seconds()? - self.startup_seconds().unwrap_or(0.0)).max(0.0))
    }

    /// The bytes beyond those of a process with nothing to search.
    pub(crate) fn search_memory(&self) -> Option<u64> {
        Some(self.peak_memory?.saturating_sub(self.startup_memory?))
    }

    /// The mean for one board.
    pub(super) fn nodes_per_board(&self) -> Option<f64> {
        Some(self.nodes? as f64 / self.boards as f64)
    }

    pub(super) fn seconds_per_node(&self) -> Option<f64> {
        Some(self.seconds()? / self.nodes_per_board()?)
    }

    fn sorted(&self) -> Vec<f64> {
        let mut sorted = self.samples.clone();
        sorted.sort_by(f64::total_cmp);
        sorted
    }
}

fn least(samples: &[f64]) -> Option<f64> {
    samples.iter().copied().reduce(f64::min)
}

pub(super) fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}
