//! The thresholds of the three solvers. Each changes only how much work a search does.

/// When a search changes its ways.
#[derive(Clone, Copy)]
pub struct Tuning {
    /// From this many moves on, the proof takes turns with beams.
    pub beams_from: u8,
    /// The width of the first beam, and how many times wider each later one is.
    pub widening: usize,
    /// A beam that has dropped boards gives up after this many moves that raise no score.
    pub beam_patience: usize,
    pub lookahead_beams: Beams,
    /// The widest beam of `sliced` is the widest that fits its memory.
    pub sliced_nodes_per_width: u64,
    /// With fewer moves left than this, searching a board again is cheaper than looking it up.
    pub seen_from: u8,

    /// `sliced`: the same where boards seldom recur, as on large full boards.
    pub seldom_seen_from: u8,
    /// `sliced`: children stay in their lanes if they fill this many sixteenths of a batch.
    pub full_enough: usize,
    /// `sliced`: a level must have had this many nodes before it is judged worth sifting.
    pub sifted_from: u64,
    /// `sliced`: a find starts as one of a few survivors, which might never fill a batch. So boards
    /// wait for only this many batches, and a quarter of those that have run so far.
    pub batch_patience: u64,
    /// `sliced`: a search of up to this many nodes is over before threads would have paid off.
    pub nodes_alone: u64,

    /// `simd`: a tree is judged by its branches at this depth, so that a wide one shows early.
    pub branch_depth: usize,
    /// `simd`: once a branch has this many boards for each move of the search, `sliced` is faster
    /// than `lookahead` on bit planes, and than `lookahead` on its other kernels.
    pub wide_for_planes: u64,
    pub wide_for_lanes: u64,
    /// `simd`: on a board that is mostly gaps, `sliced` needs every stage of its shifter and meets
    /// many boards twice. On one thread, it pays only for a tree that is this many times wider.
    pub sparse_allowance: u64,
}

/// How a solver's beams take turns with its proof.
#[derive(Clone, Copy)]
pub struct Beams {
    /// After a beam of this width, the proof runs to its end.
    pub widest: usize,
    /// After a narrower one, it may visit this many nodes for each unit of the width.
    pub nodes_per_width: u64,
}

impl Tuning {
    /// What was measured to be fastest.
    pub(crate) const FITTED: Tuning = Tuning {
        beams_from: 18,
        widening: 16,
        beam_patience: 32,
        lookahead_beams: Beams { widest: 65536, nodes_per_width: 256 },
        sliced_nodes_per_width: 4096,
        seen_from: 7,
        seldom_seen_from: 11,
        full_enough: 13,
        sifted_from: 1024,
        batch_patience: 8,
        nodes_alone: 10_000,
        branch_depth: 2,
        wide_for_planes: 130,
        wide_for_lanes: 2,
        sparse_allowance: 16,
    };
}
