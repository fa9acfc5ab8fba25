//! One move, taken apart for people to look at. The search never comes here.

use maxtile_core::{Board, Direction, SourceFile, Stage};

use crate::slide::{LEFT_WALL, slide_left, turn_clockwise};

const SLIDE: SourceFile =
    SourceFile { path: "rotate/src/slide.rs", text: include_str!("slide.rs") };

const TIMES: [&str; 4] = ["", "once", "twice", "three times"];

pub(crate) fn of(board: &Board, direction: Direction) -> Vec<Stage> {
    let turns = LEFT_WALL.iter().take_while(|&&wall| wall != direction).count();
    let turned = turn(board, turns);
    let slid = slide_left(&turned);
    if turns == 0 {
        return vec![
            Stage::new("The wall is on the left already, so slide left with no turn.")
                .with_board(slid)
                .with_code(SLIDE, &["fn slide_left"]),
        ];
    }
    let there = format!("Turn clockwise {}, so that {direction} becomes left.", TIMES[turns]);
    let back = format!("Turn clockwise {} more, to complete the circle.", TIMES[4 - turns]);
    let turned_back = turn(&slid, 4 - turns);
    vec![
        Stage::new(there)
            .with_board(turned)
            .with_code(SLIDE, &["const LEFT_WALL", "fn turn_clockwise"]),
        Stage::new("Slide left, the only slide there is.")
            .with_board(slid)
            .with_code(SLIDE, &["fn slide_left"]),
        Stage::new(back).with_board(turned_back).with_code(SLIDE, &["fn turn_clockwise"]),
    ]
}

fn turn(board: &Board, times: usize) -> Board {
    (0..times).fold(board.clone(), |board, _| turn_clockwise(&board))
}
