//! One board as text. The marks carry the meaning, and colour only repeats it.

use anstyle::{AnsiColor, Style};
use maxtile_render::units;

use crate::replay::{Frame, Mark, Replay};

const WIDTH: usize = 100;

/// Every board of a replay, and a legend.
pub fn frames(replay: &Replay) -> String {
    let side = replay.frames[0].board.side();
    let shortened = side * (replay.solution.tile().to_string().len() + 2) > WIDTH;
    let label = |value: u64| -> String {
        match value {
            0 => ".".to_owned(),
            _ if shortened => units::short_tile(value),
            _ => value.to_string(),
        }
    };
    let tiles = replay.frames.iter().flat_map(|frame| frame.board.cells());
    let digits = tiles.map(|tile| label(tile.value()).len()).max().unwrap_or(1);

    let mut text = String::new();
    for (number, Frame { direction, board, marks, .. }) in replay.frames.iter().enumerate() {
        text += &direction.map_or_else(
            || "\nstart\n".to_owned(),
            |direction| format!("\n{number}. {direction}\n"),
        );
        for (tiles, marks) in board.rows().zip(marks.chunks(side)) {
            let cells = tiles.iter().zip(marks).map(|(tile, &mark)| {
                let (style, sign) = appearance(mark);
                format!(" {style}{:>digits$}{sign}{style:#}", label(tile.value()))
            });
            text += cells.collect::<String>().trim_end();
            text.push('\n');
        }
    }
    text += &format!("\n+ just merged   * ends up in the {}   # both", replay.solution.tile());
    text + if shortened { "   k = 1024, M = 1024k, G = 1024M\n" } else { "\n" }
}

fn appearance(mark: Mark) -> (Style, char) {
    match (mark.merged, mark.wins) {
        (false, false) => (Style::new(), ' '),
        (true, false) => (AnsiColor::Cyan.on_default(), '+'),
        (false, true) => (AnsiColor::Magenta.on_default().bold(), '*'),
        (true, true) => (AnsiColor::Magenta.on_default().bold().invert(), '#'),
    }
}
