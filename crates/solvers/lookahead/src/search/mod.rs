//! The searches, and the view of a board that they share. None knows how a kernel stores it.

mod beam;
mod exhaust;
mod proof;

use maxtile_core::{Board, Cut, Depth, Direction, Probe, Record, Solver, Tile};
use maxtile_deepening::{Beams, Budget, Climber, End, Outcome, Task};

use self::beam::Beam;
use self::exhaust::Exhaust;
use self::proof::Attempt;
use crate::Lookahead;
use crate::kernel::Kernel;

impl Climber for Lookahead {
    fn prove<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        target: Tile,
        budget: Budget,
        probe: &mut P,
    ) -> Outcome {
        probe.begin(Self::NAME, Some(target));
        let (backend, board, memory) = (self.backend(), task.board, task.limits.memory());
        match task.limits.depth() {
            Depth::Moves(moves) => {
                backend.run(board, target, Attempt { task, target, moves, budget, probe })
            }
            Depth::Unlimited => {
                backend.run(board, target, Exhaust { target, memory, budget, probe })
            }
        }
    }

    fn beam<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        width: usize,
        record: &mut Record<'_>,
        probe: &mut P,
    ) -> Outcome {
        probe.begin(Self::NAME, None);
        let smallest = smallest_rank(task.board);
        self.backend().run(task.board, task.ceiling, Beam { task, smallest, width, record, probe })
    }

    fn beams(&self, task: &Task<'_>) -> Beams {
        task.tuning.lookahead_beams
    }

    /// The ceiling is the mass bound at the start, so the next target's tree is that one board.
    fn at_ceiling<P: Probe + ?Sized>(&self, task: &Task<'_>, probe: &mut P) {
        probe.begin(Self::NAME, Some(Tile::from_rank(task.ceiling.rank() + 1)));
        if probe.visit(0).is_continue() {
            probe.enter(task.board, 0, None);
            probe.cut(Cut::Mass);
        }
    }
}

/// A grid that knows which way round it is.
#[derive(Clone, Copy)]
struct Position<K: Kernel> {
    grid: K::Grid,
    lines_are_rows: bool,
}

/// The two moves along one axis of a position.
struct Axis<K: Kernel> {
    from: Position<K>,
    plan: K::Plan,
}

impl<K: Kernel> Position<K> {
    /// The moves along the lines, or across them.
    #[inline(always)]
    fn axis(&self, kernel: K, across: bool) -> Axis<K> {
        let grid = if across { kernel.transpose(&self.grid) } else { self.grid };
        Axis {
            plan: kernel.plan(&grid),
            from: Position { grid, lines_are_rows: self.lines_are_rows != across },
        }
    }
}

impl<K: Kernel> Axis<K> {
    #[inline(always)]
    fn merges(&self, kernel: K, rank: u8) -> u32 {
        kernel.merges(&self.from.grid, &self.plan, rank)
    }

    #[inline(always)]
    fn play(&self, kernel: K, end: End) -> Position<K> {
        Position { grid: kernel.play(&self.from.grid, &self.plan, end), ..self.from }
    }

    fn direction(&self, end: End) -> Direction {
        end.direction(self.from.lines_are_rows)
    }
}

/// The rank of the smallest tile. No move makes a smaller one.
fn smallest_rank(board: &Board) -> u8 {
    board.smallest().map_or(1, Tile::rank)
}
