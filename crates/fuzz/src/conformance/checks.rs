//! The rules that a solver must keep on one board.

use std::fmt;
use std::ops::ControlFlow;

use maxtile_core::Stop;
use maxtile_core::{AnySolver, Board, Direction, Limits, Solution, Tile};
use maxtile_memo::Memo;
use maxtile_rotate::Rotate;
use maxtile_table::Table;

/// A board on which a solver breaks a rule.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Violation {
    /// The solver's name.
    pub solver: String,
    /// The board.
    pub board: Box<Board>,
    /// The moves allowed.
    pub moves: u8,
    /// What it did, and what it should have done.
    pub problem: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{} with {} moves: {}\n{}",
            self.solver, self.moves, self.problem, self.board
        )
    }
}

impl std::error::Error for Violation {}

/// On one board: the four slides and the answer are the reference's, and the moves make the tile.
///
/// # Errors
/// The first of these that does not hold.
pub fn check_board(solver: &dyn AnySolver, board: &Board, moves: u8) -> Result<(), Violation> {
    check_all(&[(solver.name().to_owned(), solver)], board, &Limits::moves(moves), &|| false)
}

/// On one board, what needs no reference: a move keeps the sum of the tiles, the eight symmetries
/// have one answer, doubling every tile doubles it, and one move fewer never raises it.
///
/// # Errors
/// The first law that is broken.
pub fn check_laws(solver: &dyn AnySolver, board: &Board, moves: u8) -> Result<(), Violation> {
    let answer =
        |board: &Board, moves: u8| -> Tile { solver.solve(board, &Limits::moves(moves)).tile() };
    let doubled = Board::from_fn(board.side(), |row, column| board[(row, column)].doubled());
    let broken = if Direction::ALL
        .iter()
        .any(|&direction| solver.play(board, &[direction]).sum() != board.sum())
    {
        "a move changes the sum of the tiles"
    } else if !can_finish(solver, board, moves) {
        return Ok(());
    } else {
        let tile = answer(board, moves);
        if board.symmetries()[1..].iter().any(|image| answer(image, moves) != tile) {
            "a turned or mirrored board has another answer"
        } else if answer(&doubled, moves) != tile.doubled() {
            "doubling every tile does not double the answer"
        } else if answer(board, moves.saturating_sub(1)) > tile {
            "one move fewer gives a larger answer"
        } else {
            return Ok(());
        }
    };
    Err(Violation {
        solver: solver.name().to_owned(),
        board: Box::new(board.clone()),
        moves,
        problem: broken.to_owned(),
    })
}

/// [`check_board`] for several solvers. Whatever `stop` cuts short goes unchecked.
pub(super) fn check_all(
    solvers: &[(String, &dyn AnySolver)],
    board: &Board,
    limits: &Limits,
    stop: Stop<'_>,
) -> Result<(), Violation> {
    let moves = limits.depth().moves().expect("the suite asks for a number of moves");
    let solve = |solver: &dyn AnySolver| -> Option<Solution> {
        let watcher =
            &mut |_| if stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        Some(solver.solve_watched(board, limits, watcher)).filter(|_| !stop())
    };
    let reference: &dyn AnySolver =
        if can_finish(&Table, board, moves) { &Table } else { &Memo::ALL };
    let Some(expected) = solve(reference) else { return Ok(()) };

    for (label, solver) in solvers {
        let other: &dyn AnySolver = if solver.name() == Table.name() { &Rotate } else { &Table };
        let problem = slide_problem(*solver, other, board).or_else(|| {
            let solution = can_finish(*solver, board, moves).then(|| solve(*solver)).flatten()?;
            if solution.tile() != expected.tile() {
                return Some(format!(
                    "it answers {}, but {} answers {}",
                    solution.tile(),
                    reference.name(),
                    expected.tile()
                ));
            }
            solution_problem(&solution, other, board, moves)
        });
        if let Some(mut problem) = problem {
            if limits.threads() > 1 {
                problem = format!("on {} threads, {problem}", limits.threads());
            }
            return Err(Violation {
                solver: label.clone(),
                board: Box::new(board.clone()),
                moves,
                problem,
            });
        }
    }
    Ok(())
}

/// Without pruning, five moves on a full board take about a millisecond. This allows ten times that.
fn can_finish(solver: &dyn AnySolver, board: &Board, moves: u8) -> bool {
    solver.prunes()
        || 4_usize.saturating_pow(moves.into()).saturating_mul(board.cells().len() + 32) <= 4 << 20
}

fn slide_problem(solver: &dyn AnySolver, other: &dyn AnySolver, board: &Board) -> Option<String> {
    Direction::ALL.into_iter().find_map(|direction| {
        let (got, expected) = (solver.play(board, &[direction]), other.play(board, &[direction]));
        (got != expected).then(|| {
            format!("moving {direction} gives {got:?}, but {} gives {expected:?}", other.name())
        })
    })
}

fn solution_problem(
    solution: &Solution,
    replayer: &dyn AnySolver,
    board: &Board,
    most_moves: u8,
) -> Option<String> {
    let (tile, moves) = (solution.tile(), solution.moves());
    let makes_tile =
        |moves: &[Direction]| -> bool { replayer.play(board, moves).largest() == tile };
    let problem = if !solution.is_proven() {
        "are not claimed to be the best"
    } else if moves.len() > most_moves.into() {
        "are too many"
    } else if !makes_tile(moves) {
        "do not make that tile"
    } else if moves.split_last().is_some_and(|(_, earlier)| makes_tile(earlier)) {
        "go on after the tile is made"
    } else {
        return None;
    };
    Some(format!("its moves for {tile}, {moves:?}, {problem}"))
}
