//! What every solver must do. Call [`check`] on your own from a test.
//!
//! Answers are compared with the unpruned `table` solver wherever that is quick, and with `memo`
//! beyond. Searches that a solver may be too slow for share a budget of a few seconds' work, whatever
//! its `PRUNES` says, and it is told which were skipped.

pub use super::budget::Skipped;
use maxtile_boards::generate::{Family, corpus, needing, tight_board};
use maxtile_core::{AnySolver, Board, Depth, Limits, MAX_SIDE};

use super::budget::WorkBudget;
use super::checks::unless_it_panics;
use super::oracle::{can_finish, moves_of, unpruned_cost};
use super::sampling::refitted;
use super::violation::Problem;
pub use super::violation::{Violation, ViolationKind};
use super::{deep, laws};

/// More than most splits of a search can share out evenly.
const THREADS: usize = 3;

/// The whole suite: a corpus that exposes every known mistake, every family at every side, tight
/// boards of one to ten moves, on one thread and on several, and boards that need up to 16 moves.
/// A line on standard error says what was skipped, if anything was. A board that the solver declines
/// is cut or padded to a side that it takes, or else left out.
///
/// # Errors
/// The first board on which the solver breaks a rule or panics, or that it declines them all.
pub fn check(solver: &dyn AnySolver) -> Result<(), Violation> {
    check_quietly(solver).map(|skipped| skipped.tell())
}

/// As [`check`], but returns what was skipped, and prints nothing.
///
/// # Errors
/// The first board on which the solver breaks a rule.
pub fn check_quietly(solver: &dyn AnySolver) -> Result<Skipped, Violation> {
    let (mut budget, mut expensive) = (WorkBudget::new(solver), Vec::new());
    let mut took_any = false;
    let mut check_or_put_off = |board: Board, limits: Limits| -> Result<(), Violation> {
        let Some(board) = refitted(solver, &board, moves_of(&limits)) else { return Ok(()) };
        took_any = true;
        if can_finish(solver, &board, moves_of(&limits)) {
            return budget.check(&board, &limits, true);
        }
        expensive.push((board, limits));
        Ok(())
    };
    for moves in [5, 10] {
        for board in corpus::for_solvers(moves) {
            check_or_put_off(board, Limits::moves(moves))?;
        }
    }
    for side in 1..=MAX_SIDE {
        for (index, family) in Family::ALL.iter().enumerate() {
            let (board, moves) = (family.board(0, side as u64, side), ((side + index) % 6) as u8);
            check_or_put_off(board.clone(), Limits::moves(moves))?;
            if let Some(board) = refitted(solver, &board, moves.min(3)) {
                check_laws(solver, &board, moves.min(3))?;
            }
        }
    }
    for moves in 1..=10 {
        for side in [3, 4, 6] {
            let board = tight_board(0, moves.into(), side, moves);
            for threads in [1, THREADS] {
                check_or_put_off(board.clone(), Limits::moves(moves).with_threads(threads))?;
            }
        }
    }

    // The budget goes first to one small board for each depth, and then to the cheapest of the rest.
    let ladder = |side: usize, threads: usize| {
        let limits = move |moves: u8| Limits::moves(moves).with_threads(threads);
        deep::DEPTHS.map(move |moves| (needing(moves, side), limits(moves)))
    };
    expensive.extend(ladder(MAX_SIDE, THREADS));
    expensive.sort_by_key(|(board, limits)| unpruned_cost(board, moves_of(limits)));
    for (board, limits) in ladder(5, 1).chain(expensive) {
        if let Some(board) = refitted(solver, &board, moves_of(&limits)) {
            budget.check(&board, &limits, false)?;
        }
    }
    if !took_any {
        let problem = (
            ViolationKind::Declined,
            "it declines every board of the suite, such as this".to_owned(),
        );
        return Err(Violation::new(
            solver.name(),
            &tight_board(0, 5, 4, 5),
            Limits::moves(5),
            problem,
        ));
    }
    Ok(budget.skipped)
}

/// On one board: the four slides and the answer are the reference's, and the moves make the tile.
///
/// A solver that does not prune gets about a second's work. If that is too little, only its slides
/// are checked, and a line on standard error says so.
///
/// # Errors
/// The first of these that does not hold, or that the solver declines the board.
pub fn check_board(solver: &dyn AnySolver, board: &Board, moves: u8) -> Result<(), Violation> {
    unless_it_panics(solver.name(), board, &Limits::moves(moves), || {
        check_taken(solver, board, moves)
    })?;
    let mut budget = WorkBudget::new(solver);
    budget.check(board, &Limits::moves(moves), can_finish(solver, board, moves))?;
    budget.skipped.tell();
    Ok(())
}

/// On one board, what needs no reference: a move keeps the sum of the tiles, the eight symmetries
/// have one answer, doubling every tile doubles it, and one move fewer never raises it.
///
/// # Errors
/// The first law that is broken, or that the solver declines the board.
pub fn check_laws(solver: &dyn AnySolver, board: &Board, moves: u8) -> Result<(), Violation> {
    unless_it_panics(solver.name(), board, &Limits::moves(moves), || {
        check_taken(solver, board, moves)?;
        laws::check_laws(solver, board, moves)
    })
}

fn check_taken(solver: &dyn AnySolver, board: &Board, moves: u8) -> Result<(), Problem> {
    let declined = || (ViolationKind::Declined, "it declines this".to_owned());
    solver.accepts(board, Depth::Moves(moves)).then_some(()).ok_or_else(declined)
}
