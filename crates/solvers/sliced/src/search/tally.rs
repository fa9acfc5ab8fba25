//! Counts the work of whole batches, and tells the probe of it.

use std::ops::ControlFlow;

use maxtile_core::{Cut, Probe};
use maxtile_deepening::{End, Flow, Outcome};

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
    pub(super) fn add(&mut self, nodes: usize, kept: usize, needless: usize) {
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
    ) -> Flow {
        for _ in before.nodes..self.nodes {
            probe.visit(depth).map_break(|()| Outcome::Cancelled)?;
            End::BOTH.iter().for_each(|_| probe.slide());
        }
        (before.mass..self.mass).for_each(|_| probe.cut(Cut::Mass));
        (before.axis..self.axis).for_each(|_| probe.cut(Cut::Axis));
        (before.seen..self.seen).for_each(|_| probe.cut(Cut::Seen));
        ControlFlow::Continue(())
    }
}
