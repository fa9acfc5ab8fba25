//! The default solver. It has no search or slide of its own: it gives each target, the next larger
//! tile to make, to [`maxtile_lookahead`] or to [`maxtile_sliced`].
//!
//! `lookahead` pays for each board. `sliced` pays for a *batch* of hundreds, however few of them
//! are real. So `lookahead` starts on every target, but may visit only so many boards: its *budget*.
//! If that runs out, the tree is *wide* enough to fill batches, and `sliced` starts the target again.
//! A search of up to six moves is too small for that, and stays with `lookahead`, as does one with
//! unlimited moves. Chapter 9 of the guide has the budgets.
//!
//! ```
//! use maxtile_core::{AnySolver, Board, Depth, Limits};
//! use maxtile_simd::Simd;
//!
//! let board = Board::from_rows(&[[0, 0, 4], [8, 16, 2], [2, 0, 0]])?;
//! let limits = Limits::new(Depth::Unlimited).with_threads(2).with_memory(64 << 20);
//! assert_eq!(Simd::BEST.solve(&board, &limits).tile().value(), 32);
//! # Ok::<(), maxtile_core::BoardError>(())
//! ```

mod thresholds;

use maxtile_core::{
    Board, Direction, Limits, MAX_SIDE, Probe, Record, Solution, Solver, SourceFile, Stage, Tile,
};
use maxtile_deepening::{BeamSchedule, Budget, Outcome, Rng, TargetSearch, Task};
use maxtile_lookahead::{KernelId, Lookahead};
use maxtile_sliced::Sliced;

use crate::thresholds::Thresholds;

/// The board that the thresholds are given for.
const MOST_CELLS: u64 = (MAX_SIDE * MAX_SIDE) as u64;

/// What a batch costs whatever its boards are, as a number of cells.
const BATCH_OVERHEAD: u64 = 200;

/// A board with more cells than this for each tile counts as sparse.
const SPARSE_CELLS_PER_TILE: u64 = 3;

/// The choice between `lookahead` and `sliced`, on one of the kernels that this CPU can run.
#[derive(Clone, Copy, Debug)]
pub struct Simd {
    pub lookahead: Lookahead,
    pub sliced: Sliced,
    thresholds: Thresholds,
}

impl Simd {
    /// On the fastest kernel.
    pub const BEST: Simd =
        Simd { lookahead: Lookahead::BEST, sliced: Sliced::BEST, thresholds: Thresholds::DEFAULT };

    /// With this `lookahead`, and `sliced` on the same instructions.
    pub fn on(lookahead: Lookahead) -> Simd {
        let sliced =
            if lookahead.kernel() == KernelId::Portable { Sliced::PORTABLE } else { Sliced::BEST };
        Simd { lookahead, sliced, ..Simd::BEST }
    }

    /// For tests: with thresholds that send a small search where only a large one would go.
    pub fn with_random_thresholds(self, rng: &mut Rng<'_>) -> Simd {
        Simd {
            lookahead: self.lookahead.with_random_thresholds(rng),
            sliced: self.sliced.with_random_thresholds(rng),
            thresholds: Thresholds::random(rng),
        }
    }

    /// What `lookahead` may spend before the tree counts as wide.
    fn narrow_tree(&self, Task { board, limits, .. }: &Task<'_>, moves: u8) -> Budget {
        // A batch costs less on a smaller board, and a board of `lookahead` does not.
        let (cells, moves, thresholds) =
            (board.cells().len() as u64, u64::from(moves), &self.thresholds);
        if !matches!(self.lookahead.kernel(), KernelId::Avx2 | KernelId::Avx512) {
            return Budget::new(thresholds.wide_for_lanes * moves * cells / MOST_CELLS, 0);
        }
        // A sum of short numbers is vectorised, and a count is not.
        let tiles: u16 = board.cells().iter().map(|tile| u16::from(!tile.is_empty())).sum();
        let is_sparse = SPARSE_CELLS_PER_TILE * u64::from(tiles) < cells && limits.threads() == 1;
        let factor = if is_sparse { thresholds.sparse_factor } else { 1 };
        let per_move =
            thresholds.wide_for_planes * (cells + BATCH_OVERHEAD) / (MOST_CELLS + BATCH_OVERHEAD);
        Budget::new(factor * per_move * moves, thresholds.branch_depth)
    }
}

impl Solver for Simd {
    const NAME: &'static str = "simd";
    const ABOUT: &'static str = "Has no search of its own. It asks lookahead whether the next larger tile can be made, and hands over to sliced if that search grows large.";
    const PRUNES: bool = true;

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        self.lookahead.slide(board, direction)
    }

    fn stages(&self, board: &Board, direction: Direction) -> Vec<Stage> {
        let mut stages = self.lookahead.stages(board, direction);
        let caption = "simd has no slide of its own. It leaves a single move to lookahead.";
        let source = SourceFile { path: "simd/src/lib.rs", text: include_str!("lib.rs") };
        let slid = self.slide(board, direction);
        stages.push(Stage::new(caption).with_board(slid).with_code(source, &["fn slide"]));
        stages
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        maxtile_deepening::solve(self, board, limits, probe)
    }
}

impl TargetSearch for Simd {
    fn find<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        target: Tile,
        budget: Budget,
        probe: &mut P,
    ) -> Outcome {
        // With unlimited moves, `sliced` cannot refute a target, and with few, no gain.
        let moves = task.limits.depth().moves().filter(|&moves| moves >= self.thresholds.wide_from);
        let Some(moves) = moves else {
            return self.lookahead.find(task, target, budget, probe);
        };
        match self.lookahead.find(task, target, self.narrow_tree(task, moves), probe) {
            Outcome::OutOfBudget => self.sliced.find(task, target, budget, probe),
            settled => settled,
        }
    }

    /// The beams that settle most boards are too narrow to fill a batch.
    fn beam<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        width: usize,
        record: &mut Record<'_>,
        probe: &mut P,
    ) -> Outcome {
        self.lookahead.beam(task, width, record, probe)
    }

    fn schedule(&self, task: &Task<'_>) -> BeamSchedule {
        self.lookahead.schedule(task)
    }
}
