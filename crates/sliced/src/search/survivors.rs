//! Judges the children of a batch by the mass bound, and gives those that pass their tags.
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

/// The lanes whose spare is not below 0.
pub(super) fn lanes_kept(spares: &[i64]) -> Vec<u8> {
    let (mut lanes, mut count) = ([0; MAX_LANES], 0);
    for (lane, &spare) in spares.iter().enumerate() {
        // The next lane overwrites one that is not kept: a branch would be unpredictable.
        lanes[count % MAX_LANES] = lane as u8;
        count += usize::from(spare >= 0);
    }
    lanes[..count].to_vec()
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
        let mut lanes = lanes_kept(&group.tags.spare).into_iter().map(usize::from);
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

    /// For each lane, a number that is below 0 if none of its children is kept.
    pub(super) fn any_child(&self) -> Vec<i64> {
        let [[a, b], [c, d]] = &self.spares;
        a.iter().zip(b).zip(c.iter().zip(d)).map(|((a, b), (c, d))| a & b & c & d).collect()
    }

    /// How many children the axis rule dropped, in the lanes that are not below 0 in `among`.
    pub(super) fn needless(&self, among: impl Iterator<Item = i64>) -> usize {
        let in_lane = |(number, &word): (i64, &u64)| -> i64 {
            let [low, high] = End::BOTH.map(|end| Forecast(word).of(end, Axis::Along).1);
            (low + high) & !(number >> 63)
        };
        among.zip(&self.forecasts).map(in_lane).sum::<i64>() as usize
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

    pub(super) fn count(&self, end: End, axis: Axis) -> usize {
        self.spares(end, axis).iter().map(|spare| (!spare as u64 >> 63) as usize).sum()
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
