//! The frame that every chart has, and its file.

use maud::{Markup, PreEscaped, html};

use crate::checksum;

pub(super) const WIDTH: f64 = 440.0;
pub(super) const PAPER: &str = "#fff";
pub(super) const RULE: &str = "#d1d9e0";

/// About the pixels of a letter.
pub(super) const LETTER: f64 = 6.8;

pub(crate) const DARK_STYLE: &str = include_str!("../../assets/chart.css");

pub struct Chart {
    pub(super) title: String,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) shapes: Markup,
}

impl Chart {
    pub fn file(&self) -> String {
        let style = html! { style data-checksum="" { (PreEscaped(DARK_STYLE)) } };
        checksum::filled_in(&(self.svg(style).into_string() + "\n"))
    }

    fn svg(&self, style: Markup) -> Markup {
        let Chart { title, width, height, shapes } = self;
        html! {
            svg.chart xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(title)
                color="#1f2328" fill="currentColor" font-family="system-ui, sans-serif" font-size="12" {
                (style)
                rect.paper width="100%" height="100%" rx="6" fill=(PAPER) {}
                text x="12" y="20" font-size="13" font-weight="700" { (title) }
                (shapes)
            }
        }
    }
}

impl maud::Render for Chart {
    fn render(&self) -> Markup {
        self.svg(html! {})
    }
}

/// Whether `text` is one of our chart files, as it was written.
pub fn is_unedited_chart(text: &str) -> bool {
    text.starts_with("<svg class=\"chart\"")
        && text.contains(".chart .paper")
        && !checksum::is_edited(text)
}

/// Names differ at either end, so the middle goes.
pub(super) fn shortened(name: &str, letters: usize) -> String {
    let name = Vec::from_iter(name.chars());
    let cut = || [&name[..letters / 2 - 1], &['…'], &name[name.len() - letters / 2..]].concat();
    String::from_iter(if name.len() > letters { cut() } else { name })
}
