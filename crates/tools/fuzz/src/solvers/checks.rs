//! The rules that a solver must keep on one board.

use std::ops::ControlFlow;

use maxtile_core::{AnySolver, Board, Direction, Limits, Solution, Stop, Tile};
use maxtile_pool::panics::catching;
use maxtile_registry::Labelled;

use super::oracle::{can_finish, moves_of, reference, replayer};
use super::violation::{Problem, Violation, ViolationKind};

/// What `check` finds. A panic is a violation too.
pub(super) fn unless_it_panics(
    label: &str,
    board: &Board,
    limits: &Limits,
    check: impl FnOnce() -> Result<(), Problem>,
) -> Result<(), Violation> {
    let checked =
        catching(check).unwrap_or_else(|panic| Err((ViolationKind::Panic, format!("it {panic}"))));
    checked.map_err(|problem| Violation::new(label, board, *limits, problem))
}

/// Checks the four slides, and then the search. `search` runs it to its end, and gives its solution
/// with the [`reference()`]'s answer, or `None` to leave it out.
pub(super) fn check_one(
    (label, solver): (&str, &dyn AnySolver),
    board: &Board,
    limits: &Limits,
    search: impl FnOnce() -> Option<(Solution, Tile)>,
) -> Result<(), Violation> {
    unless_it_panics(label, board, limits, || {
        check_slides(label, solver, board)?;
        let Some((solution, expected)) = search() else { return Ok(()) };
        let threads = (limits.threads() > 1).then(|| format!("on {} threads, ", limits.threads()));
        check_solution(label, board, limits, &solution, expected)
            .map_err(|(kind, words)| (kind, threads.unwrap_or_default() + &words))
    })
}

/// [`check_one`] for several solvers. A search that is declined or not quick is left out, and
/// whatever `stop` cuts short goes unchecked.
pub(super) fn check_all(
    solvers: &[Labelled<'_>],
    board: &Board,
    limits: &Limits,
    stop: Stop<'_>,
) -> Result<(), Violation> {
    let moves = moves_of(limits);
    let solve = |solver: &dyn AnySolver| -> Option<Solution> {
        let watcher =
            &mut |_| if stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        Some(solver.solve_watched(board, limits, watcher)).filter(|_| !stop())
    };
    let Some(expected) = solve(reference(board, moves)) else { return Ok(()) };
    let mut takers = solvers.iter().filter(|(_, solver)| solver.accepts(board, limits.depth()));
    takers.try_for_each(|(label, solver)| {
        check_one((label, *solver), board, limits, || {
            can_finish(*solver, board, moves).then(|| solve(*solver))?.zip(Some(expected.tile()))
        })
    })
}

fn check_slides(label: &str, solver: &dyn AnySolver, board: &Board) -> Result<(), Problem> {
    let other = replayer(label);
    for direction in Direction::ALL {
        let (got, expected) = (solver.play(board, &[direction]), other.play(board, &[direction]));
        if got != expected {
            let words = format!(
                "moving {direction} gives {got:?}, but {} gives {expected:?}",
                other.name()
            );
            return Err((ViolationKind::WrongSlide, words));
        }
    }
    Ok(())
}

fn check_solution(
    label: &str,
    board: &Board,
    limits: &Limits,
    solution: &Solution,
    expected: Tile,
) -> Result<(), Problem> {
    let tile = solution.tile();
    if tile != expected {
        let other = reference(board, moves_of(limits)).name();
        Err((
            ViolationKind::WrongAnswer,
            format!("it answers {tile}, but {other} answers {expected}"),
        ))
    } else if !solution.is_proven() {
        let words =
            format!("its moves for {tile}, {:?}, are not claimed to be the best", solution.moves());
        Err((ViolationKind::Unproven, words))
    } else {
        check_moves(label, board, limits, solution)
    }
}

/// Has another solver play a solution's moves.
pub(super) fn check_moves(
    label: &str,
    board: &Board,
    limits: &Limits,
    solution: &Solution,
) -> Result<(), Problem> {
    let (tile, moves) = (solution.tile(), solution.moves());
    let (earlier, last) = moves.split_at(moves.len().saturating_sub(1));
    let before_the_last = replayer(label).play(board, earlier);
    let problem = if limits.depth().moves().is_some_and(|most| moves.len() > most.into()) {
        "are too many"
    } else if replayer(label).play(&before_the_last, last).largest() != tile {
        "do not make that tile"
    } else if !last.is_empty() && before_the_last.largest() == tile {
        "go on after the tile is made"
    } else {
        return Ok(());
    };
    Err((ViolationKind::WrongMoves, format!("its moves for {tile}, {moves:?}, {problem}")))
}
