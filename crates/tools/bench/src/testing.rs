//! Made-up rounds, for the tests.

use crate::{Measurement, Results, Status, Workload};

/// A contestant on one dense 4×4 board. Without rounds, it ran out of its ten seconds.
pub(crate) fn row(solver: &str, moves: u8, rounds: &[f64]) -> Measurement {
    let status = if rounds.is_empty() { Status::Timeout } else { Status::Ok };
    let blank = Measurement::new(solver, Workload::generated("dense", 4, moves), 1, status);
    Measurement { samples: rounds.to_vec(), limit: 10.0, ..blank }
}

pub(crate) fn declined(solver: &str, moves: u8) -> Measurement {
    Measurement { status: Status::Unsupported, ..row(solver, moves, &[]) }
}

pub(crate) fn program(name: &str, seconds: f64) -> Measurement {
    Measurement { startup_samples: vec![0.1], ..row(name, 5, &[seconds; 3]) }
}

pub(crate) fn results(rows: impl IntoIterator<Item = Measurement>) -> Results {
    Results { measurements: Vec::from_iter(rows), ..Results::new("a CPU".to_owned(), 1, 1) }
}

/// Steady rounds. Each contestant has a time for one move, for two, and so on. At 0 it declines,
/// and at infinity it runs out of time.
pub(crate) fn deepening(contestants: &[(&str, &[f64])]) -> Results {
    results((1..=contestants[0].1.len() as u8).flat_map(|moves| {
        contestants.iter().map(move |&(name, times)| match times[usize::from(moves) - 1] {
            0.0 => declined(name, moves),
            f64::INFINITY => row(name, moves, &[]),
            seconds => row(name, moves, &[seconds; 3]),
        })
    }))
}
