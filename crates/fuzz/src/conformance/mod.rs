//! What every solver must do. Call [`check`] on your own from a test:
//!
//! ```
//! maxtile_fuzz::conformance::check(&maxtile_table::Table)?;
//! # Ok::<(), maxtile_fuzz::conformance::Violation>(())
//! ```
//!
//! Answers are compared with the unpruned `table` solver wherever that is quick, and with `memo`
//! beyond. A solver that does not prune is only asked for searches that it can finish at once.

mod checks;
mod fuzzing;

use maxtile_core::{AnySolver, Limits, MAX_SIDE};

use self::checks::check_all;
pub use self::checks::{Violation, check_board, check_laws};
use crate::boards::corpus;
use crate::boards::family::Family;
use crate::boards::tight::tight_board;

/// More than most splits of a search can share out evenly.
const THREADS: usize = 3;

/// The whole suite: a corpus that exposes every known mistake, every family at every side, and
/// tight boards of one to ten moves, on one thread and on several.
///
/// # Errors
/// The first board on which the solver breaks a rule.
pub fn check(solver: &dyn AnySolver) -> Result<(), Violation> {
    for moves in [5, 10] {
        let boards = [corpus::boards(moves), corpus::sharp_boards(moves)].concat();
        boards.iter().try_for_each(|board| check_board(solver, board, moves))?;
    }
    for side in 1..=MAX_SIDE {
        for (index, family) in Family::ALL.iter().enumerate() {
            let (board, moves) = (family.board(0, side as u64, side), ((side + index) % 6) as u8);
            check_board(solver, &board, moves)?;
            check_laws(solver, &board, moves.min(3))?;
        }
    }
    let labelled = [(solver.name().to_owned(), solver)];
    for moves in 1..=10 {
        for side in [3, 4, 6] {
            let board = tight_board(0, moves.into(), side, moves);
            for threads in [1, THREADS] {
                let limits = Limits::moves(moves).with_threads(threads);
                check_all(&labelled, &board, &limits, &|| false)?;
            }
        }
    }
    Ok(())
}
