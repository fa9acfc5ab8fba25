//! Views of the stages through which a solver takes one move.

use maxtile_core::{AnySolver, Board, Depth, Direction, Stage};
use serde_json::{Value, json};

use crate::colour::Colour;
use crate::sheet::{BOLD, columns};
use crate::words::wrapped;

/// The start, and then each move as `solver` makes it.
pub fn text(solver: &dyn AnySolver, start: &Board, moves: &[Direction]) -> String {
    let mut text = format!("{BOLD}start{BOLD:#}\n{}", grid(start, &[]));
    let mut board = start.clone();
    for (number, &direction) in (1..).zip(moves) {
        text += &format!("\n{BOLD}{number}. {direction}, as {} makes it{BOLD:#}\n", solver.name());
        for Stage { caption, board, marked, rows, .. } in solver.play_in_stages(&board, direction) {
            text += &format!("\n{}", wrapped(&caption));
            text.extend(board.map(|board| grid(&board, &marked)));
            let rows =
                rows.into_iter().map(|(label, cells)| [vec![format!("  {label}")], cells].concat());
            text.extend(
                columns(&rows.collect::<Vec<Vec<String>>>()).into_iter().map(|line| line + "\n"),
            );
        }
        board = solver.play(&board, &[direction]);
    }
    text
}

/// Marked cells stand in brackets.
fn grid(board: &Board, marked: &[(usize, usize)]) -> String {
    let digits = board.largest().to_string().len();
    let line = |row: usize| -> String {
        let cells = (0..board.side()).map(|column| {
            let tile = board[(row, column)];
            let label = if tile.is_empty() { ".".to_owned() } else { tile.to_string() };
            if marked.contains(&(row, column)) {
                format!("[{label:>digits$}]")
            } else {
                format!(" {label:>digits$} ")
            }
        });
        format!(" {}\n", cells.collect::<String>().trim_end())
    };
    (0..board.side()).map(line).collect()
}

/// One solver's stages.
pub fn json(solver: &dyn AnySolver, board: &Board, direction: Direction) -> Value {
    let stage = |Stage { caption, board, marked, rows, .. }: Stage| -> Value {
        let rows = rows.into_iter().map(|(label, cells)| json!({ "label": label, "cells": cells }));
        json!({
            "caption": caption,
            "board": board.map(|board| board.to_rows()),
            "marked": marked,
            "rows": Value::from_iter(rows),
        })
    };
    solver.play_in_stages(board, direction).into_iter().map(stage).collect()
}

/// The stages of every built-in solver, and of the `guests` that take the board, for `stages.js`.
pub fn data(board: &Board, direction: Direction, guests: &[&dyn AnySolver]) -> Value {
    let everyone = maxtile_solvers::ALL.iter().chain(guests);
    let takers = everyone.filter(|solver| solver.accepts(board, Depth::Moves(1)));
    let solvers = takers.map(|&solver| {
        let mut stages = json(solver, board, direction);
        if let (Value::Array(stages), [_, ..]) = (&mut stages, solver.hands_to()) {
            // The stages that it borrows stand in the column of their own solver.
            stages.drain(..stages.len().saturating_sub(1));
        }
        json!({
            "name": solver.name(),
            "colour": Colour::of(solver.name(), guests.iter().map(|guest| guest.name())).to_string(),
            "stages": stages,
        })
    });
    json!({ "move": direction.name(), "side": board.side(), "solvers": Value::from_iter(solvers) })
}
