//! Whether anything does worse than before, decided so that a busy machine raises no false alarm.
//!
//! Node counts have no noise, so any rise counts. Among hundreds of times, some always look slower
//! by chance. So a time that does is only a suspect, and gets a *second look*: fresh samples, each beside
//! what the old code takes at that very moment. Nearly all of them must be slower too.

use std::time::Duration;

use maxtile_core::Stop;
use maxtile_judge::program::Error;

use super::contestant::{Contestant, SolvedWorkload};
use super::machine;
use super::plan::Plan;
use crate::measurement::{Measurement, Regression, median};
use crate::results::Results;

/// A sample is slower if it takes this many times as long.
const SLOWER: f64 = 1.25;

/// A second look ends with this many slower samples, which confirm it, or this many others.
const TO_CONFIRM: usize = 16;
const TO_CLEAR: usize = 5;

/// A sample of a second look may take this many times the old time, whatever the plan's timeout.
const LONGEST_SAMPLE: f64 = 20.0;

impl Plan {
    /// Sets `regression` in `results`. `rivals` are the other build's contestants, which made `before`,
    /// or none if that was saved. A contestant's times are looked at only until one is confirmed.
    pub fn find_regressions(
        &self,
        (results, contestants): (&mut Results, &[Contestant<'_>]),
        (before, rivals): (&Results, &[Contestant<'_>]),
        stop: Stop<'_>,
    ) -> Result<(), Error> {
        // How many nodes a search visits depends on the width of its vectors.
        let nodes_compare = results.kernel == before.kernel;
        for contestant in contestants {
            let mut suspects: Vec<(f64, &mut Measurement, &Measurement)> = Vec::new();
            for now in results.measurements.iter_mut().filter(|now| now.solver == contestant.name())
            {
                let Some(old) = now.counterpart(before).filter(|_| now.has_run()) else { continue };
                let ratio = old.seconds().map(|old| now.seconds().unwrap_or(f64::INFINITY) / old);
                match (old.nodes.zip(now.nodes), ratio) {
                    (Some((before, nodes)), _) if nodes_compare && nodes > before => {
                        now.regression = Some(Regression::Nodes { before, now: nodes })
                    }
                    (_, Some(ratio)) if ratio > SLOWER => suspects.push((ratio, now, old)),
                    _ => {}
                }
            }
            suspects.sort_by(|one, other| other.0.total_cmp(&one.0));
            let rival = rivals.iter().find(|rival| rival.name() == contestant.name());
            for (_, now, old) in suspects {
                let ratio = self.look_again(contestant, rival, old, stop)?;
                now.regression = ratio.filter(|_| !stop()).map(Regression::Time);
                if now.regression.is_some() || stop() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// How many times as long as `old` the contestant takes, if it is really slower.
    fn look_again(
        &self,
        contestant: &Contestant<'_>,
        rival: Option<&Contestant<'_>>,
        old: &Measurement,
        stop: Stop<'_>,
    ) -> Result<Option<f64>, Error> {
        let workload = self.workloads().find(|(workload, _)| workload.matches(&old.workload));
        let Some(((workload, boards), before)) = workload.zip(old.seconds()) else {
            return Ok(None);
        };
        let allowed = Duration::try_from_secs_f64(LONGEST_SAMPLE * before * boards.len() as f64);
        let timeout = allowed.unwrap_or(Duration::MAX).max(self.timeout);
        let patient = Plan { timeout, short_timeout_beyond: u8::MAX, ..self.clone() };
        let Some((cases, timeout)) = patient.solved(boards, workload.moves, stop) else {
            return Ok(Some(f64::INFINITY));
        };
        let solved = &SolvedWorkload { cases: &cases, moves: workload.moves, timeout, stop };
        let seconds = |contestant: &Contestant<'_>| -> Result<f64, Error> {
            Ok(contestant.sample(solved)?.map_or(f64::INFINITY, |sample| sample.seconds))
        };
        confirmed(|| {
            let started = std::time::Instant::now();
            let now = seconds(contestant)?;
            // A saved time is stretched by as much as the machine is slower now, and never shrunk.
            let stretch = |then: f64| (machine::calibration(started.elapsed()) / then).max(1.0);
            let expected = match rival {
                Some(rival) => seconds(rival)?,
                None => before * old.calibration.map_or(1.0, stretch),
            };
            Ok(now / expected)
        })
    }
}

/// The median of `ratio`, if nearly every call says "slower".
fn confirmed(mut ratio: impl FnMut() -> Result<f64, Error>) -> Result<Option<f64>, Error> {
    let mut ratios: Vec<f64> = Vec::new();
    loop {
        ratios.push(ratio()?);
        let slower = ratios.iter().filter(|&&ratio| ratio > SLOWER).count();
        if slower == TO_CONFIRM || ratios.len() - slower == TO_CLEAR {
            return Ok(median(&ratios).filter(|_| slower == TO_CONFIRM));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_samples_that_are_nearly_all_slower_confirm_a_suspect() {
        let verdict = |samples: &[f64]| {
            let mut samples = samples.iter().cycle();
            confirmed(|| Ok(*samples.next().unwrap())).unwrap()
        };
        assert_eq!(verdict(&[1.5]), Some(1.5));
        assert_eq!(verdict(&[1.5, 1.5, 1.5, 1.5, 1.5, 0.8]), Some(1.5));
        assert_eq!(verdict(&[9.0, 9.0, 1.0]), None, "stalls");
        assert_eq!(verdict(&[1.2]), None);
    }
}
