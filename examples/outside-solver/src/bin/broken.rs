//! The bitboard with two bugs planted, to see what the commands say of them:
//! `cargo run --release -p outside-solver --bin broken -- fuzz --solver hasty`.

use maxtile::{Board, Depth, Direction, Limits, Probe, Solution, Solver};
use outside_solver::Bitboard;

/// Never plays a fifth move, which few random boards need.
struct Hasty;

impl Solver for Hasty {
    const NAME: &'static str = "hasty";

    fn supports(&self, board: &Board, depth: Depth) -> bool {
        Bitboard.supports(board, depth)
    }

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        Bitboard.slide(board, direction)
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        let moves = limits.depth().moves().unwrap_or(0);
        Bitboard.search(board, &Limits::moves(moves.min(4)), probe)
    }
}

/// Panics on any tile from 1024 up.
struct Brittle;

impl Solver for Brittle {
    const NAME: &'static str = "brittle";

    fn supports(&self, board: &Board, depth: Depth) -> bool {
        Bitboard.supports(board, depth)
    }

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        Bitboard.slide(board, direction)
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        let solution = Bitboard.search(board, limits, probe);
        assert!(solution.tile().value() < 1024, "no room for this tile");
        solution
    }
}

fn main() -> std::process::ExitCode {
    maxtile::main_with(&[&Hasty, &Brittle])
}
