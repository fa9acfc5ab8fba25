//! Figures of the mass bound.

use maxtile_core::{Direction, Stage};
use maxtile_render::units;
use maxtile_study::trace::Mass;

use super::{Drawn, Spec};

pub(super) fn mass(spec: &Spec<'_>) -> Drawn<Stage> {
    let (board, target, left) = (spec.board()?, spec.get("target")?, spec.get("moves")?);
    let Mass { smallest, sum: mass, .. } = Mass::of(board.cells(), target, left);
    let smallest = smallest.max(1);
    let verdict = match mass.checked_sub(target) {
        _ if board.largest().value() >= target => "The board has such a tile already.".to_owned(),
        Some(slack) => format!("That is enough, with {slack} over."),
        None => format!("That is less than {target}, so the board is dropped."),
    };
    let side = board.side();
    let counting = (0..side * side).filter(|&at| board.cells()[at].value() >= smallest);
    let caption = format!(
        "For {target} with {} left, tiles from {smallest} up count. They are marked, and sum to {mass}. {verdict}",
        units::moves(left)
    );
    Ok(Stage::new(caption).with_marked(counting.map(|at| (at / side, at % side))).with_board(board))
}

/// The mass, and what is left of it after a move on each axis.
pub(super) fn slack(spec: &Spec<'_>) -> Drawn<Stage> {
    let (board, target, left) = (spec.board()?, spec.get("target")?, spec.get("moves")?);
    let stage = mass(spec)?;
    let Mass { smallest, sum: mass, .. } = Mass::of(board.cells(), target, left);
    if left == 0 || mass < target || board.largest().value() >= target {
        return Ok(stage);
    }
    let expiring = smallest.max(1);
    let lost = [Direction::Left, Direction::Up].map(|direction| {
        let after = maxtile_registry::DEFAULT.play(&board, &[direction]);
        mass - Mass::of(after.cells(), target, left - 1).sum
    });
    let slack_after = |lost: u64| -> String {
        (mass - target).checked_sub(lost).map_or("dropped".to_owned(), |slack| slack.to_string())
    };
    Ok(stage
        .with_row("a move along the", ["rows", "columns"])
        .with_row(format!("leaves {expiring}s unmerged"), lost.map(|lost| lost / expiring))
        .with_row("and so loses", lost)
        .with_row("slack after it", lost.map(slack_after)))
}
