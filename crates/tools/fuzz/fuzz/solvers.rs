//! Any bytes are a board, a depth, and a seed for threads, memory and thresholds. On that board the
//! solvers must pass the deep test of `maxtile fuzz`. Run it with `just fuzz-solvers`.
#![no_main]

use maxtile_core::{Board, MAX_SIDE, Tile};
use maxtile_fuzz::solvers::check_deeply;
use maxtile_fuzz::solvers::conformance::check_board;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let &[side, moves, seed, values, ref cells @ ..] = bytes else { return };
    let side = 1 + usize::from(side) % MAX_SIDE;
    // Few values give many merges. Rank 31 is the largest tile that may be given.
    let board = Board::from_fn(side, |row, column| {
        let cell = cells.get(row * side + column).unwrap_or(&0);
        Tile::from_rank(cell % (2 + values % 31))
    });
    let solvers = maxtile_registry::with_kernels();
    let shallow = solvers.iter().try_for_each(|(_, solver)| check_board(*solver, &board, moves % 3));
    if let Err(violation) = shallow.and(check_deeply(&solvers, &board, 6 + moves % 11, seed.into())) {
        panic!("{violation}");
    }
});
