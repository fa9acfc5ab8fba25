//! The rules that a solver must keep on one board.

use std::fmt;
use std::ops::ControlFlow;

use maxtile_core::Stop;
use maxtile_core::{AnySolver, Board, Depth, Direction, Limits, Solution, Tile};
use maxtile_lookahead::Lookahead;
use maxtile_memo::Memo;
use maxtile_rotate::Rotate;
use maxtile_solvers::{lookahead, memo};
use maxtile_table::Table;

use super::allowance::{Allowance, Skipped};
use crate::panics::catching;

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

impl Violation {
    pub(super) fn new(solver: &str, board: &Board, moves: u8, problem: String) -> Violation {
        Violation { solver: solver.to_owned(), board: Box::new(board.clone()), moves, problem }
    }

    /// Whether the solver panicked, and so gave no answer at all.
    pub fn is_panic(&self) -> bool {
        self.problem.contains("it panicked")
    }

    /// The right answer, and the name of who gave it: a solver that shares no search with the one
    /// at fault. That is `table` where it is quick, and else `memo`.
    pub fn expected(&self) -> (&'static str, Solution) {
        let is_blamed = |solver: &dyn AnySolver| self.solver.starts_with(solver.name());
        let solver = match reference(&self.board, self.moves) {
            solver if !is_blamed(solver) => solver,
            _ if !is_blamed(memo(&Memo::ALL)) => memo(&Memo::ALL),
            _ => lookahead(&Lookahead::PLAIN),
        };
        (solver.name(), solver.solve(&self.board, &Limits::moves(self.moves)))
    }
}

/// On one board: the four slides and the answer are the reference's, and the moves make the tile.
///
/// A solver that does not prune gets about a second's work. If that is too little, only its slides
/// are checked, and a line on standard error says so.
///
/// # Errors
/// The first of these that does not hold, or that the solver declines the board.
pub fn check_board(solver: &dyn AnySolver, board: &Board, moves: u8) -> Result<(), Violation> {
    check_taken(solver, board, moves)?;
    let mut allowance = Allowance::new(solver);
    allowance.check(board, &Limits::moves(moves), can_finish(solver, board, moves))?;
    allowance.skipped.tell();
    Ok(())
}

/// On one board, what needs no reference: a move keeps the sum of the tiles, the eight symmetries
/// have one answer, doubling every tile doubles it, and one move fewer never raises it.
///
/// # Errors
/// The first law that is broken, or that the solver declines the board.
pub fn check_laws(solver: &dyn AnySolver, board: &Board, moves: u8) -> Result<(), Violation> {
    check_taken(solver, board, moves)?;
    unless_it_panics(solver.name(), board, moves, || hold_to_laws(solver, board, moves))
}

fn check_taken(solver: &dyn AnySolver, board: &Board, moves: u8) -> Result<(), Violation> {
    let declined = || Violation::new(solver.name(), board, moves, "it declines this".to_owned());
    solver.accepts(board, Depth::Moves(moves)).then_some(()).ok_or_else(declined)
}

/// What `check` finds. A panic is a violation too.
pub(super) fn unless_it_panics(
    label: &str,
    board: &Board,
    moves: u8,
    check: impl FnOnce() -> Result<(), Violation>,
) -> Result<(), Violation> {
    catching(check).map_err(|panic| Violation::new(label, board, moves, format!("it {panic}")))?
}

fn hold_to_laws(solver: &dyn AnySolver, board: &Board, moves: u8) -> Result<(), Violation> {
    let answer =
        |board: &Board, moves: u8| -> Tile { solver.solve(board, &Limits::moves(moves)).tile() };
    let answer_if_taken = |board: &Board, moves: u8| -> Option<Tile> {
        solver.accepts(board, Depth::Moves(moves)).then(|| answer(board, moves))
    };
    let doubled = Board::from_fn(board.side(), |row, column| board[(row, column)].doubled());
    let broken = if Direction::ALL
        .iter()
        .any(|&direction| solver.play(board, &[direction]).sum() != board.sum())
    {
        "a move changes the sum of the tiles"
    } else if !can_finish(solver, board, moves) {
        Skipped::of(solver, [moves]).tell();
        return Ok(());
    } else {
        let tile = answer(board, moves);
        let differs = |board: &Board, expected: Tile| -> bool {
            answer_if_taken(board, moves).is_some_and(|got| got != expected)
        };
        if board.symmetries()[1..].iter().any(|image| differs(image, tile)) {
            "a turned or mirrored board has another answer"
        } else if differs(&doubled, tile.doubled()) {
            "doubling every tile does not double the answer"
        } else if answer_if_taken(board, moves.saturating_sub(1)) > Some(tile) {
            "one move fewer gives a larger answer"
        } else {
            return Ok(());
        }
    };
    Err(Violation::new(solver.name(), board, moves, broken.to_owned()))
}

/// [`check_board`] for several solvers. A search that is declined or not quick is left out, and
/// whatever `stop` cuts short goes unchecked.
pub(super) fn check_all(
    solvers: &[(String, &dyn AnySolver)],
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
        unless_it_panics(label, board, moves, || {
            check_slides(label, *solver, board, moves)?;
            match can_finish(*solver, board, moves).then(|| solve(*solver)).flatten() {
                Some(solution) => check_solution(label, board, limits, &solution, expected.tile()),
                None => Ok(()),
            }
        })
    })
}

pub(super) fn moves_of(limits: &Limits) -> u8 {
    limits.depth().moves().expect("the suite asks for a number of moves")
}

/// Whose answer is taken for the right one.
pub(super) fn reference(board: &Board, moves: u8) -> &'static dyn AnySolver {
    if can_finish(&Table, board, moves) { &Table } else { memo(&Memo::ALL) }
}

/// Whose slide another solver's moves are held to.
pub(super) fn replayer(label: &str) -> &'static dyn AnySolver {
    if label == Table.name() { &Rotate } else { &Table }
}

/// What one node costs a plain search, in cells moved. About 200 million take a second.
pub(super) fn node_cost(board: &Board) -> u64 {
    board.cells().len() as u64 + 32
}

/// The same for all the leaves of a search that does not prune.
pub(super) fn unpruned_cost(board: &Board, moves: u8) -> u64 {
    4_u64.saturating_pow(moves.into()).saturating_mul(node_cost(board))
}

/// Without pruning, five moves on a full board take about a millisecond. This allows ten times that.
pub(super) fn can_finish(solver: &dyn AnySolver, board: &Board, moves: u8) -> bool {
    solver.prunes() || unpruned_cost(board, moves) <= 4 << 20
}

pub(super) fn check_slides(
    label: &str,
    solver: &dyn AnySolver,
    board: &Board,
    moves: u8,
) -> Result<(), Violation> {
    let other = replayer(label);
    for direction in Direction::ALL {
        let (got, expected) = (solver.play(board, &[direction]), other.play(board, &[direction]));
        if got != expected {
            let problem = format!(
                "moving {direction} gives {got:?}, but {} gives {expected:?}",
                other.name()
            );
            return Err(Violation::new(label, board, moves, problem));
        }
    }
    Ok(())
}

/// `solution` comes from a search that was not stopped, and `expected` from the [`reference()`].
pub(super) fn check_solution(
    label: &str,
    board: &Board,
    limits: &Limits,
    solution: &Solution,
    expected: Tile,
) -> Result<(), Violation> {
    let (tile, moves) = (solution.tile(), moves_of(limits));
    let problem = if tile != expected {
        format!("it answers {tile}, but {} answers {expected}", reference(board, moves).name())
    } else if !solution.is_proven() {
        format!("its moves for {tile}, {:?}, are not claimed to be the best", solution.moves())
    } else if let Some(problem) = line_problem(label, board, limits, solution) {
        problem
    } else {
        return Ok(());
    };
    let threads = (limits.threads() > 1).then(|| format!("on {} threads, ", limits.threads()));
    Err(Violation::new(label, board, moves, threads.unwrap_or_default() + &problem))
}

/// What is wrong with a solution's moves, when another solver plays them.
pub(super) fn line_problem(
    label: &str,
    board: &Board,
    limits: &Limits,
    solution: &Solution,
) -> Option<String> {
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
        return None;
    };
    Some(format!("its moves for {tile}, {moves:?}, {problem}"))
}
