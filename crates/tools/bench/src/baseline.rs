//! One run against an earlier one, or against another build: the changes, and the regression gate.

use serde::Serialize;

use crate::measurement::{Measurement, Status};
use crate::results::Results;
use crate::verdict::{Time, Verdict};

/// A time against an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Change {
    pub ratio: f64,
    /// Whether the verdict is faster or slower.
    pub real: bool,
    pub verdict: Verdict,
}

/// Why a contestant does not pass the gate on a workload.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Regression {
    Nodes {
        before: u64,
        now: u64,
    },
    /// It takes this many times as long. That is infinite if it now runs out of time.
    Time(f64),
    /// An inexact solver finds fewer true answers.
    Right {
        before: f64,
        now: f64,
    },
    /// The machine was too noisy to tell.
    Inconclusive,
    /// It is a program that the baseline lacks, and may be one that the baseline has by another name.
    Unmatched,
}

impl Regression {
    pub fn is_certain(self) -> bool {
        !matches!(self, Regression::Inconclusive | Regression::Unmatched)
    }
}

impl Measurement {
    pub(super) fn against(&self, old: &Measurement) -> Option<Change> {
        let (now, before) = (self.time()?, old.time()?);
        let mut verdict = now.against(before);
        // Several threads are timed by the clock. If only their waits differ, it is the machine that changed.
        if let Some((ours, theirs)) = self.seconds_without_waits.zip(old.seconds_without_waits) {
            let without_waits =
                Time { seconds: ours, ..now }.against(Time { seconds: theirs, ..before });
            verdict = match (verdict, without_waits) {
                _ if verdict == without_waits => verdict,
                (Verdict::Faster | Verdict::Same, Verdict::Faster | Verdict::Same) => Verdict::Same,
                _ => Verdict::Inconclusive,
            };
        }
        let real = matches!(verdict, Verdict::Faster | Verdict::Slower);
        Some(Change { ratio: now.seconds / before.seconds, real, verdict })
    }
}

impl Results {
    /// This run's time for the same contestant on the same boards as `measurement`, given one seed.
    pub(super) fn counterpart(&self, measurement: &Measurement) -> Option<&Measurement> {
        let mut own = self.of(&measurement.solver);
        own.find(|each| each.workload.matches(&measurement.workload) && each.seconds().is_some())
    }

    /// One of these measurements against `baseline`, if that timed the contestant on the same boards.
    pub fn change(&self, measurement: &Measurement, baseline: &Results) -> Option<Change> {
        let is_same_draw = (self.seed, self.boards) == (baseline.seed, baseline.boards);
        let is_comparable = is_same_draw || measurement.workload.input.is_some();
        measurement.against(baseline.counterpart(measurement).filter(|_| is_comparable)?)
    }

    /// The times of `baseline` whose contestant did not run that workload here.
    pub(super) fn unused<'a>(&self, baseline: &'a Results) -> Vec<&'a Measurement> {
        let was_run = |old: &Measurement| -> bool {
            let mut own = self.of(&old.solver);
            own.any(|now| now.workload.matches(&old.workload) && now.status != Status::Unsupported)
        };
        baseline
            .measurements
            .iter()
            .filter(|old| old.seconds().is_some() && !was_run(old))
            .collect()
    }

    /// Gives the saved rows of one source file the label that it has now. `main.cpp` becomes
    /// `a/main.cpp` when a namesake joins it.
    #[cfg(any(test, feature = "programs"))]
    pub(super) fn relabel(&mut self, path_digest: &str, label: &str) {
        if self.of(label).next().is_none() {
            let is_same_file = |old: &&Measurement| old.path_digest.as_deref() == Some(path_digest);
            let old_label =
                self.measurements.iter().find(is_same_file).map(|old| old.solver.clone());
            let own =
                self.measurements.iter_mut().filter(|old| Some(&old.solver) == old_label.as_ref());
            own.for_each(|old| old.solver = label.to_owned());
        }
    }

    /// The gate: sets `regression` wherever this run does worse than `baseline`, or may.
    pub fn find_regressions(&mut self, baseline: &Results) {
        let is_missing = |name: &str, from: &Results| from.of(name).next().is_none();
        let mut saved = baseline.measurements.iter();
        let has_spare_program = saved.any(|old| old.is_program() && is_missing(&old.solver, self));
        let found = Vec::from_iter(self.measurements.iter().map(|now| {
            if has_spare_program && now.is_program() && is_missing(&now.solver, baseline) {
                return Some(Regression::Unmatched);
            }
            self.regression(now, baseline)
        }));
        self.measurements.iter_mut().zip(found).for_each(|(now, found)| now.regression = found);
    }

    fn regression(&self, measurement: &Measurement, baseline: &Results) -> Option<Regression> {
        let old = baseline.counterpart(measurement)?;
        // How many nodes a search visits depends on the width of its vectors.
        let nodes = old.nodes.zip(measurement.nodes).filter(|_| self.kernel == baseline.kernel);
        match (nodes, old.right.zip(measurement.right)) {
            _ if measurement.status == Status::Timeout => Some(Regression::Time(f64::INFINITY)),
            (Some((before, now)), _) if now > before => Some(Regression::Nodes { before, now }),
            (_, Some((before, now))) if now < before => Some(Regression::Right { before, now }),
            _ => match self.change(measurement, baseline)? {
                Change { verdict: Verdict::Slower, ratio, .. } => Some(Regression::Time(ratio)),
                Change { verdict: Verdict::Inconclusive, .. } => Some(Regression::Inconclusive),
                _ => None,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{program, results, row};

    fn gate(old: Measurement, new: Measurement) -> Option<Regression> {
        let mut now = results([new]);
        now.find_regressions(&results([old]));
        now.measurements[0].regression
    }

    #[test]
    fn the_gate_passes_only_what_is_known_to_be_no_worse() {
        let old =
            || Measurement { nodes: Some(9), right: Some(1.0), ..row("a", 5, &[1.0, 1.0, 2.5]) };
        let timed = |rounds: &[f64]| gate(old(), row("a", 5, rounds));
        assert_eq!(timed(&[3.1, 1.02, 1.01]), None);
        assert_eq!(timed(&[0.5; 3]), None);
        assert_eq!(timed(&[3.1, 1.3, 1.31]), Some(Regression::Time(1.3)));
        assert_eq!(timed(&[1.0, 1.5, 1.6]), Some(Regression::Inconclusive));
        assert_eq!(timed(&[20.0, 21.0]), Some(Regression::Time(20.0)));
        assert_eq!(timed(&[]), Some(Regression::Time(f64::INFINITY)));
        let more_nodes = Measurement { nodes: Some(10), ..old() };
        assert_eq!(gate(old(), more_nodes), Some(Regression::Nodes { before: 9, now: 10 }));
        let less_right = Measurement { right: Some(0.5), ..old() };
        assert_eq!(gate(old(), less_right), Some(Regression::Right { before: 1.0, now: 0.5 }));
    }

    #[test]
    fn threads_that_only_waited_longer_are_not_called_slower_or_faster() {
        let threads = |clock: f64, without_waits: f64| Measurement {
            seconds_without_waits: Some(without_waits),
            ..row("a", 5, &[clock; 3])
        };
        let (idle, busy) = (threads(1.0, 1.0), threads(3.5, 1.0));
        assert_eq!(gate(idle.clone(), busy.clone()), Some(Regression::Inconclusive));
        assert_eq!(gate(busy.clone(), threads(1.3, 1.3)), Some(Regression::Inconclusive));
        assert_eq!(idle.against(&busy).unwrap().verdict, Verdict::Same);
        assert_eq!(gate(idle, threads(5.0, 2.0)), Some(Regression::Time(5.0)));
    }

    #[test]
    fn a_source_is_followed_by_its_path_and_a_doubtful_match_passes_nothing() {
        let saved = |path_digest: Option<&str>| {
            let path_digest = path_digest.map(str::to_owned);
            let mut saved = results([Measurement { path_digest, ..program("main.cpp", 1.0) }]);
            saved.relabel("b", "b/main.cpp");
            saved.relabel("a", "a/main.cpp");
            saved
        };
        let mut now = results([program("a/main.cpp", 20.0), program("b/main.cpp", 1.0)]);
        for (saved, expected, unused) in [
            (saved(Some("a")), [Some(Regression::Time(20.0)), None], 0),
            (saved(None), [Some(Regression::Unmatched); 2], 1),
        ] {
            now.find_regressions(&saved);
            assert!(now.measurements.iter().map(|each| each.regression).eq(expected));
            assert_eq!(now.unused(&saved).len(), unused);
        }
    }

    #[test]
    fn a_baseline_of_another_seed_gives_no_change() {
        let new = results([row("a", 5, &[1.0])]);
        assert!(new.change(&new.measurements[0], &new).is_some());
        for other in [Results { seed: 2, ..new.clone() }, Results { boards: 3, ..new.clone() }] {
            assert_eq!(new.change(&new.measurements[0], &other), None);
        }
    }
}
