//! What an investigation ends with.

use std::time::Duration;

use maxtile_core::{Board, Solution};
use maxtile_mistakes::{Area, Mistake};
use maxtile_verdict::{Fault, Location, Run};

/// The smallest failure found, and what explains it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The board.
    pub board: Board,
    /// Its right answer, with the moves.
    pub solution: Solution,
    /// What the program did with it.
    pub run: Run,
    /// What is wrong with that.
    pub fault: Fault,
    /// For [`Fault::ExtraOutput`], what would still be wrong without it. All the other fields are
    /// then about this second fault.
    pub second_fault: Option<Fault>,
    /// For [`Fault::Unstable`], a run on the same board that went differently.
    pub other_run: Option<Run>,
    /// The known mistakes that fit the runs, likeliest first.
    pub diagnosis: Vec<&'static Mistake>,
    /// Whether the first two of `diagnosis` fit only together, as two bugs.
    pub has_two_bugs: bool,
    /// Where the bug lies, if the runs show it.
    pub area: Option<Area>,
    /// Sentences about the program, each established by runs.
    pub facts: Vec<String>,
    /// The line at which it crashed, or did something undefined.
    pub location: Option<Location>,
    /// The CPU time that one run may take.
    pub time_limit: Duration,
}
