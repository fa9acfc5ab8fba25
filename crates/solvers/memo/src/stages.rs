//! One move, taken apart for people to look at. The search never comes here.

use std::collections::BTreeSet;

use maxtile_core::{Board, Direction, SourceFile, Stage, Tile};

use crate::census::Census;
use crate::slide::{Gathered, gather, slide, walk};

const SLIDE: SourceFile = SourceFile { path: "memo/src/slide.rs", text: include_str!("slide.rs") };

pub(crate) fn of(board: &Board, direction: Direction) -> Vec<Stage> {
    let (side, before) = (board.side(), Census::of(board));
    let mut after = before.clone();
    let slid = slide(board, direction, |tile| after.merge(tile));

    let line = Stage::telling_line(board, &slid, direction);
    let offsets: Vec<usize> = (0..side).map(walk(side, direction, line)).collect();
    let read =
        |board: &Board| -> Vec<Tile> { offsets.iter().map(|&at| board.cells()[at]).collect() };
    let mut gathered = Gathered::default();
    let count = gather(read(board).into_iter(), &mut gathered);
    let kind = if direction.is_horizontal() { "row" } else { "column" };
    let values: BTreeSet<Tile> = board.tiles().chain(slid.tiles()).collect();

    vec![
        Stage::new(format!(
            "Read {kind} {} from the wall, and gather its tiles without the gaps.",
            line + 1
        ))
        .with_tiles("read", read(board))
        .with_tiles("gathered", gathered[..count].iter().copied())
        .with_code(SLIDE, &["let cell = walk ... let count", "fn gather"]),
        Stage::new("Write them back from the wall. Two equal neighbours are written as one tile.")
            .with_tiles("gathered", gathered[..count].iter().copied())
            .with_tiles("written", read(&slid))
            .with_code(SLIDE, &["let (mut read ... while read"]),
        Stage::new("Each merge also updates how many tiles of each value the board has. The search decides from these counts whether the board is hopeless.")
            .with_row("tile", &values)
            .with_row("before", values.iter().map(|&tile| before.count(tile)))
            .with_row("after", values.iter().map(|&tile| after.count(tile)))
            .with_code(SLIDE, &["on_merge(tile)"]),
        Stage::new(format!("Write every {kind} to a new board."))
            .with_marked(offsets.iter().map(|at| (at / side, at % side)))
            .with_board(slid)
            .with_code(SLIDE, &["fn slide"]),
    ]
}
