//! Charts as inline SVG. Their values span many powers of ten, so the value axis is logarithmic.

use maud::{Markup, PreEscaped, html};

use crate::colour::Colour;

const WIDTH: f64 = 440.0;

pub(crate) const STYLE: &str = include_str!("../assets/chart.css");

pub(crate) struct Series {
    pub(crate) name: String,
    pub(crate) colour: Colour,
    pub(crate) points: Vec<Point>,
}

pub(crate) struct Point {
    pub(crate) across: f64,
    pub(crate) value: f64,
    /// The least and the most that was measured, drawn as a whisker.
    pub(crate) range: Option<(f64, f64)>,
}

pub(crate) struct Bar {
    pub(crate) name: String,
    pub(crate) colour: Colour,
    pub(crate) value: f64,
    /// As in [`Point`].
    pub(crate) range: Option<(f64, f64)>,
    pub(crate) caption: String,
}

/// Maps values to pixels.
struct Axis {
    low: f64,
    high: f64,
    pixels: (f64, f64),
    logarithmic: bool,
}

impl Axis {
    fn over(
        values: impl Iterator<Item = f64> + Clone,
        pixels: (f64, f64),
        logarithmic: bool,
    ) -> Axis {
        let (low, high) = (values.clone().reduce(f64::min), values.reduce(f64::max));
        Axis { low: low.unwrap_or(1.0), high: high.unwrap_or(1.0), pixels, logarithmic }
    }

    /// A logarithmic axis, widened to whole powers of ten.
    fn of_decades(values: impl Iterator<Item = f64> + Clone, pixels: (f64, f64)) -> Axis {
        let axis = Axis::over(values, pixels, true);
        let low = axis.low.log10().floor();
        Axis {
            low: 10_f64.powf(low),
            high: 10_f64.powf(axis.high.log10().ceil().max(low + 1.0)),
            ..axis
        }
    }

    /// Powers of ten, thinned until they are `apart` pixels from each other.
    fn decades(&self, apart: f64) -> impl Iterator<Item = f64> {
        let step = apart / (self.place(self.low * 10.0) - self.place(self.low)).abs().max(1.0);
        (self.low.log10().round() as i32..=self.high.log10().round() as i32)
            .step_by(step.ceil() as usize)
            .map(|power| 10_f64.powi(power))
    }

    fn place(&self, value: f64) -> f64 {
        let [value, low, high] = [value, self.low, self.high]
            .map(|each| if self.logarithmic { each.ln() } else { each });
        let share = if high > low { (value - low) / (high - low) } else { 0.5 };
        (self.pixels.0 + share * (self.pixels.1 - self.pixels.0)).round()
    }
}

/// How a line chart labels and scales its axes.
pub(crate) struct Axes<'a> {
    pub(crate) across: &'a str,
    pub(crate) up: &'a str,
    pub(crate) across_is_logarithmic: bool,
    pub(crate) label_value: fn(f64) -> String,
}

fn extremes(value: f64, range: Option<(f64, f64)>) -> [f64; 2] {
    range.map_or([value; 2], |(least, most)| [least.min(value), most.max(value)])
}

pub(crate) fn lines(title: &str, axes: &Axes<'_>, series: &[Series]) -> Markup {
    let points = || series.iter().flat_map(|series| &series.points);
    let across = || points().map(|point| point.across);
    let x = Axis::over(across(), (104.0, WIDTH - 16.0), axes.across_is_logarithmic);
    let values = points().flat_map(|point| extremes(point.value, point.range));
    let y = Axis::of_decades(values, (240.0, 40.0));
    let mut ticks: Vec<f64> = across().collect();
    ticks.sort_by(f64::total_cmp);
    ticks.dedup_by(|next, kept| x.place(*next) - x.place(*kept) < 22.0);
    let legend_row = |index: usize| -> f64 { 300.0 + 18.0 * index as f64 };

    frame(
        title,
        legend_row(series.len()),
        html! {
            @for decade in y.decades(18.0) {
                line.grid x1="96" x2=(WIDTH - 8.0) y1=(y.place(decade)) y2=(y.place(decade)) {}
                text x="90" y=(y.place(decade) + 4.0) text-anchor="end" { ((axes.label_value)(decade)) }
            }
            @for &tick in &ticks {
                text x=(x.place(tick)) y="258" text-anchor="middle" { (tick) }
            }
            text.axis x=(WIDTH / 2.0 + 44.0) y="276" text-anchor="middle" { (axes.across) }
            text.axis transform="translate(14 140) rotate(-90)" text-anchor="middle" { (axes.up) " (log scale)" }
            @for (index, Series { name, colour, points }) in series.iter().enumerate() {
                g class={ "series " (colour) } {
                    polyline points={ @for point in points { (x.place(point.across)) "," (y.place(point.value)) " " } } {}
                    @for &Point { across, value, range } in points {
                        @if let Some((least, most)) = range {
                            path.whisker d={ "M" (x.place(across) - 4.0) " " (y.place(least)) "h8m-4 0V" (y.place(most)) "m-4 0h8" } {}
                        }
                        circle cx=(x.place(across)) cy=(y.place(value)) r="3" { title { (name) ": " ((axes.label_value)(value)) } }
                    }
                    polyline points={ "20," (legend_row(index) - 4.0) " 56," (legend_row(index) - 4.0) } {}
                }
                text x="64" y=(legend_row(index)) { (name) }
            }
        },
    )
}

/// Bars of the quantity that `axis` names.
pub(crate) fn bars(title: &str, axis: &str, label: fn(f64) -> String, bars: &[Bar]) -> Markup {
    frame(title, bar_top(bars.len()) + 40.0, bar_shapes(axis, label, bars))
}

/// The same as a file of its own, which brings its style along.
pub(crate) fn bars_file(title: &str, axis: &str, label: fn(f64) -> String, bars: &[Bar]) -> String {
    let content = html! { style { (PreEscaped(STYLE)) } (bar_shapes(axis, label, bars)) };
    frame(title, bar_top(bars.len()) + 40.0, content).into_string() + "\n"
}

fn bar_top(index: usize) -> f64 {
    34.0 + 22.0 * index as f64
}

fn bar_shapes(axis: &str, label: fn(f64) -> String, bars: &[Bar]) -> Markup {
    let (left, bottom) = (122.0, bar_top(bars.len()));
    let values = bars.iter().flat_map(|bar| extremes(bar.value, bar.range));
    let x = Axis::of_decades(values, (left + 4.0, WIDTH - 80.0));
    html! {
        @for decade in x.decades(66.0) {
            line.grid x1=(x.place(decade)) x2=(x.place(decade)) y1="30" y2=(bottom) {}
            text x=(x.place(decade)) y=(bottom + 13.0) text-anchor="middle" { (label(decade)) }
        }
        text.axis x=((left + WIDTH - 80.0) / 2.0) y=(bottom + 31.0) text-anchor="middle" { (axis) " (log scale)" }
        @for (index, Bar { name, colour, value, range, caption }) in bars.iter().enumerate() {
            @let (top, [least, most]) = (bar_top(index), extremes(*value, *range));
            text x=(left - 6.0) y=(top + 13.0) text-anchor="end" { (name) }
            rect class={ "bar " (colour) } x=(left) y=(top) width=(x.place(*value) - left) height="17" rx="2" {}
            @if range.is_some() {
                path.whisker d={ "M" (x.place(least)) " " (top + 4.0) "v9m0-4.5H" (x.place(most)) "m0-4.5v9" } {}
            }
            text.caption x=(x.place(most) + 5.0) y=(top + 13.0) { (caption) }
        }
    }
}

fn frame(title: &str, height: f64, content: Markup) -> Markup {
    html! {
        svg.chart xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (WIDTH) " " (height) } role="img" aria-label=(title) {
            rect.paper width="100%" height="100%" rx="6" {}
            text.title x="12" y="20" { (title) }
            (content)
        }
    }
}
