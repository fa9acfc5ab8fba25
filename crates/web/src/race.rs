//! All solvers on the same boards, in heats that grow harder.

use std::time::Duration;

use maxtile_core::{AnySolver, Board, Limits, Solution};
use maxtile_measure::timer::{Case, Timer};
use maxtile_report::data;
use serde_json::json;

use crate::boards::Series;
use crate::host;
use crate::request::{self, Reply};

const BOARDS_IN_A_HEAT: u64 = 5;

/// A solver that needs longer for one heat leaves the race.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// The moves of the race over sides, unless fewer were asked for. Every solver finishes it.
const FEW_MOVES: u8 = 5;

/// First more and more moves on boards of one side, and then longer and longer sides.
pub(crate) fn run(series: &Series) -> Reply {
    let by_moves =
        (1..=series.moves).map(|moves| (moves.into(), Series { moves, ..series.clone() }));
    let title = format!("Time for a {0}×{0} board", series.side);
    let mut checked = course(&title, "moves", by_moves)?;

    let moves = series.moves.min(FEW_MOVES);
    let by_side =
        [2, 3, 4, 6, 8, 12, 16, 20].map(|side| (side, Series { side, moves, ..series.clone() }));
    checked += course(&format!("Time for a board at K = {moves}"), "side", by_side.into_iter())?;
    Ok(json!({ "checked": checked }))
}

/// Runs the heats, telling the page of each time. Returns how many answers were checked.
fn course(
    title: &str,
    across: &str,
    heats: impl Iterator<Item = (usize, Series)>,
) -> Result<usize, String> {
    let solvers = maxtile_solvers::ALL;
    let mut lines =
        Vec::from_iter(solvers.iter().map(|solver| (solver.name().to_owned(), Vec::new())));
    let mut is_racing = vec![true; solvers.len()];
    let mut checked = 0;
    for (heat, series) in heats {
        let boards = (0..BOARDS_IN_A_HEAT).map(|index| series.board(index));
        let boards = boards.collect::<Result<Vec<Board>, String>>()?;
        let mut times = Vec::new();
        let mut answers = Vec::new();
        for (lane, &solver) in solvers.iter().enumerate().filter(|&(lane, _)| is_racing[lane]) {
            let timed = time(solver, &boards, &request::limits(series.moves))?;
            times.push((lane, timed.as_ref().map(|&(seconds, _)| seconds)));
            answers.extend(timed.map(|(_, solutions)| (solver, solutions)));
        }
        checked += check(&boards, series.moves, &answers)?;
        for &(lane, seconds) in &times {
            is_racing[lane] = seconds.is_some();
            lines[lane].1.extend(seconds.map(|seconds| (heat as f64, seconds)));
        }
        let times = times.iter().map(|&(lane, seconds)| (solvers[lane].name(), seconds));
        let chart = data::time_lines(title, across, &lines);
        host::progress(
            &json!({ "across": across, "heat": heat, "times": Vec::from_iter(times), "chart": chart }),
        );
        if !is_racing.contains(&true) {
            break;
        }
    }
    Ok(checked)
}

/// The mean seconds for a board, and the solutions. `None` if the time limit passed.
fn time(
    solver: &dyn AnySolver,
    boards: &[Board],
    limits: &Limits,
) -> Result<Option<(f64, Vec<Solution>)>, String> {
    let mut timer = Timer::start(TIME_LIMIT, &|| false);
    let solutions = boards.iter().map(|board| timer.solve(solver, board, limits));
    let Some(solutions) = solutions.collect::<Option<Vec<Solution>>>() else { return Ok(None) };
    let cases = boards.iter().zip(&solutions);
    let cases =
        cases.map(|(board, solution)| Case { board: board.clone(), answer: solution.tile() });
    let seconds = timer.seconds(solver, &Vec::from_iter(cases), limits);
    Ok(Some((seconds.map_err(|_| format!("{} changes its answer.", solver.name()))?, solutions)))
}

/// Holds every answer against the others, and replays its moves with the plainest solver's slide.
fn check(
    boards: &[Board],
    moves: u8,
    answers: &[(&dyn AnySolver, Vec<Solution>)],
) -> Result<usize, String> {
    for (solver, solutions) in answers {
        let (_, first_solutions) = &answers[0];
        for ((board, solution), first) in boards.iter().zip(solutions).zip(first_solutions) {
            let made = maxtile_solvers::ALL[0].play(board, solution.moves()).largest();
            let is_playable = made == solution.tile() && solution.moves().len() <= moves.into();
            if !is_playable || solution.tile() != first.tile() {
                let name = solver.name();
                return Err(format!(
                    "The answer of {name} at K = {moves} fails its check on:\n{board}"
                ));
            }
        }
    }
    Ok(answers.len() * boards.len())
}
