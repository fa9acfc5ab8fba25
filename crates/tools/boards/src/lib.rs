//! Where boards come from: [`read`] takes them as people paste them, and [`generate`] makes them from
//! a seed. [`shrink`] makes a failing one smaller.

pub mod answer;
pub mod generate;
pub mod read;
pub mod shrink;
pub mod text;
