//! Where boards come from: pasted text, a link, or a seed.

use maxtile_core::{Board, MAX_SIDE};
use serde::Deserialize;
use serde_json::json;

use crate::request::Reply;

/// Of a paste with more boards than this, the first are offered.
const MOST_OFFERED: usize = 100;

#[derive(Deserialize)]
pub(crate) struct Paste {
    text: String,
}

#[derive(Deserialize)]
pub(crate) struct Rows {
    rows: Vec<Vec<u64>>,
}

/// A seeded series of boards, as `maxtile gen` makes them.
#[derive(Clone, Deserialize)]
pub(crate) struct Series {
    pub(crate) family: String,
    pub(crate) side: usize,
    pub(crate) moves: u8,
    pub(crate) seed: u64,
}

pub(crate) fn read(Paste { text }: &Paste) -> Reply {
    let cases = maxtile_boards::read::parse(text.as_bytes())?;
    let offered = cases.iter().take(MOST_OFFERED);
    let offered =
        offered.map(|case| json!({ "rows": case.board.to_rows(), "claimed": case.claimed }));
    Ok(json!({ "count": cases.iter().len(), "cases": Vec::from_iter(offered) }))
}

pub(crate) fn check(Rows { rows }: &Rows) -> Reply {
    Ok(json!(Board::from_rows(rows)?.to_rows()))
}

pub(crate) fn generate(series: &Series) -> Reply {
    Ok(json!(series.board(0)?.to_rows()))
}

impl Series {
    pub(crate) fn board(&self, index: u64) -> Result<Board, String> {
        let &Series { side, moves, seed, .. } = self;
        if !(1..=MAX_SIDE).contains(&side) {
            return Err(format!("A board can have a side of 1 to {MAX_SIDE}, not {side}."));
        }
        maxtile_boards::generate::generate(Some(&self.family), Some(side), moves, seed, index)
            .map_err(|error| format!("No board was made: {error}."))
    }
}
