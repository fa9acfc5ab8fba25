//! When a tree counts as wide. No value here changes an answer.

use maxtile_core::{Board, MAX_SIDE};
use maxtile_deepening::{Rng, pick};
use maxtile_lookahead::KernelId;

/// With fewer moves than this, no tree is wide enough to fill batches.
pub(crate) const WIDE_FROM: u8 = 7;

/// How many boards `lookahead` may visit before it hands a target over to `sliced`.
///
/// `sliced` needs a few batches for each move, however small the tree. A batch costs more on a larger
/// and a fuller board, and a node of `lookahead` does not. So the budget grows with all three.
///
/// It also doubles each time that the search gets one move further into its last four. Such a tree is
/// deep, which costs `sliced` more, and the target is likely to be made soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handover {
    /// Each branch at this depth has the budget to itself, so that a wide tree shows in its first branch.
    pub branch_depth: usize,
    /// The nodes for ten moves: on any board, and what 400 cells and 400 tiles add. They grow with
    /// the square of the moves.
    pub fixed: u64,
    pub for_cells: u64,
    pub for_tiles: u64,
}

impl Handover {
    /// `just fit` measures these, and rewrites the lines of the kernels that its CPU can run.
    #[rustfmt::skip]
    pub fn fitted(kernel: KernelId) -> Handover {
        let [branch_depth, fixed, for_cells, for_tiles] = match kernel {
            KernelId::Avx512 => [3, 16, 512, 91],
            KernelId::Avx2 => [1, 91, 724, 45],
            KernelId::Avx2Lanes => [1, 23, 23, 362],
            KernelId::Portable => [1, 0, 0, 128],
            // Not measured: as `portable`, whose vectors are as wide.
            KernelId::Neon => [1, 0, 0, 128],
            KernelId::Plain => [0, 0, 0, 0],
        };
        Handover { branch_depth: branch_depth as usize, fixed, for_cells, for_tiles }
    }

    /// The depth at which the budget first doubles.
    pub fn doubles_at(moves: u8) -> usize {
        usize::from(moves.saturating_sub(3))
    }

    /// The budget of each branch, before it doubles.
    pub fn nodes(self, board: &Board, moves: u8) -> u64 {
        // A sum of short numbers is vectorised, and a count is not.
        let tiles: u16 = board.cells().iter().map(|tile| u16::from(!tile.is_empty())).sum();
        let by_size =
            self.for_cells * board.cells().len() as u64 + self.for_tiles * u64::from(tiles);
        (self.fixed + by_size / (MAX_SIDE * MAX_SIDE) as u64) * u64::from(moves).pow(2) / 100
    }

    pub(crate) fn random(self, rng: &mut Rng<'_>) -> Handover {
        let small = Handover {
            branch_depth: pick(rng, [0, 2, 4]),
            fixed: pick(rng, [0, 10, 40]),
            for_cells: 0,
            for_tiles: 0,
        };
        pick(rng, [small, small, small, self])
    }
}
