//! Verdicts for scripts and spreadsheets.

use maxtile_render::spreadsheet;
use serde_json::{Value, json};

use super::words::Entry;

/// The fields of [`json()`] that make a spreadsheet's columns.
const COLUMNS: [&str; 11] = [
    "program",
    "verdict",
    "passed",
    "tests",
    "cpu_seconds",
    "peak_memory",
    "notes",
    "explain_with",
    "result",
    "failed_test",
    "score",
];

pub fn json(entry: &Entry) -> Value {
    let judgement = &entry.judgement;
    let rejection = judgement.rejection.as_ref();
    let location = rejection.and_then(|rejection| rejection.run.location.as_ref());
    json!({
        "program": entry.program,
        "verdict": judgement.verdict.name(),
        "passed": judgement.passed,
        "tests": judgement.tests,
        "cpu_seconds": judgement.cpu_time.map(|time| time.as_secs_f64()),
        "peak_memory": judgement.peak_memory,
        "board": rejection.map(|rejection| rejection.board.to_rows()),
        "notes": judgement.notes,
        "expected": rejection.map(|rejection| rejection.expected),
        "got": rejection.map(|rejection| &rejection.run.stdout),
        "location": location.map(|place| json!({ "file": place.file, "line": place.line })),
        "compiler_message": entry.compiler_message,
        "explain_with": entry.explain_with,
        "result": entry.result(),
        "failed_test": rejection.map(|rejection| rejection.number),
        "score": entry.score(),
    })
}

/// A header, and a row for each program.
pub fn csv(entries: &[Entry]) -> String {
    spreadsheet::csv(&COLUMNS, entries.iter().map(json))
}

/// Whether `text` is what [`csv()`] wrote, with nothing added or changed.
pub fn is_unedited_csv(text: &str) -> bool {
    spreadsheet::is_unedited(text, &COLUMNS)
}
