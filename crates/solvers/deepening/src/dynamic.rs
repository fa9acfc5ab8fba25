//! A probe behind a dynamic call.

use std::ops::ControlFlow;

use maxtile_core::{Cut, Probe, Tile};

/// Makes a `dyn Probe` of any probe, for a search whose nodes cost too much for the call to show.
/// That search is then compiled once, and not for each kind of probe. It tells of no boards.
pub struct Dynamic<'a, P: ?Sized>(pub &'a mut P);

impl<P: Probe + ?Sized> Probe for Dynamic<'_, P> {
    fn begin(&mut self, solver: &'static str, target: Option<Tile>) {
        self.0.begin(solver, target);
    }

    fn visit(&mut self, depth: usize) -> ControlFlow<()> {
        self.0.visit(depth)
    }

    fn slide(&mut self) {
        self.0.slide();
    }

    fn cut(&mut self, reason: Cut) {
        self.0.cut(reason);
    }

    fn improve(&mut self, tile: Tile) {
        self.0.improve(tile);
    }

    fn table(&mut self, bytes: usize) {
        self.0.table(bytes);
    }
}
