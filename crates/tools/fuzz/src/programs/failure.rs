//! What an investigation ends with.

use std::time::Duration;

use maxtile_core::{Board, Solution};
use maxtile_judge::language::Language;
use maxtile_judge::{Fault, Location, Run};

use super::printed::PrintedMoves;
use crate::programs::mistakes::{Area, Mistake};

/// The smallest failure found, and what explains it.
#[derive(Debug)]
pub struct Failure {
    pub board: Board,
    /// Its right answer, with the moves.
    pub solution: Solution,
    pub run: Run,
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
    /// If there was no time to find the cause: a time limit for the run that would allow it.
    pub time_needed: Option<Duration>,
    /// What the boards that it prints show of its moves. `None` if it prints none.
    pub printed_moves: Option<PrintedMoves>,
    pub language: Option<Language>,
}

impl Failure {
    /// The fault that the other fields are about.
    pub fn fault_behind_debug_output(&self) -> Fault {
        self.second_fault.unwrap_or(self.fault)
    }

    /// For a program with undefined behaviour, which can print what a bug of any area would.
    pub fn without_inferred_area(self) -> Failure {
        let is_seen = self.printed_moves.as_ref().is_some_and(|moves| moves.wrong.is_some());
        Failure { area: self.area.filter(|_| is_seen || !self.diagnosis.is_empty()), ..self }
    }

    /// A move that was seen outweighs all that is inferred from answers.
    pub(super) fn with_printed_moves(mut self, printed_moves: Option<PrintedMoves>) -> Failure {
        let is_slide = |mistake: &&Mistake| mistake.area() == Some(Area::Slide);
        match &printed_moves {
            Some(PrintedMoves { wrong: Some(_), .. }) => {
                self.area = Some(Area::Slide);
                if !self.has_two_bugs || !self.diagnosis.get(1).is_some_and(is_slide) {
                    self.diagnosis.retain(is_slide);
                    self.has_two_bugs = false;
                }
            }
            // A move that it did not print may still be wrong.
            Some(moves) if moves.leaves_out_moves || moves.is_cut_short => {}
            Some(moves) if moves.is_all_right() && self.area == Some(Area::Slide) => {
                self.diagnosis.retain(|mistake| !self.has_two_bugs && !is_slide(mistake));
                self.area = self.diagnosis.first().and_then(|mistake| mistake.area());
                self.has_two_bugs = false;
            }
            _ => {}
        }
        Failure { printed_moves, ..self }
    }
}
