//! Views of a judge's verdicts: as [`text`], a [`page`], [`csv()`] and [`json()`].

mod data;
mod html;
mod run;
mod terminal;
mod words;

pub use self::data::{csv, is_unedited_csv, json};
pub use self::html::page;
pub use self::run::{headline, location_json, outcome};
pub use self::terminal::{evidence, text};
pub use self::words::{Entry, NotJudged};
