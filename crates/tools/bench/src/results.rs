//! What a benchmark found.

use maxtile_lookahead::Lookahead;
use serde::{Deserialize, Serialize};

use super::measurement::{Change, Measurement, Status};
use super::workload::Workload;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub cpu: String,
    /// The kernel that `simd` used.
    pub kernel: String,
    pub seed: u64,
    /// Boards in each workload of a family.
    pub boards: usize,
    pub measurements: Vec<Measurement>,
    /// What each solver that got no time did wrong, with a small board that shows it.
    #[serde(skip)]
    pub violations: Vec<String>,
}

impl Measurement {
    pub(super) fn counterpart<'a>(&self, baseline: &'a Results) -> Option<&'a Measurement> {
        let mut earlier = baseline.measurements.iter();
        earlier.find(|old| old.solver == self.solver && old.workload.matches(&self.workload))
    }
}

impl Results {
    pub fn new(cpu: String, seed: u64, boards: usize) -> Results {
        let kernel = Lookahead::BEST.kernel().name().to_owned();
        Results { cpu, kernel, seed, boards, measurements: Vec::new(), violations: Vec::new() }
    }

    /// A measurement's time over that of the fastest on its workload.
    pub fn ratio(&self, measurement: &Measurement) -> Option<f64> {
        Some(measurement.seconds()? / self.fastest(&measurement.workload)?)
    }

    /// One of these measurements against `baseline`, if that timed the contestant on the same boards.
    pub fn change(&self, measurement: &Measurement, baseline: &Results) -> Option<Change> {
        let is_same_draw = (self.seed, self.boards) == (baseline.seed, baseline.boards);
        let is_comparable = is_same_draw || measurement.workload.input.is_some();
        measurement.against(measurement.counterpart(baseline).filter(|_| is_comparable)?)
    }

    /// The names, in the order of entry.
    pub fn contestants(&self) -> Vec<&str> {
        let mut names: Vec<&str> = Vec::new();
        for measurement in &self.measurements {
            if !names.contains(&measurement.solver.as_str()) {
                names.push(&measurement.solver);
            }
        }
        names
    }

    /// The measurements of each workload. No group is empty.
    pub fn by_workload(&self) -> impl Iterator<Item = &[Measurement]> {
        self.measurements.chunk_by(|one, next| one.workload == next.workload)
    }

    pub fn of<'a>(&'a self, solver: &str) -> impl Iterator<Item = &'a Measurement> {
        self.measurements.iter().filter(move |measurement| measurement.solver == solver)
    }

    pub(super) fn fastest(&self, workload: &Workload) -> Option<f64> {
        let rivals = self.measurements.iter().filter(|rival| rival.workload == *workload);
        rivals.filter_map(Measurement::seconds).reduce(f64::min)
    }

    /// The status that a contestant would get for certain, so that it need not run.
    #[cfg(feature = "programs")]
    pub(super) fn foregone(&self, solver: &str, workload: &Workload) -> Option<Status> {
        let telling = self.of(solver).filter(|earlier| {
            earlier.status.is_fault()
                || (earlier.status == Status::Timeout
                    && earlier.workload.is_no_harder_than(workload))
        });
        telling.map(|earlier| earlier.status).max()
    }

    /// A contestant that is wrong anywhere gets no time anywhere.
    #[cfg(feature = "programs")]
    pub(super) fn without_wrong_times(mut self) -> Results {
        for index in 0..self.measurements.len() {
            let Measurement { solver, workload, status, .. } = &self.measurements[index];
            let fault = Some(self.worst_status(solver)).filter(|worst| worst.is_fault());
            let status = fault.filter(|_| *status != Status::Unsupported).unwrap_or(*status);
            if status != Status::Ok {
                self.measurements[index] = Measurement::new(solver, workload.clone(), status);
            }
        }
        self
    }

    /// Declining some boards is no fault, so it counts only if the contestant declines all.
    pub(super) fn worst_status(&self, solver: &str) -> Status {
        let statuses = self.of(solver).map(|measurement| measurement.status);
        statuses
            .filter(|&status| status != Status::Unsupported)
            .max()
            .unwrap_or(Status::Unsupported)
    }
}
