//! Lines, with a legend below them.

use maud::html;

use super::Chart;
use super::axis::Axis;
use super::svg::{RULE, WIDTH, shortened};
use crate::colour::Colour;

pub struct Series {
    pub name: String,
    pub colour: Colour,
    pub points: Vec<Point>,
}

pub struct Point {
    pub across: f64,
    pub value: f64,
    /// The least and the most that was measured, drawn as a whisker.
    pub range: Option<(f64, f64)>,
}

/// How a line chart labels and scales its axes.
pub struct Axes<'a> {
    pub across: &'a str,
    pub up: &'a str,
    pub across_is_logarithmic: bool,
    pub label_value: fn(f64) -> String,
}

pub fn lines(title: &str, axes: &Axes<'_>, series: &[Series]) -> Chart {
    let points = || series.iter().flat_map(|series| &series.points);
    let across = || points().map(|point| point.across);
    let x = Axis::over(across(), (104.0, WIDTH - 16.0), axes.across_is_logarithmic);
    let values = points().flat_map(|point| extremes(point.value, point.range));
    let y = Axis::of_decades(values, (240.0, 40.0));
    let mut ticks: Vec<f64> = across().collect();
    ticks.sort_by(f64::total_cmp);
    ticks.dedup_by(|next, kept| x.place(*next) - x.place(*kept) < 22.0);
    let legend_row = |index: usize| -> f64 { 300.0 + 18.0 * index as f64 };

    let shapes = html! {
        @for decade in y.decades(18.0) {
            line.grid x1="96" x2=(WIDTH - 8.0) y1=(y.place(decade)) y2=(y.place(decade)) stroke=(RULE) {}
            text x="90" y=(y.place(decade) + 4.0) text-anchor="end" { ((axes.label_value)(decade)) }
        }
        @for &tick in &ticks {
            text x=(x.place(tick)) y="258" text-anchor="middle" { (tick) }
        }
        g font-style="italic" text-anchor="middle" {
            text x=(WIDTH / 2.0 + 44.0) y="276" { (axes.across) }
            text transform="translate(14 140) rotate(-90)" { (axes.up) " (log scale)" }
        }
        @for (index, Series { name, colour, points }) in series.iter().enumerate() {
            g.series fill="none" stroke=(colour) {
                g stroke-width="2" stroke-dasharray=(colour.dashes()) {
                    polyline points={ @for point in points { (x.place(point.across)) "," (y.place(point.value)) " " } } {}
                    polyline points={ "20," (legend_row(index) - 4.0) " 56," (legend_row(index) - 4.0) } {}
                }
                @for &Point { across, value, range } in points {
                    @if let Some((least, most)) = range {
                        path.whisker d={ "M" (x.place(across) - 4.0) " " (y.place(least)) "h8m-4 0V" (y.place(most)) "m-4 0h8" } {}
                    }
                    circle cx=(x.place(across)) cy=(y.place(value)) r="2.5" fill=(colour) { title { (name) ": " ((axes.label_value)(value)) } }
                }
            }
            text x="64" y=(legend_row(index)) { (shortened(name, 54)) }
        }
    };
    Chart { title: title.to_owned(), width: WIDTH, height: legend_row(series.len()), shapes }
}

/// The ends of a value's whisker.
fn extremes(value: f64, range: Option<(f64, f64)>) -> [f64; 2] {
    range.map_or([value; 2], |(least, most)| [least.min(value), most.max(value)])
}
