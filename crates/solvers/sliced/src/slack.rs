//! What a board may still lose, and which lanes of a batch are worth keeping.

/// The mass that a board has beyond the target, once its next move is made.
///
/// Below 0 the board is dropped. Later moves only lower that, so a dropped board can be left in its
/// lane, and all lanes go through the same arithmetic with no branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slack(pub(crate) i64);

impl Slack {
    pub(crate) const DROPPED: Slack = Slack(-1);

    /// 1 if the board is kept, and else 0.
    #[inline]
    pub(crate) fn count(self) -> usize {
        (!self.0 as u64 >> 63) as usize
    }

    #[inline]
    pub(crate) fn is_kept(self) -> bool {
        self.0 >= 0
    }

    /// After losing `tiles` tiles of 2^`exponent`. A move whose `needless` is 1 drops any board.
    #[inline]
    pub(crate) fn after(self, (tiles, needless): (i64, i64), exponent: u32) -> Slack {
        // More than any slack, and too little to overflow in 255 moves.
        const UNAFFORDABLE: i64 = 1 << 50;
        Slack(self.0 - (tiles << exponent) - needless * UNAFFORDABLE)
    }
}

/// The lanes, of up to 256, for which `is_kept` says so.
#[inline]
pub(crate) fn lanes_where(is_kept: impl Iterator<Item = bool>) -> Vec<u8> {
    let (mut lanes, mut count) = ([0; 256], 0);
    for (lane, is_kept) in is_kept.enumerate() {
        // The next lane overwrites one that is not kept: a branch would be unpredictable.
        lanes[count % 256] = lane as u8;
        count += usize::from(is_kept);
    }
    lanes[..count].to_vec()
}

pub(crate) fn lanes_kept(slacks: &[Slack]) -> Vec<u8> {
    lanes_where(slacks.iter().map(|slack| slack.is_kept()))
}

pub(crate) fn count_kept(slacks: &[Slack]) -> usize {
    slacks.iter().map(|slack| slack.count()).sum()
}
