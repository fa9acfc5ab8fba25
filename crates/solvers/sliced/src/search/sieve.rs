//! *Sifting*: a cheap test of which boards are worth moving in full, for the depths at which nearly
//! all children fail the mass bound.
//!
//! The test slides a *sketch*, with two bits for a cell: whether it has a tile, and whether that has
//! the value which must merge next. If that is 16, the child `16 2 16` is sketched as `16 x 16`. The
//! bound counts only unmerged 16s, and finds as many in the sketch as in the child. So a board is
//! dropped only if all its children would be. That never hits a board that makes the target, since
//! a child that holds the target passes the bound.

use maxtile_core::Tile;

use super::survivors::{count_in_use, lanes_kept, needless};
use super::tally::Tally;
use crate::batch::{Batches, Berth, Forecast, MAX_LANES};
use crate::layout::Layout;
use crate::route::Axis;

/// For the boards of one depth.
#[derive(Clone, Copy)]
pub(super) struct Sieve {
    /// The tile that their children must merge at once, as a code and as a power of two.
    code: u8,
    exponent: u32,
}

impl Sieve {
    pub(super) fn new(layout: Layout, expiring: Tile) -> Sieve {
        Sieve { code: layout.code(expiring), exponent: expiring.value().ilog2() }
    }

    /// The lanes whose move on `axis` gives a child that would be kept. The others are counted in
    /// `tally`. Those that pass are counted when they are moved.
    pub(super) fn passing(
        self,
        batches: &mut dyn Batches,
        (berth, axis): (Berth, Axis),
        spares: &[i64],
        tally: &mut Tally,
    ) -> Vec<u8> {
        let mut forecasts = [0; MAX_LANES];
        batches.foresee(berth, axis, self.code, &mut forecasts);
        let passes = |(&spare, &word): (&i64, &u64)| Forecast(word).affords(spare >> self.exponent);
        let lanes = lanes_kept(spares.iter().zip(&forecasts).map(passes));
        lanes.iter().for_each(|&lane| forecasts[usize::from(lane)] = 0);
        tally.add(count_in_use(spares) - lanes.len(), 0, needless(spares, &forecasts));
        lanes
    }
}
