//! The solvers that a result is compared with, and what a search costs.

use maxtile_core::{AnySolver, Board, Depth};
use maxtile_rotate::Rotate;
use maxtile_table::Table;

/// Brute force takes about a millisecond up to here, which is five moves on the largest board.
const QUICK_WORK: u64 = 1 << 19;

/// A solver that shares no search with `tested`: brute force, wherever that is quick.
pub(super) fn independent_of(
    tested: &dyn AnySolver,
    board: &Board,
    depth: Depth,
) -> &'static dyn AnySolver {
    let name = tested.name();
    if name != Table.name() && unpruned_work(board, depth) <= QUICK_WORK {
        &Table
    } else if name == "lookahead" || maxtile_registry::delegates(name).contains(&"lookahead") {
        built_in("memo")
    } else {
        built_in("lookahead")
    }
}

/// Whose slide another solver's is compared with.
pub(super) fn replayer(tested: &dyn AnySolver) -> &'static dyn AnySolver {
    if tested.name() == Table.name() { &Rotate } else { &Table }
}

/// What one node costs a plain search. *Work* is counted in cells moved, and not in seconds, so that a
/// seed gives one result. About 200 million take a second.
pub(super) fn node_work(board: &Board) -> u64 {
    board.cells().len() as u64 + 32
}

/// The same for all the leaves of a search that does not prune.
pub(super) fn unpruned_work(board: &Board, depth: Depth) -> u64 {
    4_u64.saturating_pow(moves_of(depth) as u32).saturating_mul(node_work(board))
}

/// The most moves, with unlimited ones as more than any line has.
pub(super) fn moves_of(depth: Depth) -> usize {
    depth.moves().map_or(u32::MAX as usize, usize::from)
}

pub(super) fn built_in(label: &str) -> &'static dyn AnySolver {
    maxtile_registry::named(label).expect("it is registered")
}

pub(super) fn is_built_in(solver: &dyn AnySolver) -> bool {
    maxtile_registry::named(solver.name()).is_some()
}

#[test]
fn a_blamed_solver_does_not_supply_the_expected_answer() {
    let board = maxtile_boards::generate::needing(10, 5);
    for (blamed, moves, other) in [
        ("sliced", 3, "table"),
        ("table", 3, "lookahead"),
        ("simd", 10, "memo"),
        ("lookahead", 10, "memo"),
        ("memo", 10, "lookahead"),
    ] {
        assert_eq!(independent_of(built_in(blamed), &board, Depth::Moves(moves)).name(), other);
    }
}
