//! The solvers whose results are taken for right, and what it costs to ask them.

use maxtile_core::{AnySolver, Board, Limits};
use maxtile_rotate::Rotate;
use maxtile_table::Table;

/// Whose answer is taken for the right one.
pub(super) fn reference(board: &Board, moves: u8) -> &'static dyn AnySolver {
    if can_finish(&Table, board, moves) { &Table } else { built_in("memo") }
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

pub(super) fn moves_of(limits: &Limits) -> u8 {
    limits.depth().moves().expect("the suite asks for a number of moves")
}

pub(super) fn built_in(label: &str) -> &'static dyn AnySolver {
    maxtile_registry::named(label).expect("it is registered")
}
