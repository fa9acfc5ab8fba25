//! The whole command line, with both solvers in it.

use outside_solver::{Bitboard, Levels};

fn main() -> std::process::ExitCode {
    maxtile::main_with(&[&Bitboard, &Levels])
}
