//! What every solver must do. Call [`check`] on your own from a test:
//!
//! ```
//! maxtile_fuzz::conformance::check(&maxtile_table::Table)?;
//! # Ok::<(), maxtile_fuzz::conformance::Violation>(())
//! ```
//!
//! Answers are compared with the unpruned `table` solver wherever that is quick, and with `memo`
//! beyond. Searches that a solver may be too slow for share a budget of a few seconds' work, whatever
//! its `PRUNES` says, and it is told which were skipped.

mod allowance;
mod charge;
mod checks;
mod choosy;
mod deep;
mod fuzzing;
mod referee;
mod trial;

use maxtile_boards::family::Family;
use maxtile_boards::tight::tight_board;
use maxtile_boards::{corpus, deep::needing};
use maxtile_core::{AnySolver, Board, Limits, MAX_SIDE};

use self::allowance::Allowance;
pub use self::allowance::Skipped;
pub use self::checks::{Violation, check_board, check_laws};
use self::checks::{can_finish, moves_of, unpruned_cost};
use self::choosy::refitted;
pub use self::deep::check_deeply;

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
    let (mut allowance, mut dear) = (Allowance::new(solver), Vec::new());
    let mut took_any = false;
    let mut check_or_put_off = |board: Board, limits: Limits| -> Result<(), Violation> {
        let Some(board) = refitted(solver, &board, moves_of(&limits)) else { return Ok(()) };
        took_any = true;
        if can_finish(solver, &board, moves_of(&limits)) {
            return allowance.check(&board, &limits, true);
        }
        dear.push((board, limits));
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
    dear.extend(ladder(MAX_SIDE, THREADS));
    dear.sort_by_key(|(board, limits)| unpruned_cost(board, moves_of(limits)));
    for (board, limits) in ladder(5, 1).chain(dear) {
        if let Some(board) = refitted(solver, &board, moves_of(&limits)) {
            allowance.check(&board, &limits, false)?;
        }
    }
    if !took_any {
        let problem = "it declines every board of the suite, such as this".to_owned();
        return Err(Violation::new(solver.name(), &tight_board(0, 5, 4, 5), 5, problem));
    }
    Ok(allowance.skipped)
}
