//! The whole command line, with these solvers in it.

use outside_solver::{Beam, Bitboard, Levels};

fn main() -> std::process::ExitCode {
    let [narrow, medium, wide] = [1, 8, 64].map(|width| Beam { width });
    maxtile::main_with(&[&Bitboard, &Levels, &narrow, &medium, &wide])
}
