//! Sorts the children of a batch by the mass bound, and gives those that pass their tags.

use maxtile_core::{Direction, Tile};

use crate::batch::{Berth, Forecast, Forecasts, MAX_LANES};
use crate::queue::Tags;
use crate::route::{self, Axis, End, MOVES_PER_WORD};

/// Boards in the lanes of a batch, about to move on one axis.
pub(super) struct Group {
    pub(super) depth: usize,
    pub(super) axis: Axis,
    pub(super) berth: Berth,
    /// One lane, and one entry of the tags, for each board.
    pub(super) lanes: Vec<u8>,
    pub(super) tags: Tags,
}

/// Which children of a group may wait for which axis.
pub(super) struct Survivors {
    pub(super) forecasts: Forecasts,
    /// For each end and axis: the places of those children's parents in the group.
    kept: [[[u8; MAX_LANES]; 2]; 2],
    counts: [[usize; 2]; 2],
    /// The value of an expiring tile. Where none expires, none is counted as lost.
    unit: u64,
}

/// How many tiles of the value `unit` a board with this spare may lose. It is below `NEEDLESS`.
pub(super) fn affordable(spare: u64, unit: u64) -> u16 {
    (spare >> unit.trailing_zeros()).min(u64::from(Forecast::NEEDLESS) - 1) as u16
}

impl Survivors {
    pub(super) const BLANK: Survivors = Survivors {
        forecasts: [0; MAX_LANES],
        kept: [[[0; MAX_LANES]; 2]; 2],
        counts: [[0; 2]; 2],
        unit: 0,
    };

    /// The moves that make the target, if the forecasts show any.
    pub(super) fn find(&self, group: &Group) -> Option<Vec<Direction>> {
        // One quick look at all lanes nearly always says no.
        if !Forecast(self.forecasts.iter().fold(0, |all, word| all | word)).reached() {
            return None;
        }
        let board = group
            .lanes
            .iter()
            .position(|&lane| Forecast(self.forecasts[usize::from(lane)]).reached())?;
        let mut route = group.tags.route_of(board);
        route.push(0);
        route[group.depth / MOVES_PER_WORD] |= route::step(group.depth, group.axis, End::Low);
        Some(route::directions(&route, group.depth + 1))
    }

    /// Sorts by the forecasts, and says how many children are kept, and how many are needless.
    pub(super) fn sort(&mut self, group: &Group, expiring: Option<Tile>) -> (usize, usize) {
        let (mut counts, mut needless, unit) = ([[0; 2]; 2], 0, expiring.map_or(1, Tile::value));
        for (index, (&lane, &spare)) in group.lanes.iter().zip(&group.tags.spare).enumerate() {
            let (forecast, affordable) =
                (Forecast(self.forecasts[usize::from(lane)]), affordable(spare, unit));
            needless += forecast.needless();
            for end in End::BOTH {
                for axis in Axis::BOTH {
                    // The next board overwrites one that is not kept: a branch would be unpredictable.
                    let count = &mut counts[end as usize][axis as usize];
                    self.kept[end as usize][axis as usize][*count % MAX_LANES] = index as u8;
                    *count += usize::from(forecast.losses(end, axis) <= affordable);
                }
            }
        }
        (self.counts, self.unit) = (counts, unit);
        (counts.as_flattened().iter().sum(), needless)
    }

    /// The lanes of the children that are kept.
    pub(super) fn lanes(&self, group: &Group, end: End, axis: Axis) -> Vec<u8> {
        self.parents(end, axis).map(|parent| group.lanes[parent]).collect()
    }

    /// Appends their tags: their parents', less the loss and with the move.
    pub(super) fn tag(&self, group: &Group, end: End, axis: Axis, tags: &mut Tags) {
        let (lanes, spare) = (&group.lanes[..], &group.tags.spare[..]);
        tags.spare.extend(self.parents(end, axis).map(|parent| {
            let losses = Forecast(self.forecasts[usize::from(lanes[parent])]).losses(end, axis);
            spare[parent] - u64::from(losses) * self.unit
        }));
        for (word, column) in tags.route.iter_mut().enumerate() {
            let is_last = word == group.depth / MOVES_PER_WORD;
            let added = if is_last { route::step(group.depth, group.axis, end) } else { 0 };
            match group.tags.route.get(word).map(Vec::as_slice) {
                Some(route) => {
                    column.extend(self.parents(end, axis).map(|parent| route[parent] | added))
                }
                None => column.extend(self.parents(end, axis).map(|_| added)),
            }
        }
    }

    fn parents(&self, end: End, axis: Axis) -> impl Iterator<Item = usize> {
        let (end, axis) = (end as usize, axis as usize);
        self.kept[end][axis][..self.counts[end][axis]].iter().map(|&index| usize::from(index))
    }
}
