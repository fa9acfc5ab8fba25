//! One step of any search: a batch of boards is moved, and the children that are worth it wait for
//! their own next move. If nearly all are, they stay in their lanes. Otherwise they join a queue.
//!
//! **Mass.** With `left` moves to go, only tiles of at least `target / 2^left` can be part of the
//! target, and they must sum to it. What they have beyond it is *spare*. The smallest of them are
//! *expiring*: those that the next move leaves unmerged are lost. A child waits for an axis only
//! if its spare covers that loss.
//!
//! **Axis.** A child does not wait for moves that give nothing new: see [`Outlook::NEEDLESS`].
//!
//! **Seen.** A board that has waited for the same axis before, with at least as many moves left, is
//! searched from there.

use std::ops::ControlFlow;

use maxtile_core::{Cut, Direction, Probe, Tile};
use maxtile_seen::Seen;

use crate::batch::{Batches, MAX_LANES, Outlook, Outlooks, Place};
use crate::kernel::Kernel;
use crate::layout::Layout;
use crate::queue::{Queue, Tags};
use crate::route::{self, Axis, End, MOVES_PER_WORD};

/// Why a search for one target ended before it had tried everything.
#[doc(hidden)]
pub enum Halt {
    /// These moves make the target.
    Reached(Vec<Direction>),
    /// It used up its nodes or its memory.
    Spent,
    /// The probe stopped it.
    Stopped,
}

/// `Continue` means that the target is not reached.
#[doc(hidden)]
pub type Outcome = ControlFlow<Halt>;

/// Children stay in their lanes if they fill this many sixteenths of them.
const FULL_ENOUGH: usize = 11;

/// Boards in the lanes of a batch, about to move on one axis.
pub(super) struct Group {
    pub(super) depth: usize,
    axis: Axis,
    place: Place,
    /// One lane, and one entry of the tags, for each board.
    lanes: Vec<u8>,
    tags: Tags,
}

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
    pub(super) looked_up: usize,
    /// The children that each rule dropped.
    pub(super) seen: usize,
    axis: usize,
    mass: usize,
}

pub(super) struct Expander {
    layout: Layout,
    batches: Box<dyn Batches>,
    /// The groups that stayed in their lanes, on ever later shelves.
    pub(super) waiting: Vec<Group>,
    pub(super) tally: Tally,
}

impl Expander {
    pub(super) fn new(kernel: Kernel, layout: Layout) -> Expander {
        Expander {
            layout,
            batches: kernel.batches(layout),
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
        let (count, place) = (queue.len().min(most), Place { shelf: 0, end: End::Low });
        let first = queue.len() - count;
        self.batches.load(queue, first, place);
        let lanes = (0..count).map(|lane| lane as u8).collect();
        Group { depth, axis, place, lanes, tags: queue.split_off(first) }
    }

    /// Moves the group, and tells the probe. `queues` are those of the next depth.
    pub(super) fn expand<P: Probe + ?Sized>(
        &mut self,
        group: &Group,
        rules: Rules<'_>,
        queues: &mut [Queue; 2],
        probe: &mut P,
    ) -> Outcome {
        for _ in &group.lanes {
            probe.visit(group.depth).map_break(|()| Halt::Stopped)?;
            End::BOTH.iter().for_each(|_| probe.slide());
        }
        let before = self.tally;
        self.play(group, rules, queues)?;
        (before.mass..self.tally.mass).for_each(|_| probe.cut(Cut::Mass));
        (before.axis..self.tally.axis).for_each(|_| probe.cut(Cut::Axis));
        (before.seen..self.tally.seen).for_each(|_| probe.cut(Cut::Seen));
        ControlFlow::Continue(())
    }

    fn play(&mut self, group: &Group, rules: Rules<'_>, queues: &mut [Queue; 2]) -> Outcome {
        let shelf =
            1 + self.waiting.last().map_or(0, |last| last.place.shelf).max(group.place.shelf);
        let expiring = rules.expiring.map(|tile| self.layout.code(tile));
        let outlooks = self.batches.play(group.place, group.axis, expiring, shelf);
        let verdict = Verdict::new(group, &outlooks, rules.expiring).map_break(Halt::Reached)?;
        self.tally.nodes += group.lanes.len() as u64;
        self.tally.axis += verdict.needless;
        self.tally.mass += verdict.short_of_mass();

        let lengths = [queues[0].len(), queues[1].len()];
        for end in End::BOTH {
            let (place, depth) = (Place { shelf, end }, group.depth + 1);
            let mut lanes = Axis::BOTH.map(|axis| verdict.lanes(end, axis));
            for (axis, lanes) in Axis::BOTH.into_iter().zip(&mut lanes) {
                if rules.seen.is_none() && 16 * lanes.len() >= FULL_ENOUGH * self.lanes() {
                    let mut tags = Tags::new(depth);
                    verdict.tag(end, axis, &mut tags);
                    self.waiting.push(Group {
                        depth,
                        axis,
                        place,
                        lanes: std::mem::take(lanes),
                        tags,
                    });
                }
            }
            if lanes.iter().any(|lanes| !lanes.is_empty()) {
                self.batches.unload(place, [&lanes[0], &lanes[1]], queues);
            }
            for axis in Axis::BOTH.into_iter().filter(|&axis| !lanes[axis as usize].is_empty()) {
                verdict.tag(end, axis, &mut queues[axis as usize].tags);
            }
        }
        if let Some((seen, left)) = rules.seen {
            for ((axis, queue), first) in Axis::BOTH.into_iter().zip(queues).zip(lengths) {
                self.tally.looked_up += queue.len() - first;
                self.tally.seen += queue.retain(first, |queue, board| {
                    !seen.covers(queue.fingerprint(board, axis), left)
                });
            }
        }
        ControlFlow::Continue(())
    }
}

/// Which children of a group may wait for which axis.
struct Verdict<'a> {
    group: &'a Group,
    outlooks: &'a Outlooks,
    /// The value of an expiring tile. Where none expires, none is counted as lost.
    unit: u64,
    /// For each end and axis: the places of those children's parents in the group.
    kept: [[[u8; MAX_LANES]; 2]; 2],
    counts: [[usize; 2]; 2],
    needless: usize,
}

impl<'a> Verdict<'a> {
    /// `Break` with the moves, if a child has the target.
    fn new(
        group: &'a Group,
        outlooks: &'a Outlooks,
        expiring: Option<Tile>,
    ) -> ControlFlow<Vec<Direction>, Self> {
        let (mut kept, mut counts, mut needless) = ([[[0; MAX_LANES]; 2]; 2], [[0; 2]; 2], 0);
        let unit = expiring.map_or(1, Tile::value);
        for (index, (&lane, spare)) in group.lanes.iter().zip(&group.tags.spare).enumerate() {
            let outlook = outlooks[usize::from(lane)];
            if outlook.reached() {
                let mut route = group.tags.route_of(index);
                route.push(0);
                route[group.depth / MOVES_PER_WORD] |=
                    route::step(group.depth, group.axis, End::Low);
                return ControlFlow::Break(route::directions(&route, group.depth + 1));
            }
            needless += outlook.needless();
            let affordable =
                (spare >> unit.trailing_zeros()).min(u64::from(Outlook::NEEDLESS) - 1) as u16;
            for end in End::BOTH {
                for axis in Axis::BOTH {
                    // The next board overwrites one that is not kept: a branch would be unpredictable.
                    let count = &mut counts[end as usize][axis as usize];
                    kept[end as usize][axis as usize][*count % MAX_LANES] = index as u8;
                    *count += usize::from(outlook.losses(end, axis) <= affordable);
                }
            }
        }
        ControlFlow::Continue(Verdict { group, outlooks, unit, kept, counts, needless })
    }

    fn short_of_mass(&self) -> usize {
        4 * self.group.lanes.len()
            - self.counts.as_flattened().iter().sum::<usize>()
            - self.needless
    }

    fn parents(&self, end: End, axis: Axis) -> impl Iterator<Item = usize> {
        let (end, axis) = (end as usize, axis as usize);
        self.kept[end][axis][..self.counts[end][axis]].iter().map(|&index| usize::from(index))
    }

    fn lanes(&self, end: End, axis: Axis) -> Vec<u8> {
        self.parents(end, axis).map(|parent| self.group.lanes[parent]).collect()
    }

    /// Appends the children's tags: their parents', less the loss and with the move.
    fn tag(&self, end: End, axis: Axis, tags: &mut Tags) {
        let Group { depth, lanes, tags: Tags { spare, route }, .. } = self.group;
        tags.spare.extend(self.parents(end, axis).map(|parent| {
            let losses = self.outlooks[usize::from(lanes[parent])].losses(end, axis);
            spare[parent] - u64::from(losses) * self.unit
        }));
        for (word, column) in tags.route.iter_mut().enumerate() {
            let is_last = word == depth / MOVES_PER_WORD;
            let added = if is_last { route::step(*depth, self.group.axis, end) } else { 0 };
            match route.get(word) {
                Some(route) => {
                    column.extend(self.parents(end, axis).map(|parent| route[parent] | added))
                }
                None => column.extend(self.parents(end, axis).map(|_| added)),
            }
        }
    }
}
