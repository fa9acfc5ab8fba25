//! One step of any search: a batch of boards is moved, and the children that are worth it wait for
//! their own next move. If nearly all are, they stay in their lanes. Otherwise they join a queue.
//!
//! **Mass.** With `left` moves to go, only tiles of at least `target / 2^left` can be part of the
//! target, and they must sum to it. What they have beyond it is *spare*. The smallest of them are
//! *expiring*: those that the next move leaves unmerged are lost. A child waits for an axis only
//! if its spare covers that loss.
//!
//! **Axis.** A child does not wait for moves that give nothing new: see [`Forecast::NEEDLESS`].
//!
//! **Seen.** A board that has waited for the same axis before, with at least as many moves left, is
//! searched from there.

use std::ops::ControlFlow;

use maxtile_climb::{Halt, Outcome, Seen, Tuning};
use maxtile_core::{Cut, Probe, Tile};

use super::survivors::{Group, Survivors, affordable};
use crate::batch::{Batches, Berth, Forecast};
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
            survivors: Survivors::BLANK,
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
        let lanes = (0..queue.len() - first).map(|lane| lane as u8).collect();
        Group { depth, axis, berth: LOADED, lanes, tags: queue.split_off(first) }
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
        let (first, forecasts) = (queue.len().saturating_sub(most), &mut self.survivors.forecasts);
        self.batches.load(queue, first, LOADED);
        self.batches.foresee(LOADED, axis, self.layout.code(expiring), forecasts);
        let (mut passing, mut needless) = (Vec::with_capacity(most), 0);
        for (board, (&spare, &forecast)) in
            (first..).zip(queue.tags.spare[first..].iter().zip(&*forecasts))
        {
            if Forecast(forecast).least_losses() <= affordable(spare, expiring.value()) {
                passing.push(board);
            } else {
                needless += Forecast(forecast).needless();
            }
        }
        self.tally.add(queue.len() - first - passing.len(), 0, needless);
        passed.copy_from(queue, &passing);
        queue.split_off(first);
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
        let (kept, needless) = survivors.sort(group, rules.expiring);
        self.tally.add(group.lanes.len(), kept, needless);
        if let Some(moves) = survivors.find(group) {
            return ControlFlow::Break(Halt::Reached(moves));
        }

        let lengths = [queues[0].len(), queues[1].len()];
        for end in End::BOTH {
            let (berth, depth) = (Berth { shelf, end }, group.depth + 1);
            let mut lanes = Axis::BOTH.map(|axis| survivors.lanes(group, end, axis));
            for (axis, lanes) in Axis::BOTH.into_iter().zip(&mut lanes) {
                if rules.seen.is_none() && lanes.len() >= self.enough_to_stay {
                    let mut tags = Tags::new(depth);
                    survivors.tag(group, end, axis, &mut tags);
                    self.waiting.push(Group {
                        depth,
                        axis,
                        berth,
                        lanes: std::mem::take(lanes),
                        tags,
                    });
                }
            }
            if lanes.iter().any(|lanes| !lanes.is_empty()) {
                self.batches.unload(berth, [&lanes[0], &lanes[1]], queues);
            }
            for axis in Axis::BOTH.into_iter().filter(|&axis| !lanes[axis as usize].is_empty()) {
                survivors.tag(group, end, axis, &mut queues[axis as usize].tags);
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
