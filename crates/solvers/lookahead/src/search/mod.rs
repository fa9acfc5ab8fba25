//! The three searches: within a number of moves, with unlimited moves, and a beam.

mod beam;
mod depth_limited;
mod position;
mod unbounded;

use maxtile_core::{Cut, Depth, Probe, Record, Solver, Tile};
use maxtile_deepening::{BeamSchedule, Budget, Dynamic, Outcome, TargetSearch, Task};

use self::beam::Beam;
use self::depth_limited::DepthLimited;
use self::position::smallest_rank;
use self::unbounded::Unbounded;
use crate::Lookahead;

impl TargetSearch for Lookahead {
    fn find<P: Probe + ?Sized>(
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
                let table_from = self.thresholds.table_from;
                backend.run(
                    board,
                    target,
                    DepthLimited { task, target, moves, table_from, budget, probe },
                )
            }
            Depth::Unlimited => backend.run(
                board,
                target,
                Unbounded { target, memory, budget, probe: &mut Dynamic(probe) },
            ),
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
        let (smallest, idle_moves) = (smallest_rank(task.board), self.thresholds.beams.idle_moves);
        self.backend().run(
            task.board,
            task.ceiling,
            Beam { task, smallest, width, idle_moves, record, probe: &mut Dynamic(probe) },
        )
    }

    fn schedule(&self, _task: &Task<'_>) -> BeamSchedule {
        self.thresholds.beams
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
