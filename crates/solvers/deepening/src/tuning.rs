//! The thresholds of the three solvers. Each changes only how much work a search does, which the
//! fuzzer checks by drawing them at random.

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
    /// After a beam of this width, each target at the top of the range gets this many nodes.
    pub descend_after: usize,
    pub nodes_from_above: u64,
    /// The widest beam of `sliced` is the widest that fits its memory.
    pub sliced_nodes_per_width: u64,
    /// With fewer moves left than this, searching a board again is cheaper than looking it up.
    pub seen_from: u8,

    /// `sliced`: the same where boards seldom recur, as on large full boards.
    pub seldom_seen_from: u8,
    /// `sliced`: the most boards in a batch, however many lanes its vectors have.
    pub widest_batch: usize,
    /// `sliced`: children stay in their lanes if they fill this many of every 256.
    pub full_enough: usize,
    pub sifting: Sifting,
    /// `sliced`: a find starts as one of a few survivors, which might never fill a batch. So boards
    /// wait for only this many batches, and a quarter of those that have run so far.
    pub batch_patience: u64,
    /// `sliced`: a search of up to this many nodes is over before threads would have paid off.
    pub nodes_alone: u64,
    /// `sliced`: how many pieces of work are on offer beyond those that threads are waiting for.
    pub offers_ahead: usize,
    /// `sliced`: a proof makes its first greedy pass after this many nodes.
    pub greedy_after: u64,

    /// `simd`: with fewer moves than this, no tree is wide enough to fill batches.
    pub wide_from: u8,
    /// `simd`: on bit planes, a tree is judged by its branches at this depth, so that a wide one shows
    /// early. `sliced` is faster once a branch has this many boards for each move, on a 20×20 board.
    pub branch_depth: usize,
    pub wide_for_planes: u64,
    /// `simd`: the other kernels of `lookahead` are ten times slower, so the whole tree gets this many.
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

/// When a level of `sliced` judges sketches of its children before it builds any.
#[derive(Clone, Copy)]
pub struct Sifting {
    /// The level has had this many nodes,
    pub after_nodes: u64,
    /// has kept fewer than this many children for every 100 of them,
    pub kept_below: u64,
    /// and has a full batch waiting, or this many boards.
    pub waiting: usize,
    /// Children are sifted at once, in their lanes, if they fill this many of every 256.
    pub full_enough: usize,
}

impl Tuning {
    /// What was measured to be fastest.
    pub(crate) const FITTED: Tuning = Tuning {
        beams_from: 18,
        widening: 16,
        beam_patience: 32,
        lookahead_beams: Beams { widest: 65536, nodes_per_width: 256 },
        descend_after: 4096,
        nodes_from_above: 1 << 24,
        sliced_nodes_per_width: 4096,
        seen_from: 7,
        seldom_seen_from: 11,
        widest_batch: 256,
        full_enough: 208,
        sifting: Sifting { after_nodes: 1024, kept_below: 100, waiting: 256, full_enough: 128 },
        batch_patience: 8,
        nodes_alone: 2000,
        offers_ahead: 1,
        greedy_after: 200_000,
        wide_from: 7,
        branch_depth: 2,
        wide_for_planes: 130,
        wide_for_lanes: 4,
        sparse_allowance: 16,
    };

    /// Thresholds that send a small search through the code that only a large one would reach.
    pub(crate) fn drawn(seed: u64) -> Tuning {
        let (fitted, mut dice) = (Tuning::FITTED, Dice(seed));
        let (always, beams) = (
            Sifting {
                after_nodes: 0,
                kept_below: 500,
                waiting: 1,
                full_enough: dice.pick([1, 6, 128]),
            },
            fitted.lookahead_beams,
        );
        let seen_from = dice.pick([1, 1, 3, fitted.seen_from, fitted.seen_from, u8::MAX]);
        Tuning {
            beams_from: dice.pick([
                0,
                u8::MAX,
                fitted.beams_from,
                fitted.beams_from,
                fitted.beams_from,
            ]),
            widening: dice.pick([2, 4, fitted.widening]),
            beam_patience: dice.pick([0, 2, fitted.beam_patience]),
            lookahead_beams: Beams {
                widest: dice.pick([4, beams.widest]),
                nodes_per_width: dice.pick([4, beams.nodes_per_width]),
            },
            descend_after: dice.pick([0, fitted.descend_after]),
            nodes_from_above: dice.pick([50, fitted.nodes_from_above]),
            sliced_nodes_per_width: dice.pick([16, fitted.sliced_nodes_per_width]),
            seen_from,
            seldom_seen_from: dice.pick([seen_from, fitted.seldom_seen_from]),
            widest_batch: dice.pick([7, 40, fitted.widest_batch, fitted.widest_batch]),
            full_enough: dice.pick([1, 6, 32, fitted.full_enough, fitted.full_enough]),
            sifting: dice.pick([always, Sifting { kept_below: 200, ..always }, fitted.sifting]),
            batch_patience: dice.pick([0, fitted.batch_patience, 1000]),
            nodes_alone: dice.pick([0, 0, 20, 200]),
            offers_ahead: dice.pick([0, fitted.offers_ahead, 3]),
            greedy_after: dice.pick([30, 500, fitted.greedy_after, fitted.greedy_after]),
            wide_from: dice.pick([0, 0, fitted.wide_from]),
            branch_depth: dice.pick([0, fitted.branch_depth, 4]),
            wide_for_planes: dice.pick([0, 1, 4, fitted.wide_for_planes]),
            wide_for_lanes: dice.pick([0, 1, fitted.wide_for_lanes]),
            sparse_allowance: dice.pick([1, fitted.sparse_allowance]),
        }
    }
}

/// The digits of a random number, each in the base that its choice needs.
struct Dice(u64);

impl Dice {
    fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        let digit = self.0 % N as u64;
        self.0 /= N as u64;
        choices[digit as usize]
    }
}
