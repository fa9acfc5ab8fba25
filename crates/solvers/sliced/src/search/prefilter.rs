//! A cheap test of which boards are worth moving in full, for the depths at which nearly all children
//! fail the mass bound.
//!
//! It slides a *two-bit projection* of the board: whether a cell has a tile, and whether that has
//! the value which must merge next. If that is 16, the child `16 2 16` is projected to `16 x 16`. The
//! bound counts only unmerged 16s, and finds as many in the projection as in the child. So a board is
//! dropped only if all its children would be. That never hits a board that makes the target, since
//! a child that holds the target passes the bound.

use maxtile_core::Tile;
use maxtile_deepening::Axis;

use super::survivors::needless;
use super::tally::Tally;
use crate::batch::{Batches, BufferId, ChildLosses, MAX_LANES};
use crate::layout::Layout;
use crate::slack::{Slack, count_kept, lanes_where};

/// For the boards of one depth.
#[derive(Clone, Copy)]
pub(super) struct Prefilter {
    /// The tile that their children must merge at once, as a code and as a power of two.
    code: u8,
    exponent: u32,
}

impl Prefilter {
    pub(super) fn new(layout: Layout, expiring: Tile) -> Prefilter {
        Prefilter { code: layout.code(expiring), exponent: expiring.value().ilog2() }
    }

    /// The lanes whose move on `axis` gives a child that would be kept. The others are counted in
    /// `tally`. Those that pass are counted when they are moved.
    pub(super) fn passing(
        self,
        batches: &mut dyn Batches,
        (buffer, axis): (BufferId, Axis),
        slacks: &[Slack],
        tally: &mut Tally,
    ) -> Vec<u8> {
        let mut losses = [0; MAX_LANES];
        batches.look_ahead(buffer, axis, self.code, &mut losses);
        let passes =
            |(&slack, &word): (&Slack, &u64)| ChildLosses(word).affords(slack.0 >> self.exponent);
        let lanes = lanes_where(slacks.iter().zip(&losses).map(passes));
        lanes.iter().for_each(|&lane| losses[usize::from(lane)] = 0);
        tally.add(count_kept(slacks) - lanes.len(), 0, needless(slacks, &losses));
        lanes
    }
}
