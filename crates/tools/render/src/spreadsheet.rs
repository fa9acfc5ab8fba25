//! JSON rows as CSV.

use serde_json::Value;

use crate::checksum;

const CHECKSUM: &str = "checksum";

/// Besides the comma, a spreadsheet may split at these, depending on its language.
const OTHER_SEPARATORS: [char; 4] = [';', '\t', '\r', '\n'];

/// A header, and a line for each row. The column `change.ratio` has the `ratio` of the field `change`.
/// Excel reads UTF-8 only after a byte-order mark, so there is one unless all is ASCII.
pub fn csv(columns: &[&str], rows: impl Iterator<Item = Value>) -> String {
    let line = |row: Value| -> String {
        let field = |column: &&str| column.split('.').fold(&row, |value, name| &value[name]);
        let cells = Vec::from_iter(columns.iter().map(field).map(cell));
        let cells = cells.iter().map(|cell| quoted(cell)).chain([checksum::of(&cells)]);
        Vec::from_iter(cells).join(",") + "\n"
    };
    let table = format!("{},{CHECKSUM}\n{}", columns.join(","), String::from_iter(rows.map(line)));
    if table.is_ascii() { table } else { format!("\u{feff}{table}") }
}

/// Whether `text` is a table of [`csv()`] with no column, row or cell of somebody's own.
pub fn is_unedited(text: &str, columns: &[&str]) -> bool {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let Ok(header) = reader.headers().cloned() else { return false };
    let has_checksums = header.iter().next_back() == Some(CHECKSUM);
    let fits = |row: csv::StringRecord| match Vec::from_iter(&row).split_last() {
        Some((last, cells)) if has_checksums => *last == checksum::of(cells),
        _ => true,
    };
    header.iter().eq(columns.iter().copied().chain(has_checksums.then_some(CHECKSUM)))
        && reader.into_records().all(|row| row.is_ok_and(fits))
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => without_formulas(text),
        Value::Array(notes) => {
            without_formulas(&Vec::from_iter(notes.iter().filter_map(Value::as_str)).join(" "))
        }
        number => number.to_string(),
    }
}

/// After an apostrophe, a spreadsheet takes `=1+1` for text. Within a cell there are two, so that a
/// quoted word of a shell command stays the same word.
fn without_formulas(text: &str) -> String {
    let guarded = |(index, part): (usize, &str)| -> String {
        let start = part.trim_start_matches(|each: char| each.is_whitespace() || each == '"');
        let apostrophes =
            if start.starts_with(['=', '+', '-', '@']) { 1 + index.min(1) } else { 0 };
        "'".repeat(apostrophes) + part
    };
    text.split_inclusive(OTHER_SEPARATORS).enumerate().map(guarded).collect()
}

fn quoted(cell: &str) -> String {
    match cell.contains([',', '"']) || cell.contains(OTHER_SEPARATORS) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const COLUMNS: [&str; 2] = ["name", "score"];

    #[test]
    fn no_cell_is_a_formula_wherever_the_table_is_split() {
        let names = ["=1", " -1", "a;=1+1;.py", "a\t@x", "a\n+1", "a;\"=1\";", "a,=1", "a; =1"];
        let rows = names.iter().map(|name| json!({ "name": name, "score": [name, name] }));
        let table = csv(&COLUMNS, rows);
        for delimiter in *b",;\t" {
            let mut reader = csv::ReaderBuilder::new();
            let reader = reader.delimiter(delimiter).flexible(true).from_reader(table.as_bytes());
            for row in reader.into_records().map(Result::unwrap) {
                let is_formula = |cell: &str| cell.trim_start().starts_with(['=', '+', '-', '@']);
                assert!(!row.iter().any(is_formula), "{row:?}");
            }
        }
        assert!(is_unedited(&table, &COLUMNS));
    }

    #[test]
    fn a_change_by_hand_shows_and_another_way_to_save_does_not() {
        let table = csv(&COLUMNS, [json!({ "name": "과제.c", "score": 70 })].into_iter());
        let released = "name,score\na.c,70\n";
        for same in [&table, &table.replace('\n', "\r\n"), &table.replace("70", "\"70\""), released]
        {
            assert!(is_unedited(same, &COLUMNS), "{same}");
        }
        for edited in [
            table.replace(",70,", ",80,"),
            table.replace('\n', ",mine\n"),
            table.clone() + "b.c,80,\n",
            released.replace('\n', ",mine\n"),
            released.replace("70", "70,late"),
        ] {
            assert!(!is_unedited(&edited, &COLUMNS), "{edited}");
        }
    }
}
