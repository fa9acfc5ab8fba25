//! One move, taken apart for people to look at. The search never comes here.

use maxtile_climb::guaranteed;
use maxtile_core::{Board, Direction, Stage, Tile};

use crate::batch::working;
use crate::layout::Layout;
use crate::route;

/// `slid` is `board` after the move.
pub(crate) fn of(board: &Board, direction: Direction, slid: Board) -> Vec<Stage> {
    let (layout, side) = (Layout::for_one_move(board), board.side());
    let line = Stage::telling_line(board, &slid, direction);
    let cells: Vec<(usize, usize)> =
        (0..side).map(|position| route::mapped(direction, side, (line, position))).collect();
    let codes: Vec<u8> = cells.iter().map(|&cell| layout.code(board[cell])).collect();
    let working = working::slide_line(guaranteed(), &codes);
    let tiles =
        |codes: &[u8]| -> Vec<Tile> { codes.iter().map(|&code| layout.tile(code)).collect() };
    let mark = |is_set: bool| -> &str { if is_set { "1" } else { "." } };

    let kind = if direction.is_horizontal() { "row" } else { "column" };
    let mut slices = Stage::new(format!(
        "Read {kind} {} from the wall, as bits. Each is one lane of a vector, whose other lanes are other boards.",
        line + 1
    ))
    .with_tiles("tiles", tiles(&codes));
    for bit in 0..layout.bits() {
        slices = slices
            .with_row(format!("bit {bit}"), codes.iter().map(|code| mark(code >> bit & 1 == 1)));
    }
    vec![
        slices,
        Stage::new("XOR finds equal neighbours across the gaps, in all boards at once.")
            .with_tiles("tiles", tiles(&codes))
            .with_row("equals next", working.equals_next.into_iter().map(mark)),
        Stage::new(
            "Pairs merge, and a shifter copies tiles by 1, 2, 4, 8 and 16 cells. Stale copies are overwritten.",
        )
        .with_tiles("by 1", tiles(&working.merged))
        .with_tiles("by 2 to 16", tiles(&working.packed)),
        Stage::new(format!("Do the same for every {kind}.")).with_marked(cells).with_board(slid),
    ]
}
