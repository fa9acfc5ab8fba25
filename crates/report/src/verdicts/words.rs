//! What the terminal and the page both say.

use std::collections::BTreeMap;
use std::time::Duration;

use maxtile_text::{excerpt, printable};
use maxtile_verdict::{Fault, Judgement, Rejection, Verdict};

use crate::sheet::{Sheet, or_none};
use crate::units;

/// A longer line of a program's or a compiler's output is cut.
pub(super) const LINE_LENGTH: usize = 200;

/// One program's row.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its path, or its command.
    pub program: String,
    /// Its verdict.
    pub judgement: Judgement,
    /// The CPU time that it had for each test.
    pub time_limit: Option<Duration>,
    /// What its compiler said, if it did not compile.
    pub compiler_message: Option<String>,
    /// The command that explains its rejection.
    pub explain_with: Option<String>,
}

impl Entry {
    /// A row with nothing but its verdict. The other fields are set afterwards.
    pub fn new(program: String, judgement: Judgement) -> Entry {
        Entry { program, judgement, time_limit: None, compiler_message: None, explain_with: None }
    }

    pub(super) fn has_details(&self) -> bool {
        self.judgement.verdict != Verdict::Accepted || !self.judgement.notes.is_empty()
    }

    /// Which test it failed, and how, in a sentence.
    pub(super) fn failure(&self) -> Option<String> {
        let Rejection { board, expected, run, fault, .. } = self.judgement.rejection.as_ref()?;
        let how = match fault {
            Fault::NoOutput => format!("expected {expected}, got nothing"),
            Fault::WrongAnswer | Fault::ExtraOutput => {
                format!("expected {expected}, got {}", excerpt(&run.shown(), 60))
            }
            _ => printable(&run.ending),
        };
        let (number, side) = (self.judgement.passed + 1, board.side());
        Some(format!("Test {number}, a {side}×{side} board: {how}."))
    }
}

pub(super) fn sheet(entries: &[Entry]) -> Sheet {
    let seconds = |time: Duration| units::seconds(time.as_secs_f64());
    let row = |Entry { program, judgement, time_limit, .. }: &Entry| -> Vec<String> {
        vec![
            printable(program),
            judgement.verdict.name().to_owned(),
            format!("{}/{}", judgement.passed, judgement.tests),
            or_none(judgement.cpu_time, seconds),
            or_none(*time_limit, |limit| format!("{} s", limit.as_secs_f64())),
            or_none(judgement.peak_memory, units::bytes),
        ]
    };
    let header = ["program", "verdict", "passed", "CPU time", "limit", "memory"];
    Sheet::new(header, entries.iter().map(row))
}

/// How many programs got each verdict.
pub(super) fn tally(entries: &[Entry], moves: u8) -> String {
    let mut counts: BTreeMap<Verdict, usize> = BTreeMap::from([(Verdict::Accepted, 0)]);
    for entry in entries {
        *counts.entry(entry.judgement.verdict).or_default() += 1;
    }
    let counts: Vec<String> =
        counts.iter().map(|(verdict, count)| format!("{count} {}", verdict.name())).collect();
    format!("At {}: {}.", units::moves(moves.into()), counts.join(", "))
}
