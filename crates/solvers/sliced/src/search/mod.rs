//! Which batch goes next: in the search for one target, and in a beam. With unlimited moves there is only the beam.

mod beam;
mod depth_limited;
mod expand;
mod greedy;
mod level;
mod prefilter;
mod survivors;
mod tally;
mod work_pool;

use maxtile_core::{Probe, Record, Solver, Tile};
use maxtile_deepening::{BeamSchedule, Budget, Outcome, TargetSearch, Task};

use crate::Sliced;
use crate::goal::Goal;

impl TargetSearch for Sliced {
    fn find<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        target: Tile,
        budget: Budget,
        probe: &mut P,
    ) -> Outcome {
        let Some(moves) = task.limits.depth().moves() else {
            return Outcome::OutOfBudget;
        };
        probe.begin(Self::NAME, Some(target));
        work_pool::run(
            task,
            Goal::new(self.vectors(), task.board, target, moves),
            &self.thresholds,
            budget.nodes,
            probe,
        )
        .into()
    }

    fn beam<P: Probe + ?Sized>(
        &self,
        task: &Task<'_>,
        width: usize,
        record: &mut Record<'_>,
        probe: &mut P,
    ) -> Outcome {
        probe.begin(Self::NAME, None);
        beam::run(self.vectors(), &self.thresholds, task, width, record, probe).into()
    }

    fn schedule(&self, task: &Task<'_>) -> BeamSchedule {
        let schedule = self.thresholds.beams;
        BeamSchedule { widest: schedule.widest.min(beam::widest(task, 0)), ..schedule }
    }
}
