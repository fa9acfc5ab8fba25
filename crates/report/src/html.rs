//! Pages that work offline, in light and dark, on a phone.

pub use crate::bench::page as bench;
pub use crate::chart::is_unedited_chart;
pub use crate::compare::{page as comparisons, time_chart};
pub use crate::page::is_unedited_page;
pub use crate::story::{page as stories, page_with as stories_with};
pub use crate::trace::page as traces;
