//! Views of the stages through which a solver takes one move.

pub mod excerpt;

use maxtile_core::{AnySolver, Board, Depth, Direction, Stage};
use maxtile_render::colour::Colour;
use maxtile_render::table::{BOLD, columns};
use maxtile_render::words::wrapped;
use serde_json::{Map, Value, json};

/// The start, and then each move as `solver` makes it.
pub fn text(solver: &dyn AnySolver, start: &Board, moves: &[Direction]) -> String {
    let mut text = format!("{BOLD}start{BOLD:#}\n{}", grid(start, &[]));
    let mut board = start.clone();
    for (number, &direction) in (1..).zip(moves) {
        text += &format!(
            "\n{BOLD}{number}. {direction}, as {} makes it{BOLD:#}\n",
            solver.display_name()
        );
        for stage in solver.play_in_stages(&board, direction) {
            text += &format!("\n{}{}", wrapped(&stage.caption), picture(&stage));
        }
        board = solver.play(&board, &[direction]);
    }
    text
}

/// A stage's board and rows, without its caption.
pub fn picture(Stage { board, marked, rows, .. }: &Stage) -> String {
    let rows = rows.iter().map(|(label, cells)| [&[format!("  {label}")], &cells[..]].concat());
    let rows = columns(&Vec::from_iter(rows)).into_iter().map(|line| line + "\n");
    board.iter().map(|board| grid(board, marked)).chain(rows).collect()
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

pub fn stage(Stage { caption, board, marked, rows, .. }: &Stage) -> Value {
    let rows = rows.iter().map(|(label, cells)| json!({ "label": label, "cells": cells }));
    json!({
        "caption": caption,
        "board": board.as_ref().map(Board::to_rows),
        "marked": marked,
        "rows": Value::from_iter(rows),
    })
}

pub fn json(solver: &dyn AnySolver, board: &Board, direction: Direction) -> Value {
    solver.play_in_stages(board, direction).iter().map(stage).collect()
}

/// The stages of every built-in solver, and of the `external` ones that take the board, for `stages.js`.
pub fn data(board: &Board, direction: Direction, external: &[&dyn AnySolver]) -> Value {
    side_by_side(board, direction, external, stage)
}

/// The same, with the solvers' source files, and for each stage the lines that do it, from 0.
pub fn data_with_code(board: &Board, direction: Direction) -> Value {
    let mut sources = Map::new();
    let mut data = side_by_side(board, direction, &[], |shown| {
        let mut value = stage(shown);
        if let Some((source, starts)) = shown.code {
            let lines = starts.iter().filter_map(|start| excerpt::lines(source.text, start));
            value["code"] =
                json!({ "file": source.path, "lines": Vec::from_iter(lines.flatten()) });
            sources.insert(source.path.to_owned(), source.text.into());
        }
        value
    });
    data["sources"] = sources.into();
    data
}

fn side_by_side(
    board: &Board,
    direction: Direction,
    external: &[&dyn AnySolver],
    mut show: impl FnMut(&Stage) -> Value,
) -> Value {
    let labels = Vec::from_iter(external.iter().map(|solver| solver.display_name()));
    let everyone = maxtile_registry::ALL.iter().chain(external);
    let takers = everyone.filter(|solver| solver.accepts(board, Depth::Moves(1)));
    let solvers = takers.map(|&solver| {
        let mut stages = solver.play_in_stages(board, direction);
        if !maxtile_registry::delegates(solver.name()).is_empty() {
            // The stages that it borrows stand in the column of their own solver.
            stages.drain(..stages.len().saturating_sub(1));
        }
        json!({
            "name": solver.display_name(),
            "colour": Colour::of(&solver.display_name(), labels.iter().map(String::as_str)).to_string(),
            "stages": Value::from_iter(stages.iter().map(&mut show)),
        })
    });
    json!({ "move": direction.name(), "side": board.side(), "solvers": Value::from_iter(solvers) })
}
