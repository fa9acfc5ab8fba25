//! What the terminal and the page both say.

use std::collections::BTreeMap;
use std::time::Duration;

use maxtile_boards::text::{excerpt, printable};
use maxtile_render::table::{Table, or_none};
use maxtile_render::units;

use crate::fault::Fault;
use crate::judgement::{Judgement, Rejection, Verdict};

/// A longer line of a program's or a compiler's output is cut.
pub(super) const LINE_LENGTH: usize = 200;

/// One program's row.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its path, or its command.
    pub program: String,
    pub judgement: Judgement,
    /// The CPU time that it had for each test.
    pub time_limit: Option<Duration>,
    /// What its compiler said, if it did not compile.
    pub compiler_message: Option<String>,
    /// The command that explains its rejection.
    pub explain_with: Option<String>,
    /// Whether the tests went on after a failure, so that those it passed make a score.
    pub is_scored: bool,
    /// The file or line of the test that it failed, if the tests are the user's own.
    pub failed_place: Option<String>,
}

/// Files and folders that got no verdict, for one reason.
#[derive(Clone, Debug)]
pub struct NotJudged {
    pub reason: String,
    pub names: Vec<String>,
}

impl Entry {
    /// How many tests it passes, if that is known of every test.
    pub(super) fn score(&self) -> Option<usize> {
        let Judgement { verdict, passed, .. } = self.judgement;
        let is_known =
            verdict == Verdict::Accepted || (self.is_scored && verdict != Verdict::NotRun);
        is_known.then_some(passed)
    }

    /// How it fared, in words that cannot be taken for a score unless they are one.
    pub(super) fn result(&self) -> Option<String> {
        let Judgement { tests, rejection, .. } = &self.judgement;
        let failure =
            rejection.as_ref().map(|first| format!("failed test {} of {tests}", first.number));
        self.score().map(|score| format!("passed {score} of {tests}")).or(failure)
    }

    pub(super) fn has_details(&self) -> bool {
        self.judgement.verdict != Verdict::Accepted || !self.judgement.notes.is_empty()
    }

    /// Which test it failed, and how, in a sentence.
    pub(super) fn failure(&self) -> Option<String> {
        let Rejection { number, board, expected, run, fault, .. } =
            self.judgement.rejection.as_ref()?;
        let how = match fault {
            Fault::NoOutput => format!("expected {expected}, got nothing"),
            Fault::WrongAnswer | Fault::NoNumber | Fault::ExtraOutput => {
                format!("expected {expected}, got {}", excerpt(&run.shown(), 60))
            }
            _ => printable(&run.ending),
        };
        let place = self.failed_place.as_ref().map(|place| format!(" ({})", printable(place)));
        let (place, side) = (place.unwrap_or_default(), board.side());
        Some(format!("Test {number}{place}, a {side}×{side} board: {how}."))
    }
}

pub(super) fn table(entries: &[Entry]) -> Table {
    let seconds = |time: Duration| units::seconds(time.as_secs_f64());
    let row = |entry: &Entry| -> Vec<String> {
        let Entry { program, judgement, time_limit, .. } = entry;
        vec![
            printable(program),
            judgement.verdict.name().to_owned(),
            or_none(entry.result(), |result| result),
            or_none(judgement.cpu_time, seconds),
            or_none(*time_limit, |limit| format!("{} s", limit.as_secs_f64())),
            or_none(judgement.peak_memory, units::bytes),
        ]
    };
    let header = ["program", "verdict", "result", "CPU time", "limit", "memory"];
    Table::new(header, entries.iter().map(row))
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

/// Why the table has no scores, if a reader may look for them.
pub(super) fn about_scores(entries: &[Entry]) -> Option<&'static str> {
    let lacks_one = |entry: &Entry| entry.judgement.rejection.is_some() && entry.score().is_none();
    (entries.len() > 1 && entries.iter().any(lacks_one))
        .then_some("A program is stopped at the first test that it fails. For a score, add --all.")
}
