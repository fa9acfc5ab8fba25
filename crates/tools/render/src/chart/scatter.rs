//! Dots, each with its name beside it.

use maud::{Markup, html};

use super::Chart;
use super::axis::Axis;
use super::svg::{LETTER, PAPER, RULE, WIDTH, shortened};
use crate::colour::Colour;

const LEFT: f64 = 78.0;
const RIGHT: f64 = WIDTH - 30.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = 290.0;
const LONGEST_NAME: usize = 24;
const LINE_HEIGHT: f64 = 14.0;

pub struct Dot {
    pub name: String,
    pub colour: Colour,
    pub across: f64,
    pub up: f64,
}

/// What a logarithmic axis measures, and how its ticks read.
pub struct Quantity<'a>(pub &'a str, pub fn(f64) -> String);

pub enum Up<'a> {
    /// From 0 to 1, with this name.
    Share(&'a str),
    /// Diagonals join the places where it and the other axis have the same `product`.
    Factor { factor: Quantity<'a>, product: Quantity<'a> },
}

pub fn scatter(title: &str, across: &Quantity<'_>, up: &Up<'_>, dots: &[Dot]) -> Chart {
    // The margin keeps a dot off the frame.
    let padded = |value: f64| [value / 1.2, value * 1.2];
    let x = Axis::of_decades(dots.iter().flat_map(|dot| padded(dot.across)), (LEFT, RIGHT));
    let (y, up_name, ticks, behind) = match up {
        Up::Share(name) => {
            let ticks =
                (0..=4).map(|quarter| (f64::from(quarter) / 4.0, format!("{}%", 25 * quarter)));
            let y = Axis::over([0.0, 1.0].into_iter(), (BOTTOM, TOP + LINE_HEIGHT), false);
            (y, (*name).to_owned(), Vec::from_iter(ticks), html! {})
        }
        Up::Factor { factor: Quantity(name, label), product } => {
            let y = Axis::of_decades(dots.iter().flat_map(|dot| padded(dot.up)), (BOTTOM, TOP));
            let ticks = y.decades(18.0).map(|decade| (decade, label(decade))).collect();
            let behind = diagonals(&x, &y, product, dots);
            (y, format!("{name} (log scale)"), ticks, behind)
        }
    };
    let places = Vec::from_iter(dots.iter().map(|dot| (x.place(dot.across), y.place(dot.up))));
    let names = Vec::from_iter(dots.iter().map(|dot| shortened(&dot.name, LONGEST_NAME)));
    let shapes = html! {
        @for (tick, label) in &ticks {
            line.grid x1=(LEFT) x2=(RIGHT) y1=(y.place(*tick)) y2=(y.place(*tick)) stroke=(RULE) {}
            text x=(LEFT - 6.0) y=(y.place(*tick) + 4.0) text-anchor="end" { (label) }
        }
        @for decade in x.decades(64.0) {
            line.grid x1=(x.place(decade)) x2=(x.place(decade)) y1=(TOP) y2=(BOTTOM) stroke=(RULE) {}
            text x=(x.place(decade)) y=(BOTTOM + 16.0) text-anchor="middle" { ((across.1)(decade)) }
        }
        g font-style="italic" text-anchor="middle" {
            text x=((LEFT + RIGHT) / 2.0) y=(BOTTOM + 34.0) { (across.0) " (log scale)" }
            text transform={ "translate(14 " ((TOP + BOTTOM) / 2.0) ") rotate(-90)" } { (up_name) }
        }
        (behind)
        @for (dot, &(left, top)) in dots.iter().zip(&places) {
            circle.dot cx=(left) cy=(top) r="5" fill=(dot.colour) { title { (dot.name) } }
        }
        @for (name, (left, middle)) in names.iter().zip(name_places(&names, &places)) {
            text.caption x=(left) y=(middle + 4.0) font-weight="700" paint-order="stroke" stroke=(PAPER) stroke-width="3" { (name) }
        }
    };
    let key = if matches!(up, Up::Share(_)) { 0.0 } else { 20.0 };
    Chart { title: title.to_owned(), width: WIDTH, height: BOTTOM + 44.0 + key, shapes }
}

/// A line for each power of ten of the product, labelled at the end that is farther from the dots.
fn diagonals(x: &Axis, y: &Axis, Quantity(name, label): &Quantity<'_>, dots: &[Dot]) -> Markup {
    let ((left, right), (bottom, top)) = (x.ends(), y.ends());
    let room = |(left, top): (f64, f64)| -> f64 {
        let distances =
            dots.iter().map(|dot| (x.place(dot.across) - left).hypot(y.place(dot.up) - top));
        distances.fold(f64::MAX, f64::min)
    };
    let power = |product: f64| product.log10().round() as i32;
    let powers = power(left * bottom) + 1..power(right * top);
    html! {
        g opacity="0.65" font-size="11" {
            @for product in powers.map(|power| 10_f64.powi(power)) {
                @let [from, to] = [left.max(product / top), right.min(product / bottom)].map(|across| (x.place(across), y.place(product / across)));
                @let angle = (to.1 - from.1).atan2(to.0 - from.0).to_degrees().round();
                line.diagonal x1=(from.0) y1=(from.1) x2=(to.0) y2=(to.1) stroke="currentColor" stroke-dasharray="4 4" {}
                @let (end, offset, anchor) = if room(from) > room(to) { (from, 14, "start") } else { (to, -14, "end") };
                text transform={ "translate(" (end.0) " " (end.1) ") rotate(" (angle) ")" } x=(offset) y="-4" text-anchor=(anchor) { (label(product)) }
            }
            text x=(WIDTH / 2.0) y=(BOTTOM + 54.0) text-anchor="middle" { "Dashed lines join points of equal " (name) ". Lower left is faster." }
        }
    }
}

/// The left end and the middle height of each name: the nearest place that covers no dot or other name.
fn name_places(names: &[String], dots: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let mut taken = Vec::from_iter(dots.iter().map(|&(x, y)| (x - 5.0, x + 5.0, y)));
    let place = |(name, &(x, y)): (&String, &(f64, f64))| -> (f64, f64) {
        let width = (1.1 * LETTER * name.chars().count() as f64).round();
        let heights = [0.0, -0.5, 0.5, -1.0, 1.0, -2.0, 2.0].map(|lines| y + lines * LINE_HEIGHT);
        let mut nearby = heights.into_iter().flat_map(|y| [(x + 8.0, y), (x - 8.0 - width, y)]);
        let is_free = |&(left, y): &(f64, f64)| -> bool {
            let covers = |&(from, to, at): &(f64, f64, f64)| {
                left < to && from < left + width && (at - y).abs() < LINE_HEIGHT - 2.0
            };
            left > LEFT && left + width < WIDTH && !taken.iter().any(covers)
        };
        let (left, y) = nearby.find(is_free).unwrap_or(((x + 8.0).min(WIDTH - width), y));
        taken.push((left, left + width, y));
        (left, y)
    };
    names.iter().zip(dots).map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_of_close_dots_do_not_cover_each_other_or_leave_the_chart() {
        let names = ["rotate", "table"].map(str::to_owned);
        let places = name_places(&names, &[(RIGHT, 100.0), (RIGHT, 102.0)]);
        assert!((places[0].1 - places[1].1).abs() >= 12.0, "{places:?}");
        assert!(places.iter().all(|place| place.0 < RIGHT - 30.0), "{places:?}");
    }
}
