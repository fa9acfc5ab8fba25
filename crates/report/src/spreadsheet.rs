//! JSON rows as CSV.

use serde_json::Value;

/// A header, and a line for each row. The column `change.ratio` has the `ratio` of the field `change`.
pub(crate) fn csv(columns: &[&str], rows: impl Iterator<Item = Value>) -> Vec<u8> {
    let cells = |row: Value| -> Vec<String> {
        let field = |column: &&str| column.split('.').fold(&row, |value, name| &value[name]);
        columns.iter().map(field).map(cell).collect()
    };
    let header = Vec::from_iter(columns.iter().map(|&column| column.to_owned()));
    let mut writer = csv::Writer::from_writer(Vec::new());
    for line in [header].into_iter().chain(rows.map(cells)) {
        writer.write_record(line).expect("rows of one length go into memory");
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
