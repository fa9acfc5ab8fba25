//! Verdicts for a terminal.

use maxtile_boards::text::{excerpt, printable};
use maxtile_render::table::{BOLD, aligned};

use super::words::{Entry, LINE_LENGTH, NotJudged, about_scores, table, tally};
use crate::fault::Fault;
use crate::run::Run;

/// How much of a compiler's message or a program's standard error is shown.
const LINES: usize = 8;

/// What there is to say of each program, what was not judged, and then the table, where it stays in sight.
pub fn text(entries: &[Entry], not_judged: &[NotJudged], moves: u8) -> String {
    let mut text: String =
        entries.iter().filter(|entry| entry.has_details()).map(details).collect();
    for NotJudged { reason, names } in not_judged {
        text += &format!("{BOLD}Not judged: {}{BOLD:#}\n", printable(reason));
        text.extend(names.iter().map(|name| format!("  {}\n", printable(name))));
        text += "\n";
    }
    text += &format!("{}\n{}\n", aligned(&[table(entries)]), tally(entries, moves));
    text.extend(about_scores(entries).map(|sentence| format!("{sentence}\n")));
    text
}

/// Indented lines that show why `run` crashed: the end of its standard error, and the line at fault.
pub fn evidence(run: &Run) -> String {
    let has_crashed = matches!(run.failure(), Some(Fault::Crash | Fault::OutOfMemory));
    let lines: Vec<&str> = run.stderr.lines().filter(|_| has_crashed).collect();
    let mut text = quoted(&lines[lines.len().saturating_sub(LINES)..]);
    if let Some(location) = &run.location {
        let [place, line] = [&location.to_string(), &location.text].map(|text| excerpt(text, 400));
        text += &format!("  {place}\n      {line}\n");
    }
    text
}

fn details(entry: &Entry) -> String {
    let Entry { program, judgement, .. } = entry;
    let mut text = format!("{BOLD}{}: {}{BOLD:#}\n", printable(program), judgement.verdict.name());
    text.extend(entry.failure().map(|failure| format!("  {failure}\n")));
    text.extend(judgement.rejection.as_ref().map(|rejection| evidence(&rejection.run)));
    match &entry.compiler_message {
        Some(message) => text += &quoted(&message.lines().take(LINES).collect::<Vec<&str>>()),
        None => text.extend(judgement.notes.iter().map(|note| format!("  {}\n", printable(note)))),
    }
    text.extend(
        entry.explain_with.iter().map(|line| format!("  To see why: {}\n", printable(line))),
    );
    text + "\n"
}

fn quoted(lines: &[&str]) -> String {
    let quote = |line: &&str| format!("  | {}", excerpt(line, LINE_LENGTH)).trim_end().to_owned();
    lines.iter().map(|line| quote(line) + "\n").collect()
}
