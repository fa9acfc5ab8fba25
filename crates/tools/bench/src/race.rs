//! The playground's race: a benchmark that is quick enough to watch, and needs no processes.

use std::time::Duration;

use maxtile_core::{AnySolver, Board, Limits, Solution};
use maxtile_study::timer::{self, SolvedBoard, Timer};
use serde::Serialize;

use crate::measurement::{Measurement, Status};
use crate::results::Results;
use crate::verdict::FEWEST_ROUNDS;
use crate::workload::Workload;

/// A solver that needs longer for one workload leaves the race.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// A solver is out of contention, and runs only once, if its first run takes this many times the fastest one's, and is
/// long enough not to be mostly the browser's compiler.
const FAR_BEHIND: u32 = 5;
const LONG_ENOUGH: Duration = Duration::from_millis(200);

/// The answers that have passed their checks.
#[derive(Default, Serialize)]
pub struct Checked {
    /// Held against an independent solver's, and replayed.
    compared: usize,
    only_replayed: usize,
}

/// A solver that finished a workload's first run.
struct Finisher {
    solver: &'static dyn AnySolver,
    solutions: Vec<Solution>,
    first_run: Duration,
}

/// One race: the same solvers on harder and harder boards, until they run out of time.
pub struct Race {
    pub results: Results,
    racing: Vec<&'static dyn AnySolver>,
}

impl Default for Race {
    fn default() -> Race {
        Race { results: Results::new(String::new(), 0, 0), racing: maxtile_registry::ALL.to_vec() }
    }
}

impl Race {
    /// Times those that are still in the race on one more workload.
    pub fn run(
        &mut self,
        workload: Workload,
        boards: Vec<Board>,
        limits: Limits,
        checked: &mut Checked,
    ) -> Result<(), String> {
        let measurements = measure(workload, boards, limits, &self.racing, checked)?;
        let has_time = |name: &str| {
            measurements.iter().any(|each| each.solver == name && each.seconds().is_some())
        };
        self.racing.retain(|solver| has_time(solver.name()));
        self.results.measurements.extend(measurements);
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.racing.is_empty()
    }
}

fn measure(
    workload: Workload,
    boards: Vec<Board>,
    limits: Limits,
    racing: &[&'static dyn AnySolver],
    checked: &mut Checked,
) -> Result<Vec<Measurement>, String> {
    let finishers =
        Vec::from_iter(racing.iter().filter_map(|&solver| first_run(solver, &boards, &limits)));
    let cases = check(boards, workload.moves, &finishers, checked)?;

    let fastest = finishers.iter().map(|each| each.first_run).min().unwrap_or_default();
    let contends = |each: &Finisher| each.first_run < LONG_ENOUGH.max(FAR_BEHIND * fastest);
    let mut rounds: Vec<(&str, f64)> = Vec::new();
    for round in 0..FEWEST_ROUNDS {
        for each @ &Finisher { solver, first_run, .. } in &finishers {
            if contends(each) {
                let sample = timer::sample(solver, &cases, &limits, Duration::MAX, &|| false);
                rounds.push((
                    solver.name(),
                    sample.map_err(|_| format!("{} changes its answer.", solver.name()))?.seconds,
                ));
            } else if round == 0 {
                rounds.push((solver.name(), first_run.as_secs_f64() / cases.len() as f64));
            }
        }
    }
    let mut measurements = Vec::from_iter(racing.iter().map(|&solver| {
        let own =
            rounds.iter().filter(|(name, _)| *name == solver.name()).map(|&(_, seconds)| seconds);
        let samples = Vec::from_iter(own);
        let status = if samples.is_empty() { Status::Timeout } else { Status::Ok };
        (
            solver,
            Measurement {
                samples,
                ..Measurement::new(solver.name(), workload.clone(), cases.len(), status)
            },
        )
    }));
    // A win is explained by the nodes of the two fastest that search for themselves.
    let searchers = measurements.iter_mut().filter(|(solver, each)| {
        maxtile_registry::delegates(solver.name()).is_empty() && each.seconds().is_some()
    });
    let mut searchers = Vec::from_iter(searchers);
    searchers.sort_by_key(|(_, each)| each.seconds().map(f64::to_bits));
    for (solver, measurement) in searchers.into_iter().take(2) {
        let count = timer::count(*solver, &cases, &limits, Duration::MAX, &|| false);
        measurement.nodes = count.ok().map(|count| count.nodes);
    }
    Ok(measurements.into_iter().map(|(_, measurement)| measurement).collect())
}

/// `None` if the time limit passed.
fn first_run(
    solver: &'static dyn AnySolver,
    boards: &[Board],
    limits: &Limits,
) -> Option<Finisher> {
    let mut timer = Timer::start(TIME_LIMIT, &|| false);
    let solutions =
        boards.iter().map(|board| timer.solve(solver, board, limits)).collect::<Option<_>>()?;
    Some(Finisher { solver, solutions, first_run: timer.elapsed() })
}

/// Holds every answer against the others, and replays its moves with the plainest solver's slide.
fn check(
    boards: Vec<Board>,
    moves: u8,
    finishers: &[Finisher],
    checked: &mut Checked,
) -> Result<Vec<SolvedBoard>, String> {
    let Some(first) = finishers.first() else { return Ok(Vec::new()) };
    let cases = boards.into_iter().zip(&first.solutions);
    let cases = Vec::from_iter(
        cases.map(|(board, solution)| SolvedBoard { board, answer: solution.tile() }),
    );
    for Finisher { solver, solutions, .. } in finishers {
        for (SolvedBoard { board, answer }, solution) in cases.iter().zip(solutions) {
            let made = maxtile_registry::ALL[0].play(board, solution.moves()).largest();
            if [made, solution.tile()] != [*answer; 2] || solution.moves().len() > moves.into() {
                let name = solver.name();
                return Err(format!(
                    "The answer of {name} at K = {moves} fails its check on:\n{board}"
                ));
            }
        }
    }
    // One that hands its work on is no second opinion.
    let opinions = finishers
        .iter()
        .filter(|each| maxtile_registry::delegates(each.solver.name()).is_empty())
        .count();
    let count = if opinions > 1 { &mut checked.compared } else { &mut checked.only_replayed };
    *count += finishers.len() * cases.len();
    Ok(cases)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_counts_as_compared_only_beside_an_independent_one() {
        let boards = [Board::from_rows(&[[2, 2], [4, 0]]).unwrap()];
        let counts = |names: &[&str]| {
            let solvers = maxtile_registry::ALL.iter().filter(|each| names.contains(&each.name()));
            let finishers = solvers.map(|&each| first_run(each, &boards, &Limits::moves(2)));
            let mut checked = Checked::default();
            check(boards.to_vec(), 2, &Vec::from_iter(finishers.flatten()), &mut checked).unwrap();
            (checked.compared, checked.only_replayed)
        };
        assert_eq!(counts(&["sliced"]), (0, 1));
        assert_eq!(counts(&["sliced", "simd"]), (0, 2));
        assert_eq!(counts(&["lookahead", "sliced", "simd"]), (3, 0));
    }
}
