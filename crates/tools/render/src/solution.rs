//! A solution as JSON.

use maxtile_core::Solution;
use serde::Serialize;

use crate::units;

/// A struct, since building a map takes longer than solving a small board.
#[derive(Serialize)]
pub struct SolutionJson<'a> {
    answer: u64,
    proven: bool,
    upper_bound: u64,
    moves: Vec<&'static str>,
    solver: &'a str,
}

impl<'a> SolutionJson<'a> {
    pub fn new(solution: &Solution, solver: &'a str) -> SolutionJson<'a> {
        SolutionJson {
            answer: solution.tile().value(),
            proven: solution.is_proven(),
            upper_bound: solution.upper_bound().value(),
            moves: units::move_names(solution),
            solver,
        }
    }

    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("numbers and strings always serialise")
    }
}
