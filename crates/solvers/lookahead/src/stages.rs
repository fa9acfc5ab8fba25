//! One move, taken apart for people to look at. The search never comes here.

use maxtile_core::{Board, Direction, Stage};
use maxtile_deepening::End;

use crate::kernel::backend::Backend;
use crate::kernel::explain;

/// `slid` is `board` after the move.
pub(crate) fn of(
    backend: Option<Backend>,
    board: &Board,
    direction: Direction,
    slid: Board,
) -> Vec<Stage> {
    let line = Stage::telling_line(board, &slid, direction);
    let cell = |line: usize, position: usize| -> (usize, usize) {
        if direction.is_horizontal() { (line, position) } else { (position, line) }
    };
    let lines = Board::from_fn(board.side(), |line, position| board[cell(line, position)]);
    let (mut stages, source) = explain::stages(backend, &lines, line, End::of(direction));
    let kind = if direction.is_horizontal() { "row" } else { "column" };
    stages.push(
        Stage::new(format!("That was {kind} {}. The same steps moved every {kind}.", line + 1))
            .with_marked((0..board.side()).map(|position| cell(line, position)))
            .with_board(slid)
            .with_code(source, &["fn plan", "fn play"]),
    );
    stages
}
