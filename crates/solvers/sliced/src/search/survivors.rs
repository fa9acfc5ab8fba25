//! Judges the children of a batch by the mass bound, and notes each one's slack and moves so far.

use maxtile_core::{Direction, Tile};
use maxtile_deepening::{Axis, End};

use crate::batch::{BufferId, ChildLosses, LossesByLane, MAX_LANES};
use crate::queue::Tags;
use crate::route::{self, MOVES_PER_WORD};
use crate::slack::{Slack, lanes_kept};

/// Boards in the lanes of a batch, about to move on one axis.
pub(super) struct Group {
    pub(super) depth: usize,
    pub(super) axis: Axis,
    pub(super) buffer: BufferId,
    /// An entry for each lane that is in use.
    pub(super) tags: Tags,
    /// How many of those are not dropped.
    pub(super) boards: usize,
}

/// Which children of a group may wait for which axis.
pub(super) struct Survivors {
    pub(super) losses: LossesByLane,
    /// For each end, axis and lane: that child's slack after a move on that axis.
    slacks: [[Vec<Slack>; 2]; 2],
}

/// How many children of the lanes in use the axis rule drops.
pub(super) fn needless(slacks: &[Slack], losses: &LossesByLane) -> usize {
    let lanes = slacks.iter().zip(losses);
    lanes.map(|(slack, &word)| ChildLosses(word).needless() & slack.count().wrapping_neg()).sum()
}

impl Survivors {
    pub(super) fn new() -> Survivors {
        Survivors { losses: [0; MAX_LANES], slacks: Default::default() }
    }

    /// The moves that make the target, if the losses show any.
    pub(super) fn find(&self, group: &Group) -> Option<Vec<Direction>> {
        // One quick look at all lanes nearly always says no.
        if !ChildLosses(self.losses.iter().fold(0, |all, word| all | word)).reached() {
            return None;
        }
        let mut lanes = lanes_kept(&group.tags.slack).into_iter().map(usize::from);
        let mut route =
            group.tags.route_of(lanes.find(|&lane| ChildLosses(self.losses[lane]).reached())?);
        route[group.depth / MOVES_PER_WORD] ^= route::step(group.depth, group.axis, End::Low);
        Some(route::directions(&route, group.depth + 1))
    }

    /// Takes each child's loss from the slack of its parent. Where none expires, none is lost.
    pub(super) fn judge(&mut self, parents: &[Slack], expiring: Option<Tile>) {
        let exponent = expiring.map_or(0, |tile| tile.value().ilog2());
        for (end, axis) in kinds() {
            let slacks = &mut self.slacks[end as usize][axis as usize];
            slacks.clear();
            slacks.extend(
                parents
                    .iter()
                    .zip(&self.losses)
                    .map(|(&slack, &word)| slack.after(ChildLosses(word).of(end, axis), exponent)),
            );
        }
    }

    /// Drops all but about `most` of the children: those with the least slack go.
    pub(super) fn keep_top(&mut self, most: usize) {
        let mut all = self.slacks.as_flattened().concat();
        let Some(surplus) = all.len().checked_sub(most + 1) else { return };
        let (_, &mut least, _) = all.select_nth_unstable(surplus);
        for slacks in self.slacks.as_flattened_mut() {
            // Many have exactly `least`. Of those, every other one stays.
            for (lane, slack) in (0..).zip(slacks) {
                *slack = if Slack(slack.0 + lane % 2) > least { *slack } else { Slack::DROPPED };
            }
        }
    }

    pub(super) fn slacks(&self, end: End, axis: Axis) -> &[Slack] {
        &self.slacks[end as usize][axis as usize]
    }

    /// Appends the tags of the children in `lanes`: their slacks, and their parents' routes with the move.
    pub(super) fn tag(
        &self,
        group: &Group,
        (end, axis): (End, Axis),
        lanes: impl Iterator<Item = usize> + Clone,
        tags: &mut Tags,
    ) {
        let slacks = self.slacks(end, axis);
        tags.slack.extend(lanes.clone().map(|lane| slacks[lane]));
        for (word, column) in tags.route.iter_mut().enumerate() {
            let is_last = word == group.depth / MOVES_PER_WORD;
            let added = if is_last { route::step(group.depth, group.axis, end) } else { 0 };
            match group.tags.route.get(word).map(Vec::as_slice) {
                Some(route) => column.extend(lanes.clone().map(|lane| route[lane] ^ added)),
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
