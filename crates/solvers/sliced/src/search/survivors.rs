//! Judges the children of a batch by the mass bound, and notes each one's spare and moves so far.
//!
//! A child that is dropped gets a spare below 0, which later moves only lower. So it can be left in
//! its lane, and all lanes go through the same arithmetic.

use maxtile_core::{Direction, Tile};

use crate::batch::{Berth, Forecast, Forecasts, MAX_LANES};
use crate::queue::Tags;
use crate::route::{self, Axis, End, MOVES_PER_WORD};

/// More than any board has to spare, and too little to overflow in 255 moves.
const UNAFFORDABLE: i64 = 1 << 50;

/// Boards in the lanes of a batch, about to move on one axis.
pub(super) struct Group {
    pub(super) depth: usize,
    pub(super) axis: Axis,
    pub(super) berth: Berth,
    /// An entry for each lane that is in use.
    pub(super) tags: Tags,
    /// How many of those are not dropped.
    pub(super) boards: usize,
}

/// Which children of a group may wait for which axis.
pub(super) struct Survivors {
    pub(super) forecasts: Forecasts,
    /// For each end, axis and lane: what that child has to spare after a move on that axis.
    spares: [[Vec<i64>; 2]; 2],
}

/// The lanes for which `is_kept` says so.
#[inline]
pub(super) fn lanes_kept(is_kept: impl Iterator<Item = bool>) -> Vec<u8> {
    let (mut lanes, mut count) = ([0; MAX_LANES], 0);
    for (lane, is_kept) in is_kept.enumerate() {
        // The next lane overwrites one that is not kept: a branch would be unpredictable.
        lanes[count % MAX_LANES] = lane as u8;
        count += usize::from(is_kept);
    }
    lanes[..count].to_vec()
}

/// The lanes whose spare is not below 0.
pub(super) fn lanes_in_use(spares: &[i64]) -> Vec<u8> {
    lanes_kept(spares.iter().map(|&spare| spare >= 0))
}

pub(super) fn count_in_use(spares: &[i64]) -> usize {
    spares.iter().map(|spare| (!spare as u64 >> 63) as usize).sum()
}

/// How many children of the lanes in use the axis rule drops.
pub(super) fn needless(spares: &[i64], forecasts: &Forecasts) -> usize {
    let lanes = spares.iter().zip(forecasts);
    lanes.map(|(&spare, &word)| Forecast(word).needless() & !(spare >> 63) as usize).sum()
}

impl Survivors {
    pub(super) fn new() -> Survivors {
        Survivors { forecasts: [0; MAX_LANES], spares: Default::default() }
    }

    /// The moves that make the target, if the forecasts show any.
    pub(super) fn find(&self, group: &Group) -> Option<Vec<Direction>> {
        // One quick look at all lanes nearly always says no.
        if !Forecast(self.forecasts.iter().fold(0, |all, word| all | word)).reached() {
            return None;
        }
        let mut lanes = lanes_in_use(&group.tags.spare).into_iter().map(usize::from);
        let mut route =
            group.tags.route_of(lanes.find(|&lane| Forecast(self.forecasts[lane]).reached())?);
        route.push(0);
        route[group.depth / MOVES_PER_WORD] |= route::step(group.depth, group.axis, End::Low);
        Some(route::directions(&route, group.depth + 1))
    }

    /// Takes each child's loss from the spare of its parent. Where none expires, none is lost.
    pub(super) fn judge(&mut self, parents: &[i64], expiring: Option<Tile>) {
        let exponent = expiring.map_or(0, |tile| tile.value().ilog2());
        for (end, axis) in kinds() {
            let spares = &mut self.spares[end as usize][axis as usize];
            spares.clear();
            spares.extend(parents.iter().zip(&self.forecasts).map(|(&spare, &word)| {
                let (losses, needless) = Forecast(word).of(end, axis);
                spare - (losses << exponent) - needless * UNAFFORDABLE
            }));
        }
    }

    /// Drops all but about `most` of the children: those with the least to spare go.
    pub(super) fn keep_richest(&mut self, most: usize) {
        let mut all = self.spares.as_flattened().concat();
        let Some(surplus) = all.len().checked_sub(most + 1) else { return };
        let (_, &mut least, _) = all.select_nth_unstable(surplus);
        for spares in self.spares.as_flattened_mut() {
            // Many have exactly `least`. Of those, every other one stays.
            for (lane, spare) in (0..).zip(spares) {
                *spare = if *spare + lane % 2 > least { *spare } else { -1 };
            }
        }
    }

    pub(super) fn spares(&self, end: End, axis: Axis) -> &[i64] {
        &self.spares[end as usize][axis as usize]
    }

    /// Appends the tags of the children in `lanes`: their spares, and their parents' routes with the move.
    pub(super) fn tag(
        &self,
        group: &Group,
        (end, axis): (End, Axis),
        lanes: impl Iterator<Item = usize> + Clone,
        tags: &mut Tags,
    ) {
        let spares = self.spares(end, axis);
        tags.spare.extend(lanes.clone().map(|lane| spares[lane]));
        for (word, column) in tags.route.iter_mut().enumerate() {
            let is_last = word == group.depth / MOVES_PER_WORD;
            let added = if is_last { route::step(group.depth, group.axis, end) } else { 0 };
            match group.tags.route.get(word).map(Vec::as_slice) {
                Some(route) => column.extend(lanes.clone().map(|lane| route[lane] | added)),
                None => column.extend(lanes.clone().map(|_| added)),
            }
        }
    }
}

/// A board's four children: where its move ends, and the axis of the move after.
pub(super) fn kinds() -> [(End, Axis); 4] {
    [
        (End::Low, Axis::Along),
        (End::Low, Axis::Across),
        (End::High, Axis::Along),
        (End::High, Axis::Across),
    ]
}
