//! One move, taken apart for people to look at. The search never comes here.

use maxtile_core::{Board, Direction, SourceFile, Stage};

use crate::slide::{
    ALONG_ROWS, Queue, Queued, STARTS_AT_END, STEP, enqueue, slide_in_place, slide_line, walk,
};

const SLIDE: SourceFile = SourceFile { path: "table/src/slide.rs", text: include_str!("slide.rs") };

pub(crate) fn of(board: &Board, direction: Direction) -> Vec<Stage> {
    let (side, way) = (board.side(), direction as usize);
    let mut slid = board.clone();
    slide_in_place(&mut slid, direction);
    let line = Stage::telling_line(board, &slid, direction);
    let cells: Vec<(usize, usize)> = (0..side).map(walk(side, direction, line)).collect();
    let kind = if ALONG_ROWS[way] { "row" } else { "column" };
    let start = if STARTS_AT_END[way] { "last" } else { "first" };

    let lookup = Stage::new(format!(
        "The tables say: walk each {kind} from its {start} cell, in steps of {:+}. Take {kind} {}.",
        STEP[way],
        line + 1
    ));
    let mut reading =
        Stage::new("Pass its tiles through the queue. A ? marks one that may still merge.");
    let mut queue = Queue::new();
    for tile in cells.iter().map(|&cell| board[cell]).filter(|tile| !tile.is_empty()) {
        enqueue(&mut queue, tile);
        reading = reading.with_row(format!("read {tile}"), queue.iter().map(flagged));
    }
    let mut one_line = board.clone();
    slide_line(&mut one_line, direction, line);
    vec![
        lookup
            .with_board(board.clone())
            .with_marked(cells.clone())
            .with_code(SLIDE, &["const ALONG_ROWS ... const STEP", "let cell = walk", "fn walk"]),
        reading.with_code(SLIDE, &["let mut queue ... for distance", "fn enqueue"]),
        Stage::new("Write the queue back along the same walk.")
            .with_board(one_line)
            .with_marked(cells)
            .with_code(SLIDE, &["for (distance, queued)"]),
        Stage::new(format!("Do so for every {kind}."))
            .with_board(slid)
            .with_code(SLIDE, &["fn slide_in_place"]),
    ]
}

fn flagged(queued: &Queued) -> String {
    format!("{}{}", queued.tile, if queued.may_merge { "?" } else { "" })
}
