//! One step of any search: a batch of boards is moved, and the children that are worth it wait for
//! their own next move. If nearly all are, they stay in their lanes. Otherwise they join a queue.
//!
//! **Mass.** With `left` moves to go, only tiles of at least `target / 2^left` can be part of the
//! target, and they must sum to it. What they have beyond it is *spare*. The smallest of them are
//! *expiring*: those that the next move leaves unmerged are lost. A child waits for an axis only
//! if its spare covers that loss.
//!
//! **Axis.** A child does not wait for moves that give nothing new: see [`NEEDLESS`](crate::batch::Forecast::NEEDLESS).
//!
//! **Seen.** A board that has waited for the same axis before, with at least as many moves left, is
//! searched from there.

use std::ops::ControlFlow;

use maxtile_climb::{Halt, Outcome, Seen, Tuning};
use maxtile_core::{Cut, Probe, Tile};

use super::survivors::{Group, Survivors, kinds, lanes_kept};
use crate::batch::{Batches, Berth};
use crate::kernel::Kernel;
use crate::layout::Layout;
use crate::queue::{Queue, Tags};
use crate::route::{Axis, End};

/// Where boards from a queue are put. No group waits on this shelf.
const LOADED: Berth = Berth { shelf: 0, end: End::Low };

/// How to judge a group's children.
#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    /// The tile that they must merge at once, if any.
    pub(super) expiring: Option<Tile>,
    /// Where to look them up, if that pays, and their moves left. Then they all join a queue.
    pub(super) seen: Option<(&'a Seen, u8)>,
    /// For a greedy pass: only so many are kept, those with the most to spare.
    pub(super) richest: Option<usize>,
}

/// The work done so far. A node is a board with one axis, so it has two slides and four children.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) nodes: u64,
    pub(super) kept: u64,
    pub(super) looked_up: u64,
    /// The children that each rule dropped.
    pub(super) seen: u64,
    axis: u64,
    mass: u64,
}

impl Tally {
    fn add(&mut self, nodes: usize, kept: usize, needless: usize) {
        self.nodes += nodes as u64;
        self.kept += kept as u64;
        self.axis += needless as u64;
        self.mass += (4 * nodes - kept - needless) as u64;
    }

    /// Tells the probe of the work since `before`, which was all at `depth`.
    pub(super) fn report<P: Probe + ?Sized>(
        self,
        before: Tally,
        depth: usize,
        probe: &mut P,
    ) -> Outcome {
        for _ in before.nodes..self.nodes {
            probe.visit(depth).map_break(|()| Halt::Stopped)?;
            End::BOTH.iter().for_each(|_| probe.slide());
        }
        (before.mass..self.mass).for_each(|_| probe.cut(Cut::Mass));
        (before.axis..self.axis).for_each(|_| probe.cut(Cut::Axis));
        (before.seen..self.seen).for_each(|_| probe.cut(Cut::Seen));
        ControlFlow::Continue(())
    }
}

pub(super) struct Expander {
    layout: Layout,
    batches: Box<dyn Batches>,
    survivors: Survivors,
    /// Children stay in their lanes if they are at least this many.
    enough_to_stay: usize,
    /// The groups that stayed in their lanes, on ever later shelves.
    pub(super) waiting: Vec<Group>,
    pub(super) tally: Tally,
}

impl Expander {
    pub(super) fn new(kernel: Kernel, layout: Layout, tuning: &Tuning) -> Expander {
        let batches = kernel.batches(layout);
        Expander {
            layout,
            enough_to_stay: (tuning.full_enough * batches.lanes()).div_ceil(256),
            batches,
            survivors: Survivors::new(),
            waiting: Vec::new(),
            tally: Tally::default(),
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
            berth: LOADED,
            boards: queue.len() - first,
            tags: queue.split_off(first),
        }
    }

    /// Takes up to `most` boards from the end of `queue`, and moves to `passed` those with a child
    /// that would be kept. One that makes the target has such a child: the target itself is mass.
    pub(super) fn sift(
        &mut self,
        [queue, passed]: [&mut Queue; 2],
        most: usize,
        axis: Axis,
        expiring: Tile,
    ) {
        let first = queue.len().saturating_sub(most);
        self.batches.load(queue, first, LOADED);
        let passing = self.passing(LOADED, axis, expiring, &queue.tags.spare[first..]);
        passed.copy_from(
            queue,
            &Vec::from_iter(passing.iter().map(|&lane| first + usize::from(lane))),
        );
        queue.split_off(first);
    }

    /// The same for a group that stayed in its lanes.
    pub(super) fn sift_in_lanes(&mut self, group: &Group, expiring: Tile, passed: &mut [Queue; 2]) {
        let passing = self.passing(group.berth, group.axis, expiring, &group.tags.spare);
        self.enqueue(group, &passing, passed);
    }

    /// The lanes that have a child that would be kept.
    fn passing(&mut self, berth: Berth, axis: Axis, expiring: Tile, spares: &[i64]) -> Vec<u8> {
        let survivors = &mut self.survivors;
        self.batches.foresee(berth, axis, self.layout.code(expiring), &mut survivors.forecasts);
        survivors.judge(spares, Some(expiring));
        let any_child = survivors.any_child();
        // Those that pass are counted when they are moved.
        let failing = spares.iter().zip(&any_child).map(|(spare, any_child)| spare | !any_child);
        let nodes = failing.clone().filter(|&lane| lane >= 0).count();
        self.tally.add(nodes, 0, survivors.needless(failing));
        lanes_kept(&any_child)
    }

    /// Moves the group that has waited longest from its lanes to a queue.
    pub(super) fn evict_first(&mut self, queues: &mut [Queue; 2]) {
        let group = self.waiting.remove(0);
        self.enqueue(&group, &lanes_kept(&group.tags.spare), queues);
    }

    /// Copies some lanes of a group to the queue of its axis.
    fn enqueue(&mut self, group: &Group, lanes: &[u8], queues: &mut [Queue; 2]) {
        if !lanes.is_empty() {
            let by_axis = Axis::BOTH.map(|axis| if axis == group.axis { lanes } else { &[] });
            self.batches.unload(group.berth, by_axis, queues);
            queues[group.axis as usize]
                .tags
                .copy_from(&group.tags, lanes.iter().map(|&lane| lane.into()));
        }
    }

    /// Moves the group. `queues` are those of the next depth.
    pub(super) fn expand(
        &mut self,
        group: &Group,
        rules: Rules<'_>,
        queues: &mut [Queue; 2],
    ) -> Outcome {
        let shelf =
            1 + self.waiting.last().map_or(0, |last| last.berth.shelf).max(group.berth.shelf);
        let (expiring, survivors) =
            (rules.expiring.map(|tile| self.layout.code(tile)), &mut self.survivors);
        self.batches.play(group.berth, group.axis, expiring, shelf, &mut survivors.forecasts);
        survivors.judge(&group.tags.spare, rules.expiring);
        if let Some(most) = rules.richest {
            survivors.keep_richest(most);
        }
        let counts = kinds().map(|(end, axis)| survivors.count(end, axis));
        let needless = survivors.needless(group.tags.spare.iter().copied());
        self.tally.add(group.boards, counts.iter().sum(), needless);
        if let Some(moves) = survivors.find(group) {
            return ControlFlow::Break(Halt::Reached(moves));
        }

        let lengths = [queues[0].len(), queues[1].len()];
        for (end, counts) in End::BOTH.into_iter().zip(counts.as_chunks::<2>().0) {
            let (berth, depth) = (Berth { shelf, end }, group.depth + 1);
            let mut leaving = [Vec::new(), Vec::new()];
            for (axis, &boards) in Axis::BOTH.into_iter().zip(counts) {
                if rules.seen.is_none() && boards >= self.enough_to_stay {
                    let mut tags = Tags::new(depth);
                    survivors.tag(group, (end, axis), 0..group.tags.spare.len(), &mut tags);
                    self.waiting.push(Group { depth, axis, berth, tags, boards });
                } else if boards > 0 {
                    leaving[axis as usize] = lanes_kept(survivors.spares(end, axis));
                }
            }
            if leaving.iter().any(|lanes| !lanes.is_empty()) {
                self.batches.unload(berth, [&leaving[0], &leaving[1]], queues);
                for (axis, lanes) in Axis::BOTH.into_iter().zip(&leaving) {
                    let lanes = lanes.iter().map(|&lane| usize::from(lane));
                    survivors.tag(group, (end, axis), lanes, &mut queues[axis as usize].tags);
                }
            }
        }
        if let Some((seen, left)) = rules.seen {
            for ((axis, queue), first) in Axis::BOTH.into_iter().zip(queues).zip(lengths) {
                self.tally.looked_up += (queue.len() - first) as u64;
                self.tally.seen += queue.retain(first, |queue, board| {
                    !seen.covers(queue.fingerprint(board, axis), left)
                }) as u64;
            }
        }
        ControlFlow::Continue(())
    }
}
