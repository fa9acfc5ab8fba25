//! Which batch goes next: a proof for one target, and a beam. With unlimited moves there is only the beam.

mod beam;
mod expand;
mod goal;
mod greedy;
mod level;
mod proof;
mod sieve;
mod survivors;
mod tally;
mod team;

use std::ops::ControlFlow;

use maxtile_core::{Probe, Record, Solver, Tile};
use maxtile_deepening::{Beams, Budget, Climber, Halt, Outcome, Task};

use self::goal::Goal;
use crate::Sliced;

impl Climber for Sliced {
    fn prove<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        target: Tile,
        budget: Budget,
        probe: &mut P,
    ) -> Outcome {
        let Some(moves) = task.limits.depth().moves() else {
            return ControlFlow::Break(Halt::Spent);
        };
        probe.begin(Self::NAME, Some(target));
        team::run(task, Goal::new(self.vectors(), task.board, target, moves), budget.nodes, probe)
    }

    fn beam<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        width: usize,
        record: &mut Record<'_>,
        probe: &mut P,
    ) -> Outcome {
        probe.begin(Self::NAME, None);
        beam::run(self.vectors(), task, width, record, probe)
    }

    fn beams(&self, task: &Task<'_>) -> Beams {
        Beams { widest: beam::widest(task, 0), nodes_per_width: task.tuning.sliced_nodes_per_width }
    }
}
