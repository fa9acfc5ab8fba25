//! The report on a program that the fuzzer caught.

mod words;

use std::time::Duration;

use maxtile_fuzz::Failure;
use maxtile_measure::Story;
use maxtile_text::{excerpt, printable};
use maxtile_verdict::{Fault, Location, Run};
use serde_json::{Value, json};

pub use self::words::{RIGHT_BY_LUCK, Section, explanation, headline, outcome, title};
use crate::sheet::BOLD;
use crate::{story, units};

/// How much of the end of a stream is shown.
const LINES: usize = 12;
const LINE_LENGTH: usize = 200;

/// A failing board, the best moves, and all that explains it.
pub fn report(failure: &Failure) -> String {
    let Failure { board, solution, run, .. } = failure;
    let fault = failure.second_fault.unwrap_or(failure.fault);
    let mut text = format!("{BOLD}{}{BOLD:#} on this board:\n\n{board}\n", title(failure));
    let last_number = run.last_number().filter(|_| failure.second_fault.is_some());
    let got = last_number
        .map_or_else(|| outcome(run, fault), |last| format!("{last}, as its last number"));
    text += &format!("expected  {}\ngot       {got}\n", solution.tile());
    if let Some(other) = &failure.other_run {
        text += &format!("and then  {}\n", outcome(other, fault));
    }
    if failure.fault == Fault::ExtraOutput {
        text += &ending_of("standard output", &run.stdout);
    }
    if !run.stderr.is_empty() && fault != Fault::WrongAnswer && run.location.is_none() {
        text += &ending_of("standard error", &run.stderr);
    }

    let story = Story::of(board, solution.clone());
    text += &format!("\n{}\n", story::summary(&story));
    if !solution.moves().is_empty() && fault != Fault::Timeout {
        text += &story::frames(&story);
    }
    text.extend(failure.location.as_ref().map(source_line));
    text + &explanation(failure).into_iter().map(paragraph).collect::<String>()
}

/// What follows a pass: its slowest time, and any undefined behaviour.
pub fn pass(slowest: Duration, limit: Duration, undefined: Option<&Location>) -> String {
    let [slowest, limit] = [slowest, limit].map(|time| units::seconds(time.as_secs_f64()));
    let mut text = format!(
        "Its slowest run took {slowest} of CPU time, and the limit is {limit}.\n\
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
        "moves": Value::from_iter(failure.solution.moves().iter().map(|direction| direction.name())),
        "diagnosis": Value::from_iter(diagnosis),
        "two_bugs": failure.has_two_bugs,
        "area": failure.area.map(|area| area.name()),
        "facts": words::facts(failure),
        "location": failure.location.as_ref().map(location_json),
        "fault": failure.fault.name(),
        "second_fault": failure.second_fault.map(Fault::name),
        "ending": failure.run.ending,
        "stderr": failure.run.stderr,
    })
}

/// The `location` of `maxtile fuzz --json`.
pub fn location_json(location: &Location) -> Value {
    json!({ "file": location.file, "line": location.line, "text": location.text, "what": location.what })
}

/// What is wrong with a run, in one line.
pub fn fault(run: &Run, fault: Fault) -> String {
    format!("{}: got {}", headline(fault).to_lowercase(), outcome(run, fault))
}

fn source_line(Location { file, line, text, what, .. }: &Location) -> String {
    let quoted = format!("  | {}\n{}", excerpt(text, LINE_LENGTH), excerpt(what, LINE_LENGTH));
    paragraph(Section::new(format!("At {}:{line}", printable(file)), quoted))
}

fn paragraph(Section { heading, text, list }: Section) -> String {
    let heading = (!heading.is_empty()).then(|| format!("{BOLD}{heading}{BOLD:#}"));
    let lines = heading.into_iter().chain((!text.is_empty()).then_some(text));
    let lines = lines.chain(list.iter().map(|item| format!("- {item}")));
    format!("\n{}\n", Vec::from_iter(lines).join("\n"))
}

fn ending_of(stream: &str, text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let quoted = lines[lines.len().saturating_sub(LINES)..]
        .iter()
        .map(|line| format!("  | {}\n", excerpt(line, LINE_LENGTH)));
    format!("\nThe end of its {stream}:\n{}", quoted.collect::<String>())
}
