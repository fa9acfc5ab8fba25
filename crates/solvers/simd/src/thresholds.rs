//! When a tree counts as wide. No value here changes an answer.

use maxtile_deepening::{Rng, pick};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Thresholds {
    /// With fewer moves than this, no tree is wide enough to fill batches.
    pub(crate) wide_from: u8,
    /// On bit planes, a tree is judged by its branches at this depth, so that a wide one shows early.
    pub(crate) branch_depth: usize,
    /// `sliced` is faster once such a branch has this many boards for each move.
    pub(crate) wide_for_planes: u64,
    /// The other kernels of `lookahead` are ten times slower, so the whole tree gets this many.
    pub(crate) wide_for_lanes: u64,
    /// On a board that is mostly gaps, `sliced` needs every stage of its shifter and meets many boards
    /// twice. On one thread, it pays only for a tree that is this many times wider.
    pub(crate) sparse_factor: u64,
}

impl Thresholds {
    /// What was measured to be fastest.
    pub(crate) const DEFAULT: Thresholds = Thresholds {
        wide_from: 7,
        branch_depth: 2,
        wide_for_planes: 130,
        wide_for_lanes: 4,
        sparse_factor: 16,
    };

    pub(crate) fn random(rng: &mut Rng<'_>) -> Thresholds {
        let usual = Thresholds::DEFAULT;
        Thresholds {
            wide_from: pick(rng, [0, 0, usual.wide_from]),
            branch_depth: pick(rng, [0, usual.branch_depth, 4]),
            wide_for_planes: pick(rng, [0, 1, 4, usual.wide_for_planes]),
            wide_for_lanes: pick(rng, [0, 1, usual.wide_for_lanes]),
            sparse_factor: pick(rng, [1, usual.sparse_factor]),
        }
    }
}
