//! The default solver: vector kernels, and a search that judges moves without playing them.
//!
//! It asks one question at a time: can the next larger tile be made? That target fixes which tiles
//! still count, so a board can be judged from two counts. Say that the target is 64:
//!
//! ```text
//!  32 16 16    Two moves left, so tiles from 16 up count. They sum to 80, which leaves 16 to
//!   2  4 16    spare. Any 16 that does not merge now is lost. Along the rows one is lost, and
//!   8  2  4    along the columns one. Both axes pass, but only just.
//! ```
//!
//! The same test is then made one move further ahead, from the places of the 32s alone. Most
//! boards fail it and are never built.
//!
//! One board at a time is the quickest way through a narrow tree. A tree that turns out to be wide
//! goes to [`maxtile_sliced`], which moves hundreds of boards at once, on all threads.
//!
//! The parts change independently:
//!
//! | part | job |
//! |---|---|
//! | `kernel/` | how a board is stored and slid: bit planes with AVX2, or a byte lane for each line |
//! | `search/` | which boards to look at: a depth-first proof, a beam, and an exhaustive walk |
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

mod kernel;
mod search;
mod stages;

use maxtile_core::{Board, Direction, Limits, Probe, Solution, Solver, Stage};

use crate::kernel::{Backend, End, Job, Kernel};

/// The vectorised solver, on one of the kernels that this CPU can run.
#[derive(Clone, Copy, Debug)]
pub struct Simd {
    /// `None` stands for the best one, which is not known until the program runs.
    backend: Option<Backend>,
}

impl Simd {
    /// The solver on the fastest kernel.
    pub const BEST: Simd = Simd { backend: None };

    /// The solver on each kernel that this CPU can run, fastest first.
    pub fn available() -> Vec<Simd> {
        Backend::available().iter().map(|&backend| Simd { backend: Some(backend) }).collect()
    }

    /// The kernel's name, such as `avx2`, `neon` or `portable`.
    pub fn kernel(&self) -> &'static str {
        self.backend().name()
    }

    fn backend(&self) -> Backend {
        self.backend.unwrap_or_else(|| Backend::available()[0])
    }
}

impl Solver for Simd {
    const NAME: &'static str = "simd";
    const ABOUT: &'static str = "Judges moves by counting their merges with vector instructions, and hands wide searches to sliced. It starts again for each larger tile.";
    const PRUNES: bool = true;

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        self.backend().run(
            board,
            board.largest().doubled(),
            Slide { side: board.side(), direction },
        )
    }

    fn stages(&self, board: &Board, direction: Direction) -> Vec<Stage> {
        stages::of(self.backend(), board, direction, self.slide(board, direction))
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        search::search(self.backend(), board, limits, probe)
    }
}

/// One move, played with the very steps that the search uses.
struct Slide {
    side: usize,
    direction: Direction,
}

impl Job for Slide {
    type Output = Board;

    fn run<K: Kernel>(self, kernel: K, grid: K::Grid) -> Board {
        let with_lines_along_the_move = |grid: K::Grid| -> K::Grid {
            if self.direction.is_horizontal() { grid } else { kernel.transpose(&grid) }
        };
        let grid = with_lines_along_the_move(grid);
        let slid = kernel.play(&grid, &kernel.plan(&grid), End::of(self.direction));
        let slid = with_lines_along_the_move(slid);
        Board::from_fn(self.side, |row, column| kernel.tile(&slid, row, column))
    }
}
