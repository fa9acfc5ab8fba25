//! What a search of many moves adds to the plain loop.
//!
//! **Beams.** A depth-first search could spend ages below a poor first move. So it takes turns with a
//! *beam search*: a breadth-first search that keeps only the most promising boards of each level. Both
//! get more room in each round. A beam gives only tiles that it really made, a lower bound, so it cannot
//! make the answer wrong. If it never had to drop a board, it has seen them all, which is a proof.
//!
//! **From above.** A search that long may be stopped, and then reports a range, such as 16384..65536. So
//! the top of the range is tried too. 65536 leaves less slack than 32768, and is refuted far sooner.

use maxtile_core::{Depth, Probe, Record};

use crate::plain::raise_target;
use crate::schedule::BeamSchedule;
use crate::search::{Budget, Outcome, TargetSearch, Task};

/// `Unreachable` proves the record the answer.
pub(crate) fn alternate<P: Probe + ?Sized>(
    search: &impl TargetSearch,
    task: &Task<'_>,
    schedule: BeamSchedule,
    record: &mut Record<'_>,
    probe: &mut P,
) -> Outcome {
    let mut width = schedule.widening;
    // With unlimited moves, a larger target is no easier to refute.
    let mut may_descend = task.limits.depth() != Depth::Unlimited;
    while record.tile() < task.ceiling {
        match search.beam(task, width, record, probe) {
            Outcome::Found(moves) => record.offer(task.ceiling, moves, probe),
            Outcome::OutOfBudget => {}
            settled => return settled,
        }
        if width >= schedule.widest {
            break;
        }
        match raise_target(search, task, width as u64 * schedule.nodes_per_width, record, probe) {
            Outcome::OutOfBudget => {}
            settled => return settled,
        }
        if may_descend && width >= schedule.descend_after && record.tile().doubled() < task.ceiling
        {
            may_descend = false;
            match lower_target(search, task, schedule.nodes_from_above, record, probe) {
                Outcome::OutOfBudget => {}
                // What is left is of a size that the plain loop can finish, so wider beams would not pay.
                Outcome::Unreachable => break,
                cancelled => return cancelled,
            }
        }
        width *= schedule.widening;
    }
    raise_target(search, task, u64::MAX, record, probe)
}

/// Tries ever smaller targets from the ceiling down, each within `nodes` boards. `Unreachable` once
/// one doubling at most is left open.
fn lower_target<P: Probe + ?Sized>(
    search: &impl TargetSearch,
    task: &Task<'_>,
    nodes: u64,
    record: &mut Record<'_>,
    probe: &mut P,
) -> Outcome {
    while record.tile().doubled() < record.highest_below(task.ceiling) {
        let target = record.highest_below(task.ceiling);
        match search.find(task, target, Budget::new(nodes, 0), probe) {
            Outcome::Unreachable => record.refute(target),
            Outcome::Found(moves) => record.offer(target, moves, probe),
            unsettled => return unsettled,
        }
    }
    Outcome::Unreachable
}
