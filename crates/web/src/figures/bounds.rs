//! Figures of the mass bound.

use maxtile_core::{Board, Direction, Stage};
use maxtile_report::data;

use super::{Drawn, Spec};

/// The smallest tile that can still become part of `target`.
fn smallest_part(target: u64, left: u8) -> u64 {
    target.checked_shr(left.into()).unwrap_or(0).max(1)
}

fn mass_of(board: &Board, target: u64, left: u8) -> u64 {
    board.tiles().map(|tile| tile.value()).filter(|&tile| tile >= smallest_part(target, left)).sum()
}

pub(super) fn mass(spec: &Spec<'_>) -> Drawn<Stage> {
    let (board, target, left) = (spec.board()?, spec.get("target")?, spec.get("moves")?);
    let (smallest, mass) = (smallest_part(target, left), mass_of(&board, target, left));
    let verdict = match mass.checked_sub(target) {
        _ if board.largest().value() >= target => "The board has such a tile already.".to_owned(),
        Some(spare) => format!("That is enough, with {spare} over."),
        None => format!("That is less than {target}, so the board is dropped."),
    };
    let side = board.side();
    let counting = (0..side * side).filter(|&at| board.cells()[at].value() >= smallest);
    let caption = format!(
        "For {target} with {} left, tiles from {smallest} up count. They are marked, and sum to {mass}. {verdict}",
        data::moves(left.into())
    );
    Ok(Stage::new(caption).with_marked(counting.map(|at| (at / side, at % side))).with_board(board))
}

/// The mass, and what is left of it after a move on each axis.
pub(super) fn spare(spec: &Spec<'_>) -> Drawn<Stage> {
    let (board, target, left) = (spec.board()?, spec.get("target")?, spec.get::<u8>("moves")?);
    let (stage, mass) = (mass(spec)?, mass_of(&board, target, left));
    if left == 0 || mass < target || board.largest().value() >= target {
        return Ok(stage);
    }
    let expiring = smallest_part(target, left);
    let lost = [Direction::Left, Direction::Up].map(|direction| {
        mass - mass_of(&maxtile_solvers::DEFAULT.play(&board, &[direction]), target, left - 1)
    });
    let spare_after = |lost: u64| -> String {
        (mass - target).checked_sub(lost).map_or("dropped".to_owned(), |spare| spare.to_string())
    };
    Ok(stage
        .with_row("a move along the", ["rows", "columns"])
        .with_row(format!("leaves {expiring}s unmerged"), lost.map(|lost| lost / expiring))
        .with_row("and so loses", lost)
        .with_row("spare after it", lost.map(spare_after)))
}
