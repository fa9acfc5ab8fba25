//! One step of any search: a batch of boards leaves its queue, and their children join the next.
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

use crate::batch::{Batch, MAX_LANES, Outlook};
use crate::kernel::Kernel;
use crate::layout::Layout;
use crate::queue::Queue;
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

/// Which boards to expand, and how to judge their children.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub(super) depth: usize,
    pub(super) axis: Axis,
    /// How many, from the end of the queue.
    pub(super) count: usize,
    /// The tile that the children must merge at once, if any.
    pub(super) expiring: Option<Tile>,
    /// Where to look the children up, if that pays, and their moves left.
    pub(super) seen: Option<(&'a Seen, u8)>,
}

/// The children that a step dropped, for each axis that they were not given.
struct Dropped {
    mass: usize,
    axis: usize,
    seen: usize,
}

pub(super) struct Expander {
    layout: Layout,
    batch: Box<dyn Batch>,
}

impl Expander {
    pub(super) fn new(kernel: Kernel, layout: Layout) -> Expander {
        Expander { layout, batch: kernel.batch(layout) }
    }

    pub(super) fn lanes(&self) -> usize {
        self.batch.lanes()
    }

    /// Takes the step, and tells the probe. A node is a board with one axis, so it has two slides.
    pub(super) fn expand<P: Probe + ?Sized>(
        &mut self,
        step: Step<'_>,
        parents: &mut Queue,
        children: &mut [Queue; 2],
        probe: &mut P,
    ) -> Outcome {
        for _ in 0..step.count {
            probe.visit(step.depth).map_break(|()| Halt::Stopped)?;
            End::BOTH.iter().for_each(|_| probe.slide());
        }
        let Dropped { mass, axis, seen } = self.take(step, parents, children)?;
        for (reason, count) in [(Cut::Mass, mass), (Cut::Axis, axis), (Cut::Seen, seen)] {
            (0..count).for_each(|_| probe.cut(reason));
        }
        ControlFlow::Continue(())
    }

    fn take(
        &mut self,
        step: Step<'_>,
        parents: &mut Queue,
        children: &mut [Queue; 2],
    ) -> ControlFlow<Halt, Dropped> {
        let first = parents.len() - step.count;
        let expiring = step.expiring.map(|tile| self.layout.code(tile));
        let outlooks = &self.batch.play(parents, first, step.axis, expiring)[..step.count];
        if let Some(lane) = outlooks.iter().position(|outlook| outlook.reached()) {
            let mut route = parents.route_of(first + lane);
            route.push(0);
            route[step.depth / MOVES_PER_WORD] |= route::step(step.depth, step.axis, End::Low);
            return ControlFlow::Break(Halt::Reached(route::directions(&route, step.depth + 1)));
        }

        let verdict = Verdict::new(outlooks, &parents.spare[first..], step.expiring);
        let mut dropped = verdict.dropped(outlooks);
        let waiting = [children[0].len(), children[1].len()];
        for end in End::BOTH {
            let lanes = Axis::BOTH.map(|axis| verdict.lanes(end, axis));
            for (axis, queue) in Axis::BOTH.into_iter().zip(&mut *children) {
                let (lanes, unit) = (lanes[axis as usize], step.expiring.map_or(0, Tile::value));
                queue.spare.extend(lanes.iter().map(|&lane| usize::from(lane)).map(|lane| {
                    parents.spare[first + lane] - u64::from(outlooks[lane].losses(end, axis)) * unit
                }));
                extend_routes(step, end, parents, lanes, queue);
            }
            if lanes.iter().any(|lanes| !lanes.is_empty()) {
                self.batch.unload(end, lanes, children);
            }
        }
        parents.truncate(first);
        if let Some((seen, left)) = step.seen {
            for (axis, queue) in Axis::BOTH.into_iter().zip(children) {
                dropped.seen += queue.retain(waiting[axis as usize], |queue, board| {
                    !seen.covers(queue.fingerprint(board, axis), left)
                });
            }
        }
        ControlFlow::Continue(dropped)
    }
}

/// For each end and axis: the lanes whose child may wait for it.
struct Verdict {
    lanes: [[[u8; MAX_LANES]; 2]; 2],
    counts: [[usize; 2]; 2],
}

impl Verdict {
    fn new(outlooks: &[Outlook], spares: &[u64], expiring: Option<Tile>) -> Verdict {
        let (mut lanes, mut counts) = ([[[0; MAX_LANES]; 2]; 2], [[0; 2]; 2]);
        let exponent = expiring.map_or(0, |tile| tile.rank() - 1);
        for (lane, (outlook, spare)) in outlooks.iter().zip(spares).enumerate() {
            let affordable = (spare >> exponent).min(u64::from(Outlook::NEEDLESS) - 1) as u16;
            for end in End::BOTH {
                for axis in Axis::BOTH {
                    // The next lane overwrites one that is not kept: a branch would be unpredictable.
                    let count = &mut counts[end as usize][axis as usize];
                    lanes[end as usize][axis as usize][*count % MAX_LANES] = lane as u8;
                    *count += usize::from(outlook.losses(end, axis) <= affordable);
                }
            }
        }
        Verdict { lanes, counts }
    }

    fn lanes(&self, end: End, axis: Axis) -> &[u8] {
        &self.lanes[end as usize][axis as usize][..self.counts[end as usize][axis as usize]]
    }

    fn dropped(&self, outlooks: &[Outlook]) -> Dropped {
        let axis = outlooks.iter().map(|outlook| outlook.needless()).sum();
        let kept: usize = self.counts.as_flattened().iter().sum();
        Dropped { mass: 4 * outlooks.len() - kept - axis, axis, seen: 0 }
    }
}

/// Gives the children in `lanes` their parents' routes, with this move added.
fn extend_routes(step: Step<'_>, end: End, parents: &Queue, lanes: &[u8], queue: &mut Queue) {
    let first = parents.len() - step.count;
    for (word, column) in queue.route.iter_mut().enumerate() {
        let is_last = word == step.depth / MOVES_PER_WORD;
        let added = if is_last { route::step(step.depth, step.axis, end) } else { 0 };
        match parents.route.get(word) {
            Some(routes) => {
                column.extend(lanes.iter().map(|&lane| routes[first + usize::from(lane)] | added));
            }
            None => column.resize(column.len() + lanes.len(), added),
        }
    }
}
