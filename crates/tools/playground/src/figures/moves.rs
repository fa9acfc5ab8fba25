//! Figures of one move.

use maxtile_core::{Board, Direction, Stage, Tile};
use maxtile_sliced::Sliced;

use super::{Drawn, Figure, Spec};

pub(super) fn one_move(spec: &Spec<'_>) -> Drawn<Stage> {
    let (board, direction) = (spec.board()?, spec.get::<Direction>("move")?);
    let after = maxtile_registry::DEFAULT.play(&board, &[direction]);
    let caption = match board.tiles().count() - after.tiles().count() {
        _ if after == board => format!("Moving {direction} changes nothing."),
        0 => format!("Moving {direction} merges nothing."),
        1 => format!("Moving {direction} merges one pair."),
        pairs => format!("Moving {direction} merges {pairs} pairs."),
    };
    Ok(Stage::new(caption).with_board(after))
}

pub(super) fn slides(spec: &Spec<'_>) -> Drawn<Figure> {
    let (board, direction) = (spec.board()?, spec.get("move")?);
    let solvers = spec.solvers()?.into_iter();
    Ok(Figure::Stages(
        solvers.map(|solver| (solver.name(), solver.play_in_stages(&board, direction))).collect(),
    ))
}

/// The stages in which `lookahead` moves a line to the left.
pub(super) fn planes(spec: &Spec<'_>) -> Drawn<Vec<Stage>> {
    let line = spec.lines()?.remove(0);
    let board = Board::from_fn(line.len(), |row, at| if row == 0 { line[at] } else { Tile::EMPTY });
    let solver = maxtile_registry::named("lookahead").ok_or("There is no such solver.")?;
    Ok(solver.play_in_stages(&board, Direction::Left))
}

pub(super) fn lanes(spec: &Spec<'_>) -> Drawn<Vec<Stage>> {
    let lines: [Vec<Tile>; 4] = spec.lines()?.try_into().map_err(|_| "it takes four lines")?;
    Ok(Sliced::stages_in_lanes(lines.each_ref().map(Vec::as_slice)))
}

/// The word and the mask are ones and noughts, lowest bit first.
pub(super) fn pext(spec: &Spec<'_>) -> Drawn<Stage> {
    let (word, mask) = (spec.text("word")?, spec.text("mask")?);
    let picked = || word.chars().zip(mask.chars()).map(|(bit, mask)| (mask == '1').then_some(bit));
    let packed = picked().flatten().chain(std::iter::repeat('0')).take(word.len());
    let caption = format!(
        "The mask picks {} of the word's bits. They are packed from bit 0 on, and the rest is 0.",
        picked().flatten().count()
    );
    Ok(Stage::new(caption)
        .with_row("bit", 0..word.len())
        .with_row("word", word.chars())
        .with_row("mask", mask.chars())
        .with_row("picked", picked().map(|bit| bit.unwrap_or(' ')))
        .with_row("PEXT", packed))
}
