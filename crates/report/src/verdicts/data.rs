//! Verdicts for scripts and spreadsheets.

use serde_json::{Value, json};

use super::words::Entry;

/// The fields of [`json()`] that make a spreadsheet's columns.
const COLUMNS: [&str; 8] = [
    "program",
    "verdict",
    "passed",
    "tests",
    "cpu_seconds",
    "peak_memory",
    "notes",
    "explain_with",
];

/// One program's line of `--json`.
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
    })
}

/// A header, and a row for each program.
pub fn csv(entries: &[Entry]) -> Vec<u8> {
    let rows = entries.iter().map(json).map(|fields| COLUMNS.map(|name| cell(&fields[name])));
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in [COLUMNS.map(str::to_owned)].into_iter().chain(rows) {
        writer.write_record(row).expect("rows of one length go into memory");
    }
    writer.into_inner().expect("memory needs no flushing")
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        // A spreadsheet would take this for a formula. After an apostrophe it stays text.
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        Value::Array(notes) => notes.iter().map(cell).collect::<Vec<String>>().join(" "),
        number => number.to_string(),
    }
}
