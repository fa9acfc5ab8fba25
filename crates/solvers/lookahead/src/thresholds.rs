//! When the search changes its ways. No value here changes an answer.

use maxtile_deepening::{BeamSchedule, Rng, pick};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Thresholds {
    pub(crate) beams: BeamSchedule,
    /// With fewer moves left than this, searching a board again is cheaper than looking it up.
    pub(crate) table_from: u8,
}

impl Thresholds {
    /// What was measured to be fastest.
    pub(crate) const DEFAULT: Thresholds =
        Thresholds { beams: BeamSchedule::DEFAULT, table_from: 7 };

    pub(crate) fn random(rng: &mut Rng<'_>) -> Thresholds {
        let Thresholds { beams, table_from } = Thresholds::DEFAULT;
        Thresholds {
            beams: beams.random(rng),
            table_from: pick(rng, [1, 1, 3, table_from, table_from, u8::MAX]),
        }
    }
}
