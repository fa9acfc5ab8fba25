//! What to measure, and the rounds that do it.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use maxtile_core::{Board, Limits, Stop};
use maxtile_fuzz::Family;
use maxtile_program::Error;

use super::contestant::{Contestant, Lap};
use super::measurement::{Measurement, Status};
use super::results::Results;
use super::workload::Workload;
use crate::timer::{Case, Timer};

/// What to measure. Start from [`Plan::default`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// Chooses the boards.
    pub seed: u64,
    /// The families of the workloads.
    pub families: Vec<Family>,
    /// Their sides.
    pub sides: Vec<usize>,
    /// Their depths.
    pub moves: Vec<u8>,
    /// Boards in each workload of a family. There is always at least one.
    pub boards: usize,
    /// Named lists of the user's own boards. Each gives a workload for each of its sides and each depth.
    pub inputs: Vec<(String, Vec<Board>)>,
    /// Timed rounds, after the warm-up.
    pub rounds: usize,
    /// The longest that a solver may take for one board. A program brings its own limit.
    pub timeout: Duration,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan {
            seed: 1,
            families: vec![Family::Dense, Family::FewValues, Family::Sparse],
            sides: vec![4, 10, 20],
            moves: vec![3, 5, 8],
            boards: 2,
            inputs: Vec::new(),
            rounds: 5,
            timeout: Duration::from_secs(2),
        }
    }
}

impl Plan {
    /// Runs the plan, and tells `on_workload` as each starts. Once `stop` says so, gives the
    /// workloads that were finished.
    ///
    /// # Errors
    /// If a process cannot be started.
    pub fn run(
        &self,
        contestants: &[Contestant<'_>],
        stop: Stop<'_>,
        on_workload: &dyn Fn(&Workload),
    ) -> Result<Results, Error> {
        let mut results = Results::new(self.seed, self.boards.max(1));
        let screenings: Vec<Status> = contestants
            .iter()
            .map(|contestant| contestant.screen(self.seed, stop))
            .collect::<Result<_, _>>()?;
        for (workload, boards) in self.workloads() {
            on_workload(&workload);
            let entered = contestants.iter().zip(&screenings);
            let entered = entered.filter(|(contestant, _)| contestant.plays(workload.moves));
            let entries = entered.map(|(contestant, &screening)| {
                let status = results.foregone(contestant.name(), &workload).unwrap_or(screening);
                (contestant, Measurement::new(contestant.name(), workload.clone(), status))
            });
            let measurements = self.measure(entries.collect(), boards, workload.moves, stop)?;
            if stop() {
                break;
            }
            results.measurements.extend(measurements);
        }
        Ok(results.without_wrong_times())
    }

    /// Whether `baseline` timed any of the user's own boards in this plan, at any depth.
    #[doc(hidden)]
    pub fn shares_input_with(&self, baseline: &Results) -> bool {
        let mut inputs = self.own_workloads().filter_map(|(workload, _)| workload.input);
        inputs.any(|input| {
            baseline.measurements.iter().any(|old| old.workload.input.as_ref() == Some(&input))
        })
    }

    /// Each workload with its boards. Within a family, the easier come first.
    fn workloads(&self) -> impl Iterator<Item = (Workload, Vec<Board>)> {
        let families = self.families.iter().enumerate();
        let distinct = families.filter(|&(index, family)| !self.families[..index].contains(family));
        let generated = distinct.flat_map(move |(_, &family)| {
            ascending(&self.sides).flat_map(move |side| {
                ascending(&self.moves).map(move |moves| {
                    let indices = 0..self.boards.max(1) as u64;
                    let boards = indices.map(|index| family.board(self.seed, index, side));
                    (Workload::generated(family, side, moves), boards.collect())
                })
            })
        });
        generated.chain(self.own_workloads())
    }

    fn own_workloads(&self) -> impl Iterator<Item = (Workload, Vec<Board>)> {
        self.inputs.iter().flat_map(move |(name, boards)| {
            let mut by_side: BTreeMap<usize, Vec<Board>> = BTreeMap::new();
            for board in boards {
                by_side.entry(board.side()).or_default().push(board.clone());
            }
            by_side.into_values().flat_map(move |boards| {
                let depths = ascending(&self.moves);
                depths.map(move |moves| (Workload::own(name, &boards, moves), boards.clone()))
            })
        })
    }

    fn measure(
        &self,
        mut entries: Vec<(&Contestant<'_>, Measurement)>,
        boards: Vec<Board>,
        moves: u8,
        stop: Stop<'_>,
    ) -> Result<Vec<Measurement>, Error> {
        let limits = Limits::moves(moves);
        // If the fastest solver cannot tell the answers in time, nobody's answers can be checked.
        let solved = |board: Board| -> Option<Case> {
            let mut timer = Timer::start(self.timeout, stop);
            Some(Case {
                answer: timer.solve(maxtile_solvers::DEFAULT, &board, &limits)?.tile(),
                board,
            })
        };
        let cases: Option<Vec<Case>> = boards.into_iter().map(solved).collect();
        for round in 0..=self.rounds {
            if stop() || entries.iter().all(|(_, measurement)| measurement.status != Status::Ok) {
                break;
            }
            let count = entries.len();
            // The order turns, so that nobody always runs in the wake of the same neighbour.
            for turn in (0..count).map(|turn| (turn + round) % count) {
                let (contestant, measurement) = &mut entries[turn];
                if measurement.status != Status::Ok {
                    continue;
                }
                let Some(cases) = &cases else {
                    measurement.status = Status::Timeout;
                    continue;
                };
                match contestant.lap(cases, &limits, self.timeout, stop)? {
                    Err(status) => measurement.status = status,
                    Ok(_) if round == 0 => {
                        measurement.peak_memory = contestant.peak_memory(&cases[0], moves, stop)?
                    }
                    Ok(Lap { seconds, startup }) => {
                        measurement.samples.push(seconds);
                        measurement.startup_samples.extend(startup);
                    }
                }
            }
        }
        Ok(entries.into_iter().map(|(_, measurement)| measurement).collect())
    }
}

fn ascending<T: Copy + Ord>(values: &[T]) -> impl Iterator<Item = T> {
    values.iter().copied().collect::<BTreeSet<T>>().into_iter()
}
