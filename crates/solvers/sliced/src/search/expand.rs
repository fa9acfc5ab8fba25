//! One step of any search: a batch of boards is moved, and the children that are worth it wait for
//! their own next move. If nearly all are, they stay in their lanes. Otherwise they join a queue.
//!
//! **Mass.** With `left` moves to go, only tiles of at least `target / 2^left` can be part of the
//! target, and they must sum to it. What they have beyond it is the *slack*. The smallest of them are
//! *expiring*: those that the next move leaves unmerged are lost. A child waits for an axis only
//! if its slack covers that loss. With a slack of 16 and 8s expiring, it may leave two of them.
//!
//! **Axis.** A child does not wait for moves that give nothing new: see [`NEEDLESS`](crate::batch::ChildLosses::NEEDLESS).
//!
//! **Seen.** A board that has waited for the same axis before, with at least as many moves left, is
//! searched from there.

use std::ops::ControlFlow;

use maxtile_core::Tile;
use maxtile_deepening::{Axis, End, Flow, Outcome, TranspositionTable};

use super::prefilter::Prefilter;
use super::survivors::{Group, Survivors, kinds, needless};
use super::tally::Tally;
use crate::batch::{BufferId, Transfer};
use crate::kernel::Kernel;
use crate::layout::Layout;
use crate::queue::{Queue, Tags};
use crate::reuse::Reused;
use crate::slack::{count_kept, lanes_kept};
use crate::thresholds::Thresholds;

/// Where boards from a queue are put. No group waits in this slot.
const LOADED: BufferId = BufferId { slot: 0, end: End::Low };

/// How to judge a group's children.
#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    /// The tile that they must merge at once, if any.
    pub(super) expiring: Option<Tile>,
    /// Where to look them up, if that pays, and their moves left. Then they all join a queue.
    pub(super) table: Option<(&'a TranspositionTable, u8)>,
    /// For a greedy pass: only so many are kept, those with the most slack.
    pub(super) top_k: Option<usize>,
    /// For their own next move, if most of their children will be dropped.
    pub(super) prefilter: Option<Prefilter>,
}

pub(super) struct Expander {
    layout: Layout,
    batches: Reused,
    survivors: Survivors,
    /// Children stay in their lanes if they are at least this many.
    stay_from: usize,
    /// The same for being prefiltered.
    prefilter_from: usize,
    /// The groups that stayed in their lanes, in ever later slots.
    pub(super) waiting: Vec<Group>,
    pub(super) tally: Tally,
    /// The work of prefiltering children, which belongs to the next depth.
    pub(super) ahead: Tally,
}

impl Expander {
    pub(super) fn new(kernel: Kernel, layout: Layout, thresholds: &Thresholds) -> Expander {
        let batches = Reused::new(kernel, layout);
        Expander {
            layout,
            stay_from: (thresholds.stay_from * batches.lanes()).div_ceil(256),
            prefilter_from: (thresholds.prefilter_from * batches.lanes()).div_ceil(256),
            batches,
            survivors: Survivors::new(),
            waiting: Vec::new(),
            tally: Tally::default(),
            ahead: Tally::default(),
        }
    }

    pub(super) fn lanes(&self) -> usize {
        self.batches.lanes()
    }

    /// Takes up to `most` boards from the end of a queue. They must be expanded next.
    pub(super) fn take(
        &mut self,
        queue: &mut Queue,
        most: usize,
        depth: usize,
        axis: Axis,
    ) -> Group {
        let first = queue.len().saturating_sub(most);
        self.batches.load(queue, first, LOADED);
        Group {
            depth,
            axis,
            buffer: LOADED,
            boards: queue.len() - first,
            tags: queue.split_off(first),
        }
    }

    /// Moves a waiting group from its lanes to the queue of its axis.
    pub(super) fn evict(&mut self, index: usize, queues: &mut [Queue; 2]) {
        let group = self.waiting.remove(index);
        let (lanes, queue) = (lanes_kept(&group.tags.slack), &mut queues[group.axis as usize]);
        self.batches.unload(group.buffer, &mut [Transfer { lanes: &lanes, queue }]);
        queue.tags.copy_from(&group.tags, lanes.iter().map(|&lane| lane.into()));
    }

    /// Moves the group. `queues` are those of the next depth.
    pub(super) fn expand(
        &mut self,
        group: &Group,
        rules: Rules<'_>,
        queues: &mut [Queue; 2],
    ) -> Flow {
        let slot =
            1 + self.waiting.last().map_or(0, |last| last.buffer.slot).max(group.buffer.slot);
        let (expiring, survivors) =
            (rules.expiring.map(|tile| self.layout.code(tile)), &mut self.survivors);
        self.batches.play(group.buffer, group.axis, expiring, slot, &mut survivors.losses);
        survivors.judge(&group.tags.slack, rules.expiring);
        if let Some(most) = rules.top_k {
            survivors.keep_top(most);
        }
        let counts = kinds().map(|(end, axis)| count_kept(survivors.slacks(end, axis)));
        self.tally.add(
            group.boards,
            counts.iter().sum(),
            needless(&group.tags.slack, &survivors.losses),
        );
        if let Some(moves) = survivors.find(group) {
            return ControlFlow::Break(Outcome::Found(moves));
        }

        let lengths = queues.each_ref().map(Queue::len);
        for (end, &counts) in End::BOTH.into_iter().zip(counts.as_chunks().0) {
            self.place(group, BufferId { slot, end }, counts, rules, queues);
        }
        if let Some((table, left)) = rules.table {
            for ((axis, queue), first) in Axis::BOTH.into_iter().zip(queues).zip(lengths) {
                self.tally.looked_up += (queue.len() - first) as u64;
                self.tally.seen += queue.retain(first, |queue, board| {
                    !table.check_and_insert(queue.fingerprint(board, axis), left)
                }) as u64;
            }
        }
        ControlFlow::Continue(())
    }

    /// Lets the children in `buffer` wait for each axis, for which there are `counts` of them. If they
    /// are many, they are prefiltered in their lanes or stay there. The rest join a queue.
    fn place(
        &mut self,
        group: &Group,
        buffer: BufferId,
        counts: [usize; 2],
        rules: Rules<'_>,
        queues: &mut [Queue; 2],
    ) {
        let (end, depth, may_stay) = (buffer.end, group.depth + 1, rules.table.is_none());
        let leaving = Axis::BOTH.map(|axis| {
            let (boards, slacks) = (counts[axis as usize], self.survivors.slacks(end, axis));
            match rules.prefilter {
                _ if boards == 0 => Vec::new(),
                Some(prefilter) if may_stay && boards >= self.prefilter_from => {
                    prefilter.passing(&mut *self.batches, (buffer, axis), slacks, &mut self.ahead)
                }
                None if may_stay && boards >= self.stay_from => {
                    let mut tags = Tags::new(depth);
                    self.survivors.tag(group, (end, axis), 0..slacks.len(), &mut tags);
                    self.waiting.push(Group { depth, axis, buffer, tags, boards });
                    Vec::new()
                }
                _ => lanes_kept(slacks),
            }
        });
        // One transposition serves both axes.
        if leaving.iter().any(|lanes| !lanes.is_empty()) {
            let [along, across] = queues;
            let along = Transfer { lanes: &leaving[0], queue: along };
            self.batches
                .unload(buffer, &mut [along, Transfer { lanes: &leaving[1], queue: across }]);
            for (axis, lanes) in Axis::BOTH.into_iter().zip(&leaving) {
                let lanes = lanes.iter().map(|&lane| usize::from(lane));
                self.survivors.tag(group, (end, axis), lanes, &mut queues[axis as usize].tags);
            }
        }
    }
}
