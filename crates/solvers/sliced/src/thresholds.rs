//! When the search changes its ways. No value here changes an answer.

use maxtile_deepening::{BeamSchedule, Rng, pick};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Thresholds {
    pub(crate) beams: BeamSchedule,
    /// With fewer moves left than this, searching a board again is cheaper than looking it up.
    pub(crate) table_from: u8,
    /// The same where boards seldom recur, as on large full boards.
    pub(crate) sparing_table_from: u8,
    /// The most boards in a batch, however many lanes its vectors have.
    pub(crate) widest_batch: usize,
    /// The two queues of a depth share one batch if it holds them, and they have at most this many boards.
    pub(crate) both_axes_up_to: usize,
    /// Children stay in their lanes if they fill this many of every 256.
    pub(crate) stay_from: usize,
    /// They are prefiltered if they fill this many,
    pub(crate) prefilter_from: usize,
    /// once their level has had this many nodes,
    pub(crate) prefilter_after: u64,
    /// and has kept fewer than this many children for every 100 of them.
    pub(crate) prefilter_below: u64,
    /// The way to a target starts as one of a few survivors, which might never fill a batch. So boards
    /// wait for only this many batches, and a quarter of those that have run so far.
    pub(crate) longest_wait: u64,
    /// A search of up to this many nodes is over before threads would have paid off.
    pub(crate) nodes_alone: u64,
    /// A share of fewer nodes than this does not pay for waking a thread, and for its unfilled batches.
    pub(crate) least_share: u64,

    /// The first greedy pass comes after this many nodes.
    pub(crate) greedy_after: u64,
}

impl Thresholds {
    /// What was measured to be fastest.
    pub(crate) const DEFAULT: Thresholds = Thresholds {
        // The widest beam is the widest that fits the memory.
        beams: BeamSchedule { widest: usize::MAX, nodes_per_width: 4096, ..BeamSchedule::DEFAULT },
        table_from: 7,
        sparing_table_from: 11,
        widest_batch: 256,
        both_axes_up_to: 256,
        stay_from: 224,
        prefilter_from: 96,
        prefilter_after: 256,
        prefilter_below: 100,
        longest_wait: 8,
        nodes_alone: 2000,
        least_share: 40_000,

        greedy_after: 200_000,
    };

    pub(crate) fn random(rng: &mut Rng<'_>) -> Thresholds {
        let usual = Thresholds::DEFAULT;
        let table_from = pick(rng, [1, 1, 3, usual.table_from, usual.table_from, u8::MAX]);
        Thresholds {
            beams: usual.beams.random(rng),
            table_from,
            sparing_table_from: pick(rng, [table_from, usual.sparing_table_from]),
            widest_batch: pick(rng, [7, 40, usual.widest_batch, usual.widest_batch]),
            both_axes_up_to: pick(rng, [0, usual.both_axes_up_to, usual.both_axes_up_to]),
            stay_from: pick(rng, [1, 6, 32, usual.stay_from, usual.stay_from]),
            prefilter_from: pick(rng, [1, 1, 6, usual.prefilter_from]),
            prefilter_after: pick(rng, [0, 0, usual.prefilter_after]),
            prefilter_below: pick(rng, [500, 200, usual.prefilter_below]),
            longest_wait: pick(rng, [0, usual.longest_wait, 1000]),
            nodes_alone: pick(rng, [0, 0, 20, 200]),
            least_share: pick(rng, [0, 50, usual.least_share]),

            greedy_after: pick(rng, [30, 500, usual.greedy_after, usual.greedy_after]),
        }
    }
}
