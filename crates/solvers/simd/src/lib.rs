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
//! for solver in Simd::available() {
//!     assert_eq!(solver.solve(&board, &limits).tile().value(), 32, "{}", solver.kernel());
//! }
//! # Ok::<(), maxtile_core::BoardError>(())
//! ```

use std::ops::ControlFlow;

use maxtile_core::{
    Board, Direction, Limits, Probe, Record, Solution, Solver, Source, Stage, Tile,
};
use maxtile_deepening::{Beams, Budget, Climber, Halt, Outcome, Task, climb};
use maxtile_lookahead::Lookahead;
use maxtile_sliced::Sliced;

/// The choice between `lookahead` and `sliced`, on one of the kernels that this CPU can run.
#[derive(Clone, Copy, Debug)]
pub struct Simd {
    lookahead: Lookahead,
}

impl Simd {
    /// The solver on the fastest kernel.
    pub const BEST: Simd = Simd { lookahead: Lookahead::BEST };

    /// The solver on each vector kernel that this CPU can run, fastest first.
    pub fn available() -> Vec<Simd> {
        Lookahead::vectorised().into_iter().map(|lookahead| Simd { lookahead }).collect()
    }

    /// The kernel's name, such as `avx2`, `neon` or `portable`.
    pub fn kernel(&self) -> &'static str {
        self.lookahead.kernel()
    }

    /// `sliced`, on the same instructions.
    fn sliced(&self) -> Sliced {
        if self.kernel() == Sliced::PORTABLE.kernel() { Sliced::PORTABLE } else { Sliced::BEST }
    }

    /// What `lookahead` may spend before the tree counts as wide.
    fn narrow_tree(&self, Task { board, limits, tuning, .. }: &Task<'_>, moves: u8) -> Budget {
        // A batch costs less on a smaller board, and a board of `lookahead` does not.
        let (cells, moves) = (board.cells().len() as u64, u64::from(moves));
        if self.kernel() != "avx2" {
            return Budget::new(tuning.wide_for_lanes * moves * cells / 400, 0);
        }
        // A sum of short numbers is vectorised, and a count is not.
        let tiles: u16 = board.cells().iter().map(|tile| u16::from(!tile.is_empty())).sum();
        let is_sparse = 3 * u64::from(tiles) < cells && limits.threads() == 1;
        let allowance = if is_sparse { tuning.sparse_allowance } else { 1 };
        let per_move = tuning.wide_for_planes * (cells + 200) / 600;
        Budget::new(allowance * per_move * moves, tuning.branch_depth)
    }
}

impl Solver for Simd {
    const NAME: &'static str = "simd";
    const ABOUT: &'static str = "Has no search of its own. It asks lookahead whether the next larger tile can be made, and hands over to sliced if that search grows large.";
    const PRUNES: bool = true;
    const HANDS_TO: &'static [&'static str] = &[Lookahead::NAME, Sliced::NAME];

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        self.lookahead.slide(board, direction)
    }

    fn stages(&self, board: &Board, direction: Direction) -> Vec<Stage> {
        let mut stages = self.lookahead.stages(board, direction);
        let caption = "simd has no slide of its own. It leaves a single move to lookahead.";
        let source = Source { path: "simd/src/lib.rs", text: include_str!("lib.rs") };
        let slid = self.slide(board, direction);
        stages.push(Stage::new(caption).with_board(slid).with_code(source, &["fn slide"]));
        stages
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        climb(self, board, limits, probe)
    }
}

impl Climber for Simd {
    fn prove<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        target: Tile,
        budget: Budget,
        probe: &mut P,
    ) -> Outcome {
        // With unlimited moves, `sliced` has no proof to offer, and with few, no gain.
        let moves = task.limits.depth().moves().filter(|&moves| moves >= task.tuning.wide_from);
        let Some(moves) = moves else {
            return self.lookahead.prove(task, target, budget, probe);
        };
        match self.lookahead.prove(task, target, self.narrow_tree(task, moves), probe) {
            ControlFlow::Break(Halt::Spent) => self.sliced().prove(task, target, budget, probe),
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

    fn beams(&self, task: &Task<'_>) -> Beams {
        self.lookahead.beams(task)
    }
}
