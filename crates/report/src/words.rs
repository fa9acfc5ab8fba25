//! Words that several views share.

use maxtile_core::{Cut, Solution};
use maxtile_memo::Technique;

use crate::units;

/// What a terminal's line may take.
pub(crate) const COLUMNS: usize = 100;

/// What the rule behind a cut does.
pub(crate) fn about(cut: Cut) -> &'static str {
    match cut {
        Cut::Still => Technique::SkipStill.about(),
        Cut::Doubling => Technique::DoublingBound.about(),
        Cut::Mass => Technique::MassBound.about(),
        Cut::LastMove => Technique::LastMove.about(),
        Cut::Opposite => Technique::OppositeMove.about(),
        Cut::Axis => Technique::AxisRule.about(),
        Cut::Seen => Technique::Table.about(),
        Cut::Lookahead => "Skips a move after which every next move would fail the mass bound.",
        _ => "A rule of the solver's own.",
    }
}

/// `64`, or after a search that was stopped, `at least 64 and at most 128`.
pub(crate) fn answer(solution: &Solution) -> String {
    match solution.is_proven() {
        true => solution.tile().to_string(),
        false => format!("at least {} and at most {}", solution.tile(), solution.upper_bound()),
    }
}

/// `1 board`, or `1,365 boards`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", units::count(count), if count == 1 { "" } else { "s" })
}

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn listed(names: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut names: Vec<String> = names.into_iter().map(Into::into).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

/// A paragraph in lines that fit a terminal.
pub(crate) fn wrapped(paragraph: &str) -> String {
    textwrap::fill(paragraph, COLUMNS) + "\n"
}
