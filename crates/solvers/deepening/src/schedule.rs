//! How beams take turns with the plain loop. No value here changes an answer.

use crate::random::{Rng, pick};

#[derive(Clone, Copy, Debug)]
pub struct BeamSchedule {
    /// With fewer moves than this, there are no beams. Unlimited moves count as 255.
    pub from_moves: u16,
    /// The width of the first beam, and how many times wider each later one is.
    pub widening: usize,
    /// After a beam of this width, the plain loop runs to its end.
    pub widest: usize,
    /// After a narrower one, it may visit this many nodes for each unit of the width.
    pub nodes_per_width: u64,
    /// A beam that has dropped boards gives up after this many moves that raise no score.
    pub idle_moves: usize,
    /// After a beam of this width, each target at the top of the range gets this many nodes.
    pub descend_after: usize,
    pub nodes_from_above: u64,
}

impl BeamSchedule {
    /// What was measured to be fastest.
    pub const DEFAULT: BeamSchedule = BeamSchedule {
        from_moves: 18,
        widening: 16,
        widest: 65536,
        nodes_per_width: 256,
        idle_moves: 32,
        descend_after: 4096,
        nodes_from_above: 1 << 24,
    };

    /// This one, with some values that send a small search where only a large one would go.
    pub fn random(self, rng: &mut Rng<'_>) -> BeamSchedule {
        BeamSchedule {
            from_moves: pick(rng, [0, u16::MAX, u16::MAX, self.from_moves, self.from_moves]),
            widening: pick(rng, [2, 4, self.widening]),
            widest: pick(rng, [4, self.widest]),
            nodes_per_width: pick(rng, [self.nodes_per_width.isqrt() / 4, self.nodes_per_width]),
            idle_moves: pick(rng, [0, 2, self.idle_moves]),
            descend_after: pick(rng, [0, self.descend_after]),
            nodes_from_above: pick(rng, [50, self.nodes_from_above]),
        }
    }
}
