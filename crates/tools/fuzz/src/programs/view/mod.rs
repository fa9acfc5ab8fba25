//! The report on a program that the fuzzer caught.

mod printed;
mod section;
mod words;

use std::time::Duration;

use maxtile_boards::text::{excerpt, printable};
use maxtile_judge::view::{location_json, outcome};
use maxtile_judge::{Fault, Location};
use maxtile_render::table::BOLD;
use maxtile_render::units;
use maxtile_study::replay::{self, Replay};
use serde_json::{Value, json};

use self::section::Section;
use super::failure::Failure;
use super::printed::PrintedMoves;
use crate::slowest::Cost;

pub(crate) use self::printed::printed_moves_json;
pub use self::words::{RIGHT_BY_LUCK, explanation, title};

/// How much of the end of a stream is shown.
const LINES: usize = 12;
const LINE_LENGTH: usize = 200;

/// A failing board, the best moves, and all that explains it.
pub fn report(failure: &Failure) -> String {
    let Failure { board, solution, run, .. } = failure;
    let fault = failure.fault_behind_debug_output();
    let mut text = format!("{BOLD}{}{BOLD:#} on this board:\n\n{board}\n", title(failure));
    text += &format!("expected  {}\ngot       {}\n", solution.tile(), got(failure));
    if let Some(other) = &failure.other_run {
        text += &format!("and then  {}\n", outcome(other, fault));
    }
    if failure.fault == Fault::ExtraOutput && failure.printed_moves.is_none() {
        text += &ending_of("standard output", &run.stdout);
    }
    if !run.stderr.is_empty() && fault != Fault::WrongAnswer && run.location.is_none() {
        text += &ending_of("standard error", &run.stderr);
    }

    let replay = Replay::of(board, solution.clone());
    text += &format!("\n{}\n", replay::view::summary(&replay));
    if !solution.moves().is_empty() && fault != Fault::Timeout {
        text += &replay::view::frames(&replay);
    }
    let explanation: String = explanation(failure).into_iter().map(paragraph).collect();
    // Undefined behaviour may have nothing to do with a wrong answer that is explained without it.
    let is_aside =
        fault == Fault::WrongAnswer && (failure.area.is_some() || !failure.diagnosis.is_empty());
    text += &match &failure.location {
        Some(location) if is_aside => {
            let also = Section::new("Also: undefined behaviour", "It may or may not be the cause.");
            explanation + &paragraph(also) + &source_line(location)
        }
        location => location.as_ref().map(source_line).unwrap_or_default() + &explanation,
    };
    if fault == Fault::Timeout
        && !failure.location.as_ref().is_some_and(Location::is_endless_recursion)
    {
        text += "If it is only slow, raise --timeout to test its answers anyway.\n";
    }
    if let Some(time) = failure.time_needed {
        text += &format!(
            "\nTo allow time for a diagnosis, run it with --time-limit {}.\n",
            time.as_secs()
        );
    }
    text
}

/// What is shown of a failure while it is still being shrunk and explained.
pub fn early(failure: &Failure) -> String {
    let Failure { board, solution, .. } = failure;
    let (title, expected, got) = (title(failure), solution.tile(), got(failure));
    format!(
        "{title}, first seen on this board:\n{board}expected {expected}, got {got}\nLooking for a smaller board, and the cause...\n"
    )
}

/// What the program gave, apart from any debug output.
pub fn got(failure: &Failure) -> String {
    match failure.run.last_number().filter(|_| failure.second_fault.is_some()) {
        Some(last) => format!("{last}, as its last number"),
        None => outcome(&failure.run, failure.fault_behind_debug_output()),
    }
}

/// What follows a pass, for a program that prints its boards on standard error.
pub(crate) fn moves_of_a_pass(moves: &PrintedMoves) -> String {
    paragraph(printed::findings(moves))
}

/// What follows a pass: its slowest time, and any undefined behaviour.
pub(crate) fn pass(slowest: &Cost, limit: Duration, undefined: Option<&Location>) -> String {
    let (slowest, limit) = (slowest.in_words(), units::seconds(limit.as_secs_f64()));
    let mut text = format!(
        "Its slowest run took {slowest}, and the limit is {limit}. --slowest looks for a slower one.\n\
         A pass is no proof. To search longer, add --time-limit 60.\n"
    );
    if let Some(location) = undefined {
        text += &paragraph(Section::new("Warning: undefined behaviour", RIGHT_BY_LUCK));
        text += &source_line(location);
    }
    text
}

/// The fields of `maxtile fuzz --json` that describe a failure.
pub fn json(failure: &Failure) -> Value {
    let diagnosis = failure.diagnosis.iter();
    let diagnosis =
        diagnosis.map(|mistake| json!({ "mistake": mistake.name(), "hint": mistake.hint() }));
    json!({
        "verdict": failure.fault.verdict(),
        "board": failure.board.to_rows(),
        "expected": failure.solution.tile().value(),
        "got": failure.run.stdout,
        "moves": units::move_names(&failure.solution),
        "diagnosis": Value::from_iter(diagnosis),
        "two_bugs": failure.has_two_bugs,
        "area": failure.area.map(|area| area.name()),
        "facts": words::facts(failure),
        "location": failure.location.as_ref().map(location_json),
        "fault": failure.fault.name(),
        "seconds_needed": failure.time_needed.map(|time| time.as_secs()),
        "second_fault": failure.second_fault.map(Fault::name),
        "ending": failure.run.ending,
        "stderr": failure.run.stderr,
    })
}

fn source_line(Location { file, line, text, what, .. }: &Location) -> String {
    let quoted = format!("  | {}\n{}", excerpt(text, LINE_LENGTH), excerpt(what, LINE_LENGTH));
    paragraph(Section::new(format!("At {}:{line}", printable(file)), quoted))
}

fn paragraph(Section { heading, text, list, code }: Section) -> String {
    let heading = (!heading.is_empty()).then(|| format!("{BOLD}{heading}{BOLD:#}"));
    let lines = heading.into_iter().chain((!text.is_empty()).then_some(text));
    let lines = lines.chain(list.iter().map(|item| format!("- {item}")));
    let lines = lines.chain((!code.is_empty()).then(|| format!("    {code}")));
    format!("\n{}\n", Vec::from_iter(lines).join("\n"))
}

fn ending_of(stream: &str, text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let quoted = lines[lines.len().saturating_sub(LINES)..]
        .iter()
        .map(|line| format!("  | {}\n", excerpt(line, LINE_LENGTH)));
    format!("\nThe end of its {stream}:\n{}", quoted.collect::<String>())
}
