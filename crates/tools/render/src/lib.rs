//! What the tools' views are made of: tables, CSV, units, charts and the shell of a page.

pub mod chart;
mod checksum;
pub mod colour;
pub mod page;
pub mod solution;
pub mod spreadsheet;
pub mod table;
pub mod units;
pub mod words;
