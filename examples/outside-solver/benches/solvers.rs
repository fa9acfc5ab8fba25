//! `maxtile`'s criterion benchmarks, with both solvers in them.

use outside_solver::{Bitboard, Levels};

fn main() {
    maxtile::criterion_with(&[&Bitboard, &Levels]);
}
