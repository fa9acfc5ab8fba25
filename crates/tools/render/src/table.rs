//! A table of text, for the terminal and for pages.

use anstyle::Style;
use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

/// Headings in the terminal.
pub const BOLD: Style = Style::new().bold();

const NONE: &str = "-";

/// The first column is a name, and the rest are figures.
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new<'a>(
        header: impl IntoIterator<Item = &'a str>,
        rows: impl Iterator<Item = Vec<String>>,
    ) -> Table {
        Table { header: header.into_iter().map(str::to_owned).collect(), rows: rows.collect() }
    }

    /// On a narrow screen each row becomes a card of labelled figures, so no column is out of
    /// sight. A card leaves out the figures that its row lacks.
    pub fn html(&self) -> Markup {
        html! {
            div.scrolls tabindex="0" {
                table.cards[self.header.len() > 3] {
                    thead { tr { @for heading in &self.header { th { (heading) } } } }
                    tbody {
                        @for row in &self.rows {
                            tr { @for (cell, heading) in row.iter().zip(&self.header) { td.none[cell == NONE] data-label=(heading) { (cell) } } }
                        }
                    }
                }
            }
        }
    }

    fn lines(&self) -> impl Iterator<Item = &Vec<String>> {
        std::iter::once(&self.header).chain(&self.rows)
    }
}

/// The figure, or a dash where there is none.
pub fn or_none<T>(value: Option<T>, show: impl FnOnce(T) -> String) -> String {
    value.map_or_else(|| NONE.to_owned(), show)
}

/// Tables as text, one below the other, with their columns in line.
pub fn aligned(tables: &[Table]) -> String {
    let all: Vec<Vec<String>> = tables.iter().flat_map(Table::lines).cloned().collect();
    let mut lines = columns(&all).into_iter();
    let block = |table: &Table| -> String {
        let header = lines.next().unwrap_or_default();
        let rows: String = lines.by_ref().take(table.rows.len()).map(|row| row + "\n").collect();
        format!("{BOLD}{header}{BOLD:#}\n{rows}")
    };
    tables.iter().map(block).collect::<Vec<String>>().join("\n")
}

/// One line for each row, with its first cell to the left and the others to the right of their columns.
pub fn columns(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| -> usize {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let line = |cells: &[String]| -> String {
        let shown = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let padded = cells[..shown].iter().enumerate().map(|(column, cell)| {
            let padding = " ".repeat(widths[column] - cell.width());
            match column {
                0 if shown == 1 => cell.clone(),
                0 => format!("{cell}{padding}"),
                _ => format!("  {padding}{cell}"),
            }
        });
        padded.collect()
    };
    rows.iter().map(|row| line(row)).collect()
}
