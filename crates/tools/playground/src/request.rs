//! The parts that requests share.

use std::error::Error;
use std::fmt::Display;
use std::str::FromStr;

use maxtile_core::{Board, Limits};
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

/// The JSON of an answer, or why there is none.
pub(crate) type Reply = Result<Value, Box<dyn Error>>;

/// A board, sent as its rows.
pub(crate) fn board<'de, D: Deserializer<'de>>(rows: D) -> Result<Board, D::Error> {
    Board::from_rows(&Vec::<Vec<u64>>::deserialize(rows)?).map_err(de::Error::custom)
}

/// Directions or rules, sent as their names.
pub(crate) fn names<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    names: D,
) -> Result<Vec<T>, D::Error> {
    let names = Vec::<String>::deserialize(names)?;
    names.iter().map(|name| name.parse().map_err(de::Error::custom)).collect()
}

/// One thread, and caches that a phone can afford.
pub(crate) fn limits(moves: u8) -> Limits {
    Limits::moves(moves).with_memory(128 << 20)
}
