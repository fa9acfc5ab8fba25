//! The one rule for whether two times differ. Tables, standings and the regression gate all use it.
//!
//! A time is that of the fastest round. Its *noise* is the second fastest round over the fastest: near
//! 1 if the machine was undisturbed at least twice. The ratio of two times may be off by both noises.

use serde::Serialize;

/// One or two rounds say too little about the noise.
pub const FEWEST_ROUNDS: usize = 3;

/// Only a larger ratio is a change. On a shared machine, even the best time drifts by a tenth from
/// one minute to the next.
pub(crate) const TOLERANCE: f64 = 1.15;

/// This ratio is a change, however few or noisy the rounds are.
pub(crate) const BEYOND_ANY_NOISE: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Faster,
    Same,
    Slower,
    /// The noise could hide a change, or could have made one up.
    Inconclusive,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Time {
    pub(crate) seconds: f64,
    /// Unknown with too few rounds.
    pub(crate) noise: Option<f64>,
}

impl Time {
    pub(crate) fn against(self, other: Time) -> Verdict {
        let ratio = self.seconds / other.seconds;
        let noise = self.noise.zip(other.noise).map_or(f64::INFINITY, |(one, other)| one * other);
        let margin = (noise * TOLERANCE).min(BEYOND_ANY_NOISE);
        if ratio > margin {
            Verdict::Slower
        } else if ratio < 1.0 / margin {
            Verdict::Faster
        } else if ratio.max(1.0) * noise <= TOLERANCE {
            Verdict::Same
        } else {
            Verdict::Inconclusive
        }
    }

    pub(crate) fn beats(self, other: Time) -> bool {
        self.against(other) == Verdict::Faster
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use crate::testing::row;

    #[test]
    fn a_ratio_is_judged_beside_the_noise_of_both_times() {
        let steady = [1.0, 1.01, 1.02];
        for (old, new, verdict) in [
            (&steady[..], &[1.3, 1.31, 1.32][..], Slower),
            (&steady, &[0.7, 0.71, 0.72], Faster),
            (&steady, &[1.05, 1.06, 1.07], Same),
            (&steady, &[0.92, 0.93, 0.94], Same),
            // Disturbed rounds do not matter, so long as two were not.
            (&[2.6, 1.0, 3.0, 1.02, 1.7], &[1.33, 3.4, 2.2, 9.0, 1.34], Slower),
            (&steady, &[1.7, 1.0, 2.4, 1.02, 3.0], Same),
            (&steady, &[1.0, 1.6, 1.7], Inconclusive),
            (&[1.5, 2.1, 2.2], &[1.3, 1.3, 1.3], Inconclusive),
            (&[1.0, 1.05, 1.2], &[1.13, 1.14, 1.2], Inconclusive),
            (&[1.0, 1.0], &[1.0, 1.0], Inconclusive),
            (&[1.0, 1.0], &[2.0, 2.0], Inconclusive),
            (&[1.0, 9.0], &[20.0, 90.0], Slower),
        ] {
            let [before, now] = [old, new].map(|rounds| row("a", 5, rounds).time().unwrap());
            assert_eq!(now.against(before), verdict, "from {old:?} to {new:?}");
        }
    }
}
