//! The probe that cuts a search short. It counts nodes and not time, so a seed gives one result.

use std::ops::ControlFlow;

use maxtile_core::{Probe, Stop, Tile};

pub(super) struct NodeLimit<'a> {
    pub(super) most: u64,
    /// It also stops a search that has made this tile.
    pub(super) enough: Option<Tile>,
    /// Or that is this many moves deep.
    pub(super) deepest: usize,
    pub(super) stop: Stop<'a>,
    /// A small search would be over before its other threads got a core, so it yields now and then.
    pub(super) shares_its_core: bool,
    pub(super) nodes: u64,
    pub(super) has_stopped: bool,
}

impl NodeLimit<'_> {
    pub(super) fn new(most: u64) -> Self {
        NodeLimit {
            most,
            enough: None,
            deepest: usize::MAX,
            stop: &|| false,
            shares_its_core: false,
            nodes: 0,
            has_stopped: false,
        }
    }

    fn flow(&self) -> ControlFlow<()> {
        if self.has_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Probe for NodeLimit<'_> {
    fn visit(&mut self, depth: usize) -> ControlFlow<()> {
        self.nodes += 1;
        self.has_stopped |= self.nodes > self.most || depth > self.deepest;
        if self.shares_its_core && self.nodes.is_power_of_two() {
            std::thread::yield_now();
        }
        if self.nodes.is_multiple_of(1024) { self.wait() } else { self.flow() }
    }

    fn wait(&mut self) -> ControlFlow<()> {
        self.has_stopped |= (self.stop)();
        self.flow()
    }

    fn improve(&mut self, tile: Tile) {
        self.has_stopped |= self.enough.is_some_and(|enough| tile >= enough);
    }
}
