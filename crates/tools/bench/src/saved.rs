//! The file that `--save` writes. What users have saved must open in every later release.

use serde::{Deserialize, Serialize};

use super::results::Results;

const FORMAT: &str = "maxtile-bench";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Saved<R> {
    format: String,
    version: u64,
    #[serde(flatten)]
    results: R,
}

/// Stands for the results until their version is known.
#[derive(Deserialize)]
struct Unread {}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// It is not what [`Results::to_json`] writes.
    #[error("not a saved benchmark: {0}")]
    Malformed(String),
    #[error("saved in format version {0}; this release reads version {VERSION}")]
    Version(u64),
}

impl Results {
    /// The versioned form that `--save` writes.
    pub fn to_json(&self) -> String {
        let saved = Saved { format: FORMAT.to_owned(), version: VERSION, results: self };
        serde_json::to_string_pretty(&saved).expect("plain data always serializes") + "\n"
    }

    /// Opens what [`Results::to_json`] wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If `text` is anything else, or is from a later release.
    pub fn from_json(text: &str) -> Result<Results, LoadError> {
        let malformed = |error: serde_json::Error| LoadError::Malformed(error.to_string());
        match serde_json::from_str::<Saved<Unread>>(text).map_err(malformed)? {
            Saved { format, .. } if format != FORMAT => {
                Err(LoadError::Malformed(format!("its format is {format:?}")))
            }
            Saved { version: VERSION, .. } => {
                serde_json::from_str::<Results>(text).map_err(malformed)?.checked()
            }
            Saved { version, .. } => Err(LoadError::Version(version)),
        }
    }

    /// Refuses figures that no run gives, since a new run takes its plan and its ratios from them.
    fn checked(self) -> Result<Results, LoadError> {
        if !(1..=u16::MAX.into()).contains(&self.boards) {
            return Err(LoadError::Malformed(format!(
                "`boards` is {}; expected 1 to {}",
                self.boards,
                u16::MAX
            )));
        }
        match self.measurements.iter().find(|each| {
            each.samples.iter().chain(&each.seconds_without_waits).any(|&seconds| seconds <= 0.0)
        }) {
            Some(each) => Err(LoadError::Malformed(format!(
                "{} on {} has a time that is not above 0",
                each.solver, each.workload
            ))),
            None => Ok(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole_and_a_later_one_is_refused() {
        let saved = include_str!("../formats/bench-1.json");
        for saved in [saved, include_str!("../formats/bench-1-input.json")] {
            assert_eq!(Results::from_json(saved).unwrap().to_json(), saved.replace("\r\n", "\n"));
        }
        assert!(matches!(
            Results::from_json(&saved.replace("\"version\": 1", "\"version\": 2")),
            Err(LoadError::Version(2))
        ));
    }

    #[test]
    fn a_field_that_is_no_longer_used_is_no_obstacle() {
        let saved = include_str!("../formats/bench-1.json");
        let with_yardstick = saved.replace("\"status\"", "\"yardstick\": 1e-6, \"status\"");
        assert_eq!(
            Results::from_json(&with_yardstick).unwrap(),
            Results::from_json(saved).unwrap()
        );
    }

    #[test]
    fn a_damaged_file_is_refused() {
        let saved = Results::from_json(include_str!("../formats/bench-1.json")).unwrap();
        let mut timeless = saved.clone();
        timeless.measurements[0].samples[0] = 0.0;
        for text in ["[]".to_owned(), Results { boards: 0, ..saved }.to_json(), timeless.to_json()]
        {
            assert!(matches!(Results::from_json(&text), Err(LoadError::Malformed(_))), "{text}");
        }
    }
}
