//! Views of a judge's verdicts: as [`text`], a [`page`], [`csv()`] and [`json()`].

mod data;
mod html;
mod terminal;
mod words;

pub use self::data::{csv, is_unedited_csv, json};
pub use self::html::{page, page_with};
pub use self::terminal::{evidence, text, text_with};
pub use self::words::{Entry, NotJudged};
