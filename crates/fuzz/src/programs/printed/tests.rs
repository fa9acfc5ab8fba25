//! Programs that are only functions, with every wrong slide of the catalogue and several ways to print.

use std::collections::HashSet;
use std::sync::Mutex;

use maxtile_core::Solver;
use maxtile_mistakes::{Area, catalogue};
use maxtile_solvers::DEFAULT;
use maxtile_verdict::Fault;

use super::*;
use crate::programs::tests::{Function, prints};

type Slide<'a> = &'a (dyn Fn(&Board, Direction) -> Board + Sync);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    AfterEachMove,
    /// It also prints the board before each move.
    BeforeAndAfter,
    /// It turns the board, and slides left.
    Turned,
    /// It prints the board on entering a call, and skips moves that change nothing.
    OnEntry,
    OnlyLeaves,
    /// It also prints the board with its first line moved.
    HalfWay,
    NotRestored,
    /// It restores all but the last row.
    BadlyRestored,
    /// Its output ends early, as at ten moves.
    Cut,
}

const ORDERS: [[usize; 4]; 3] = [[0, 1, 2, 3], [2, 1, 3, 0], [3, 2, 1, 0]];
const MOVES: u8 = 4;

fn search(board: &mut Board, left: u8, how: (Slide<'_>, Style, [usize; 4]), out: &mut Vec<Board>) {
    let ((slide, style, order), mut saved) = (how, board.clone());
    if style == Style::OnEntry || (style == Style::OnlyLeaves && left == 0) {
        out.push(board.clone());
    }
    for direction in order.map(|at| Direction::ALL[at]).into_iter().filter(|_| left > 0) {
        let before = board.clone();
        *board = if style == Style::Turned {
            saved = saved.symmetries()[5].clone();
            slide(&saved, Direction::Left)
        } else {
            slide(board, direction)
        };
        let half = Board::from_fn(board.side(), |row, column| {
            let line = if direction.is_horizontal() { row } else { column };
            if line == 0 { board[(row, column)] } else { before[(row, column)] }
        });
        match style {
            Style::OnEntry if *board == before => continue,
            Style::OnEntry | Style::OnlyLeaves => {}
            Style::BeforeAndAfter => out.extend([before, board.clone()]),
            Style::HalfWay => out.extend([half, board.clone()]),
            _ => out.push(board.clone()),
        }
        search(board, left - 1, how, out);
        let side = board.side();
        let restored = side
            * match style {
                Style::NotRestored => 0,
                Style::BadlyRestored => side - 1,
                _ => side,
            };
        board.cells_mut()[..restored].copy_from_slice(&saved.cells()[..restored]);
    }
}

fn checked(slide: Slide<'_>, style: Style, order: [usize; 4]) -> PrintedMoves {
    let program = Function(|board: &Board| {
        let mut boards = Vec::new();
        search(&mut board.clone(), MOVES, (slide, style, order), &mut boards);
        let text: String = boards.iter().map(|board| format!("{:?}\n", board.to_rows())).collect();
        match style {
            Style::Cut => prints(&text[..text.len() / 5]).failed(Fault::EndlessOutput, "too long"),
            _ => prints(text + "2"),
        }
    });
    check(&program, &Campaign::new(1, MOVES, 1), None).unwrap()
}

fn right(board: &Board, direction: Direction) -> Board {
    DEFAULT.play(board, &[direction])
}

/// The wrong move that is reported, which must be one that `slide` really made.
fn accusation(slide: Slide<'_>, style: Style, order: [usize; 4]) -> Option<WrongMove> {
    let made = Mutex::new(HashSet::new());
    let watched = |board: &Board, direction| {
        let slid = slide(board, direction);
        made.lock().unwrap().insert((direction.name(), board.clone(), slid.clone()));
        slid
    };
    let wrong = checked(&watched, style, order).wrong?;
    let WrongMove { direction, line, expected, got, .. } = wrong.clone();
    let is_it = |(name, before, after): &(&str, Board, Board)| {
        let grids = [before, &right(before, direction), after].map(grid::Grid::of);
        let lines = |at| grids.each_ref().map(|grid| Vec::from_iter(grid.line(direction, at)));
        *name == direction.name()
            && (0..before.side()).any(|at| lines(at).iter().eq([&line, &expected, &got]))
    };
    assert!(made.lock().unwrap().iter().any(is_it), "{wrong:?} {style:?} {order:?}");
    Some(wrong)
}

#[test]
fn a_wrong_slide_gets_a_true_direction_and_line() {
    let slides = catalogue().iter().filter(|mistake| mistake.area() == Some(Area::Slide));
    for (index, mistake) in slides.enumerate() {
        let slide = |board: &Board, direction| mistake.slide(board, direction);
        let leaves_tiles =
            ["direction-missing", "no-slide-without-merge"].contains(&mistake.name());
        let style = match index % 3 {
            // A turned board on which the tiles stay does not show where they were to go.
            _ if leaves_tiles => Style::AfterEachMove,
            _ if !mistake.hint().starts_with("Only when") => Style::Turned,
            turn => [Style::AfterEachMove, Style::BeforeAndAfter, Style::OnEntry][turn],
        };
        let wrong = accusation(&slide, style, ORDERS[1 + index % 2]);
        let wrong = wrong.unwrap_or_else(|| panic!("{} is not accused", mistake.name()));
        assert!(wrong.is_unchanged || mistake.name() != "direction-missing");
    }
}

#[test]
fn a_line_written_backwards_is_not_taken_for_a_mirrored_board() {
    let slide = |board: &Board, direction| match direction {
        Direction::Right => right(board, Direction::Left).symmetries()[1].clone(),
        _ => right(board, direction),
    };
    assert_eq!(
        accusation(&slide, Style::AfterEachMove, ORDERS[0]).unwrap().direction,
        Direction::Right
    );
}

#[test]
fn a_deeper_board_is_not_taken_for_a_move_that_writes_to_the_wrong_cell() {
    // Moving left, a merged tile is written with its row and column swapped.
    let slide = |board: &Board, direction| {
        if direction != Direction::Left {
            return right(board, direction);
        }
        let mut rows = vec![vec![0; board.side()]; board.side()];
        for (row, line) in board.to_rows().into_iter().enumerate() {
            let (mut column, mut held) = (0, 0);
            for tile in line.into_iter().filter(|&tile| tile > 0) {
                if tile == held {
                    (rows[column - 1][row], held) = (2 * tile, 0);
                } else {
                    (rows[row][column], held, column) = (tile, tile, column + 1);
                }
            }
        }
        Board::from_rows(&rows).unwrap()
    };
    for order in ORDERS {
        assert!(accusation(&slide, Style::AfterEachMove, order).is_some());
    }
}

#[test]
fn a_wrong_slide_is_not_blamed_for_a_line_that_it_has_yet_to_move() {
    let twice = catalogue().iter().find(|mistake| mistake.name() == "merges-twice").unwrap();
    for order in ORDERS {
        let found = checked(&|board, way| twice.slide(board, way), Style::HalfWay, order);
        assert_eq!((found.wrong, found.is_unclear), (None, true));
    }
}

#[test]
fn output_that_ends_early_still_shows_the_first_move() {
    let twice = catalogue().iter().find(|mistake| mistake.name() == "merges-twice").unwrap();
    let slide = |board: &Board, direction| twice.slide(board, direction);
    assert!(accusation(&slide, Style::Cut, ORDERS[0]).is_some());
}

#[test]
fn a_right_slide_is_never_accused() {
    use Style::*;
    for (style, is_all_right) in [
        (AfterEachMove, true),
        (BeforeAndAfter, true),
        (Turned, true),
        (OnEntry, true),
        (OnlyLeaves, true),
        (NotRestored, true),
        (Cut, true),
        (HalfWay, false),
        (BadlyRestored, false),
    ] {
        for order in ORDERS {
            let found = checked(&right, style, order);
            assert_eq!(
                (&found.wrong, found.is_all_right()),
                (&None, is_all_right),
                "{style:?} {order:?}"
            );
            assert!(found.right > 20);
        }
    }
}
