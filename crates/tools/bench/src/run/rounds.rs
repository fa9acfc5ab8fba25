//! The rounds: all contestants run a workload once to warm up, and then in turns.

use std::time::Duration;

use maxtile_core::{Board, Limits, Stop};
use maxtile_judge::program::Error;
use maxtile_study::timer::{SolvedBoard, Timer};

use super::contestant::{Contestant, Sample, SolvedWorkload};
use super::machine;
use super::plan::Plan;
use crate::measurement::{Measurement, Status, median};
use crate::results::Results;
use crate::workload::Workload;

/// What a plan with short timeouts allows for a board: this long, or so many times what the default needs.
const SHORT_TIMEOUT: Duration = Duration::from_millis(200);
const TIMES_THE_DEFAULT: u32 = 10;

const CALIBRATION_SPAN: Duration = Duration::from_millis(1);

/// A contestant on one workload.
struct Entry<'a> {
    group: usize,
    contestant: &'a Contestant<'a>,
    measurement: Measurement,
}

impl Plan {
    /// Runs the plan, and tells `on_workload` as each starts. Once `stop` says so, gives the workloads
    /// that were finished. Each group has its own results. Groups may use the same names, and contestants
    /// with the same place in their groups run next to each other.
    pub fn run<const GROUPS: usize>(
        &self,
        groups: [&[Contestant<'_>]; GROUPS],
        stop: Stop<'_>,
        on_workload: &dyn Fn(&Workload),
    ) -> Result<[Results; GROUPS], Error> {
        let mut results =
            groups.map(|_| Results::new(machine::cpu_name(), self.seed, self.boards.max(1)));
        let deepest = self.moves.iter().copied().max().unwrap_or(0);
        let mut screened: Vec<(usize, &Contestant<'_>, Status)> = Vec::new();
        for place in 0..groups.iter().map(|group| group.len()).max().unwrap_or(0) {
            for (group, members) in groups.iter().enumerate() {
                let Some(contestant) = members.get(place) else { continue };
                let (status, violation) = contestant.screen(self.seed, deepest, stop)?;
                results[group].violations.extend(violation.map(|violation| violation.to_string()));
                screened.push((group, contestant, status));
            }
        }

        for (workload, boards) in self.workloads() {
            on_workload(&workload);
            let entered =
                screened.iter().filter(|(_, contestant, _)| contestant.plays(workload.moves));
            let mut entries = Vec::from_iter(entered.map(|&(group, contestant, screening)| {
                let status = match contestant.declines(&boards, workload.moves) {
                    true if !screening.is_fault() => Status::Unsupported,
                    _ => results[group].foregone(contestant.name(), &workload).unwrap_or(screening),
                };
                let measurement = Measurement::new(contestant.name(), workload.clone(), status);
                Entry { group, contestant, measurement }
            }));
            let violations = self.measure(&mut entries, boards, workload.moves, stop)?;
            if stop() {
                break;
            }
            violations.into_iter().for_each(|(group, words)| results[group].violations.push(words));
            entries
                .into_iter()
                .for_each(|entry| results[entry.group].measurements.push(entry.measurement));
        }
        Ok(results.map(Results::without_wrong_times))
    }

    /// The boards with their answers, and the time that a solver gets for each. `None` if not even
    /// the default solver can tell the answers in time, since then nobody's can be checked.
    pub(super) fn solved(
        &self,
        boards: Vec<Board>,
        moves: u8,
        stop: Stop<'_>,
    ) -> Option<(Vec<SolvedBoard>, Duration)> {
        let (mut cases, mut slowest) = (Vec::new(), Duration::ZERO);
        for board in boards {
            let mut timer = Timer::start(self.timeout, stop);
            let answer =
                timer.solve(maxtile_registry::DEFAULT, &board, &Limits::moves(moves))?.tile();
            slowest = slowest.max(timer.elapsed());
            cases.push(SolvedBoard { board, answer });
        }
        let short = SHORT_TIMEOUT.max(TIMES_THE_DEFAULT * slowest).min(self.timeout);
        Some((cases, if moves > self.short_timeout_beyond { short } else { self.timeout }))
    }

    /// Fills in the entries that are still `Ok`. Returns what solvers did wrong, each with its group.
    fn measure(
        &self,
        entries: &mut [Entry<'_>],
        boards: Vec<Board>,
        moves: u8,
        stop: Stop<'_>,
    ) -> Result<Vec<(usize, String)>, Error> {
        let is_running = |entry: &Entry<'_>| -> bool { entry.measurement.status == Status::Ok };
        let solved = entries.iter().any(is_running).then(|| self.solved(boards, moves, stop));
        let Some((cases, timeout)) = solved.flatten() else {
            let running = entries.iter_mut().filter(|entry| is_running(entry));
            running.for_each(|entry| entry.measurement.status = Status::Timeout);
            return Ok(Vec::new());
        };
        let solved = &SolvedWorkload { cases: &cases, moves, timeout, stop };
        let (mut violations, mut calibrations) = (Vec::new(), Vec::new());
        for round in 0..=self.rounds {
            if stop() || !entries.iter().any(is_running) {
                break;
            }
            // The order turns, so that nobody always runs in the wake of the same neighbour.
            let (later, sooner) = entries.split_at_mut(round % entries.len());
            for entry in sooner.iter_mut().chain(later).filter(|entry| is_running(entry)) {
                entry.take_turn(solved, round == 0)?;
                if entry.measurement.status.is_fault() {
                    let violation = entry.contestant.examine(solved);
                    violations
                        .extend(violation.map(|violation| (entry.group, violation.to_string())));
                }
            }
            calibrations.push(machine::calibration(CALIBRATION_SPAN));
        }
        entries.iter_mut().for_each(|entry| entry.measurement.calibration = median(&calibrations));
        Ok(violations)
    }
}

impl Entry<'_> {
    fn take_turn(&mut self, solved: &SolvedWorkload<'_>, is_warm_up: bool) -> Result<(), Error> {
        let Entry { contestant, measurement, .. } = self;
        let ending = if is_warm_up {
            contestant.warm_up(solved)?.map(|nodes| measurement.nodes = nodes)
        } else {
            contestant.sample(solved)?.map(|Sample { seconds, startup }| {
                measurement.samples.push(seconds);
                measurement.startup_samples.extend(startup);
            })
        };
        match ending {
            Err(status) => measurement.status = status,
            Ok(()) if is_warm_up => {
                measurement.peak_memory =
                    contestant.peak_memory(&solved.cases[0], solved.moves, solved.stop)?
            }
            Ok(()) => {}
        }
        Ok(())
    }
}
