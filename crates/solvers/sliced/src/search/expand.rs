//! One step of any search: a batch of boards is moved, and the children that are worth it wait for
//! their own next move. If nearly all are, they stay in their lanes. Otherwise they join a queue.
//!
//! **Mass.** With `left` moves to go, only tiles of at least `target / 2^left` can be part of the
//! target, and they must sum to it. What they have beyond it is *spare*. The smallest of them are
//! *expiring*: those that the next move leaves unmerged are lost. A child waits for an axis only
//! if its spare covers that loss. With 16 to spare and 8s expiring, it may leave two of them.
//!
//! **Axis.** A child does not wait for moves that give nothing new: see [`NEEDLESS`](crate::batch::Forecast::NEEDLESS).
//!
//! **Seen.** A board that has waited for the same axis before, with at least as many moves left, is
//! searched from there.

use std::ops::ControlFlow;

use maxtile_core::Tile;
use maxtile_deepening::{Halt, Outcome, Seen, Tuning};

use super::sieve::Sieve;
use super::survivors::{Group, Survivors, count_in_use, kinds, lanes_in_use, needless};
use super::tally::Tally;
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

/// What a group's move towards one end has given.
struct Children {
    berth: Berth,
    /// How many of them wait for each axis.
    counts: [usize; 2],
    /// Whether anything but a queue is open to them.
    may_stay: bool,
}

pub(super) struct Expander {
    layout: Layout,
    batches: Box<dyn Batches>,
    survivors: Survivors,
    /// Children stay in their lanes if they are at least this many.
    enough_to_stay: usize,
    /// The same for being sifted in their lanes, and not after a wait in a queue.
    enough_to_sift: usize,
    /// The groups that stayed in their lanes, on ever later shelves.
    pub(super) waiting: Vec<Group>,
    pub(super) tally: Tally,
    /// The work of sifting children in their lanes, which belongs to the next depth.
    pub(super) ahead: Tally,
}

impl Expander {
    pub(super) fn new(kernel: Kernel, layout: Layout, tuning: &Tuning) -> Expander {
        let batches = kernel.batches(layout);
        Expander {
            layout,
            enough_to_stay: (tuning.full_enough * batches.lanes()).div_ceil(256),
            enough_to_sift: (tuning.sifting.full_enough * batches.lanes()).div_ceil(256),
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
            berth: LOADED,
            boards: queue.len() - first,
            tags: queue.split_off(first),
        }
    }

    /// Takes up to `most` boards from the end of `queue`, and moves to `passed` those that pass the sieve.
    pub(super) fn sift(
        &mut self,
        [queue, passed]: [&mut Queue; 2],
        most: usize,
        axis: Axis,
        sieve: Sieve,
    ) {
        let first = queue.len().saturating_sub(most);
        self.batches.load(queue, first, LOADED);
        let spares = &queue.tags.spare[first..];
        let passing = sieve.passing(&mut *self.batches, (LOADED, axis), spares, &mut self.tally);
        passed.copy_from(
            queue,
            &Vec::from_iter(passing.iter().map(|&lane| first + usize::from(lane))),
        );
        queue.split_off(first);
    }

    /// Moves the group that has waited longest from its lanes to the queue of its axis.
    pub(super) fn evict_first(&mut self, queues: &mut [Queue; 2]) {
        let group = self.waiting.remove(0);
        let (lanes, queue) = (lanes_in_use(&group.tags.spare), &mut queues[group.axis as usize]);
        self.batches.unload(group.berth, &mut [(&lanes, queue)]);
        queue.tags.copy_from(&group.tags, lanes.iter().map(|&lane| lane.into()));
    }

    /// Moves the group. `fresh` are the queues of the next depth. If that is sifted, `sifting` has
    /// its sieve, and the queues for the children that pass.
    pub(super) fn expand(
        &mut self,
        group: &Group,
        rules: Rules<'_>,
        fresh: &mut [Queue; 2],
        mut sifting: Option<(Sieve, &mut [Queue; 2])>,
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
        let counts = kinds().map(|(end, axis)| count_in_use(survivors.spares(end, axis)));
        self.tally.add(
            group.boards,
            counts.iter().sum(),
            needless(&group.tags.spare, &survivors.forecasts),
        );
        if let Some(moves) = survivors.find(group) {
            return ControlFlow::Break(Halt::Reached(moves));
        }

        let lengths = [fresh[0].len(), fresh[1].len()];
        for (end, &counts) in End::BOTH.into_iter().zip(counts.as_chunks().0) {
            let children =
                Children { berth: Berth { shelf, end }, counts, may_stay: rules.seen.is_none() };
            self.place(group, children, fresh, sifting.as_mut());
        }
        if let Some((seen, left)) = rules.seen {
            for ((axis, queue), first) in Axis::BOTH.into_iter().zip(fresh).zip(lengths) {
                self.tally.looked_up += (queue.len() - first) as u64;
                self.tally.seen += queue.retain(first, |queue, board| {
                    !seen.covers(queue.fingerprint(board, axis), left)
                }) as u64;
            }
        }
        ControlFlow::Continue(())
    }

    /// Lets the children wait for each axis. Many are sifted in their lanes or stay there, and few join a queue.
    fn place(
        &mut self,
        group: &Group,
        Children { berth, counts, may_stay }: Children,
        fresh: &mut [Queue; 2],
        sifting: Option<&mut (Sieve, &mut [Queue; 2])>,
    ) {
        let (end, depth) = (berth.end, group.depth + 1);
        let (mut leaving, mut queues) = ([Vec::new(), Vec::new()], fresh.each_mut());
        let sieves = match sifting {
            Some((sieve, passed)) => passed.each_mut().map(|passed| Some((*sieve, passed))),
            None => [None, None],
        };
        for ((axis, boards), sieve) in Axis::BOTH.into_iter().zip(counts).zip(sieves) {
            let (index, spares) = (axis as usize, self.survivors.spares(end, axis));
            match sieve {
                _ if boards == 0 => {}
                Some((sieve, passed)) if may_stay && boards >= self.enough_to_sift => {
                    let batches = &mut *self.batches;
                    leaving[index] = sieve.passing(batches, (berth, axis), spares, &mut self.ahead);
                    queues[index] = passed;
                }
                None if may_stay && boards >= self.enough_to_stay => {
                    let mut tags = Tags::new(depth);
                    self.survivors.tag(group, (end, axis), 0..spares.len(), &mut tags);
                    self.waiting.push(Group { depth, axis, berth, tags, boards });
                }
                _ => leaving[index] = lanes_in_use(spares),
            }
        }
        // One transposition serves both axes.
        if leaving.iter().any(|lanes| !lanes.is_empty()) {
            let [along, across] = &mut queues;
            self.batches.unload(berth, &mut [(&leaving[0], along), (&leaving[1], across)]);
            for (axis, lanes) in Axis::BOTH.into_iter().zip(&leaving) {
                let lanes = lanes.iter().map(|&lane| usize::from(lane));
                self.survivors.tag(group, (end, axis), lanes, &mut queues[axis as usize].tags);
            }
        }
    }
}
