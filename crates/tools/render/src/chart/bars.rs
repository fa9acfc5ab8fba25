//! Bars, each with its name before it and its figure after it.

use maud::html;

use super::Chart;
use super::axis::Axis;
use super::svg::{LETTER, PAPER, RULE, WIDTH, shortened};
use crate::colour::Colour;

const LONGEST_NAME: usize = 28;

pub struct Bar {
    pub name: String,
    pub colour: Colour,
    pub value: f64,

    pub caption: String,
}

/// Bars of the quantity that `axis` names.
pub fn bars(title: &str, axis: &str, label: fn(f64) -> String, bars: &[Bar]) -> Chart {
    let top = |index: usize| -> f64 { 34.0 + 22.0 * index as f64 };
    let letters = bars.iter().map(|bar| bar.name.chars().count()).max().unwrap_or(0);
    let left = (16.0 + LETTER * letters.min(LONGEST_NAME) as f64).round();
    let (right, bottom) = (WIDTH - 80.0, top(bars.len()));
    let x = Axis::of_decades(bars.iter().map(|bar| bar.value), (left + 4.0, right));
    let shapes = html! {
        @for decade in x.decades(66.0) {
            line.grid x1=(x.place(decade)) x2=(x.place(decade)) y1="30" y2=(bottom) stroke=(RULE) {}
            text x=(x.place(decade)) y=(bottom + 13.0) text-anchor="middle" { (label(decade)) }
        }
        text x=((left + right) / 2.0) y=(bottom + 31.0) text-anchor="middle" font-style="italic" { (axis) " (log scale)" }
        @for (index, Bar { name, colour, value, caption }) in bars.iter().enumerate() {
            @let top = top(index);
            text x=(left - 6.0) y=(top + 13.0) text-anchor="end" { (shortened(name, LONGEST_NAME)) }
            rect.bar x=(left) y=(top) width=(x.place(*value) - left) height="17" rx="2" fill=(colour) {}
            text.caption x=(x.place(*value) + 5.0) y=(top + 13.0) paint-order="stroke" stroke=(PAPER) stroke-width="3" { (caption) }
        }
    };
    Chart { title: title.to_owned(), width: WIDTH, height: bottom + 40.0, shapes }
}
