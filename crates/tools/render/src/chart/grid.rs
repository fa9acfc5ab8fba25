//! A table of coloured squares.

use maud::html;

use super::Chart;
use super::svg::{LETTER, WIDTH, shortened};
use crate::colour::Colour;

const LEFT: f64 = 60.0;
const TOP: f64 = 50.0;
const NARROWEST: f64 = 110.0;
const HEIGHT: f64 = 36.0;

pub struct Square {
    /// Each gets a stripe.
    pub colours: Vec<Colour>,
    pub name: String,
    pub remark: String,
}

/// Each row has its heading, and a square for each of `columns`.
pub fn grid(title: &str, columns: &[String], rows: &[(String, Vec<Square>)]) -> Chart {
    let step = ((WIDTH - LEFT - 8.0) / columns.len() as f64).max(NARROWEST).floor();
    let letters = (step / LETTER) as usize;
    let left = |column: usize| -> f64 { LEFT + step * column as f64 };
    let top = |row: usize| -> f64 { TOP + HEIGHT * row as f64 };
    let shapes = html! {
        @for (column, heading) in columns.iter().enumerate() {
            text x=(left(column) + step / 2.0) y=(TOP - 7.0) text-anchor="middle" { (heading) }
        }
        @for (row, (heading, squares)) in rows.iter().enumerate() {
            text x=(LEFT - 8.0) y=(top(row) + 21.0) text-anchor="end" { (heading) }
            @for (column, Square { colours, name, remark }) in squares.iter().enumerate() {
                g.square transform={ "translate(" (left(column)) " " (top(row)) ")" } text-anchor="middle" {
                    title { (name) " " (remark) }
                    @for (index, colour) in colours.iter().enumerate() {
                        @let stripe = ((step - 2.0) / colours.len() as f64).floor();
                        rect x=(stripe * index as f64) width=(stripe) height=(HEIGHT - 2.0) fill=(colour) fill-opacity="0.35" {}
                    }
                    text x=(step / 2.0) y="15" font-weight="700" { (shortened(name, letters - 2)) }
                    text x=(step / 2.0) y="28" font-size="11" { (shortened(remark, letters + 2)) }
                }
            }
        }
    };
    let width = WIDTH.max(left(columns.len()) + 8.0);
    Chart { title: title.to_owned(), width, height: top(rows.len()) + 8.0, shapes }
}
