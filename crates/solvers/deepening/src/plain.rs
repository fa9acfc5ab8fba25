//! The plain loop: double the target until it cannot be made.

use maxtile_core::{Probe, Record};

use crate::search::{Budget, Outcome, TargetSearch, Task};

/// Tries ever larger targets, each within `nodes` boards. `Unreachable` proves the record the answer.
pub(crate) fn raise_target<P: Probe + ?Sized>(
    search: &impl TargetSearch,
    task: &Task<'_>,
    nodes: u64,
    record: &mut Record<'_>,
    probe: &mut P,
) -> Outcome {
    while record.tile() < record.highest_below(task.ceiling) {
        let target = record.tile().doubled();
        match search.find(task, target, Budget::new(nodes, 0), probe) {
            Outcome::Found(moves) => record.offer(target, moves, probe),
            not_found => return not_found,
        }
    }
    search.at_ceiling(task, probe);
    Outcome::Unreachable
}
