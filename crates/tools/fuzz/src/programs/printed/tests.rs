//! Generated programs, with every wrong slide of the catalogue and many ways to print.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Mutex;
use std::time::Duration;

use maxtile_boards::generate::Random;
use maxtile_core::Direction::{Down, Left, Right, Up};
use maxtile_core::{Direction, Solver, Stop};
use maxtile_pool::map_until;
use maxtile_registry::DEFAULT;

use super::*;
use crate::programs::mistakes::catalogue;
use crate::programs::mistakes::{Area, Mistake};
use crate::programs::tests::prints;

const MOVES: u8 = 4;

/// Where the print statement is.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    AfterEachMove,
    OnEntry,
    BeforeEachMove,
    BeforeAndAfter,
    AfterTheRecursiveCall,
    OnlyLeaves,
    OnlyAtDepth(u8),
    OnlyInDirection(Direction),
    OnlyBelowFirstMove(Direction),
    /// Only the four leaves below one direction, played again and again.
    OnlyAtTheEndOf(Direction),
    /// Also with only the first line moved.
    HalfWay,
    BeforeMerging,
}

/// How the board lies when it is printed.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Frame {
    Upright,
    /// It has only the slide to the left, and turns the board without turning it back.
    Turning,
    /// It has only that slide, and prints before it undoes this image of [`Board::symmetries`] for each direction.
    Undoing([usize; 4]),
    Transposed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Restore {
    Whole,
    Nothing,
    AllButTheLastRow,
}

#[derive(Clone, Copy, Debug)]
enum Slide {
    Correct,
    Known(&'static Mistake),
    /// It reads each line from the start, whichever end it writes from.
    BackwardsTo(Direction),
    /// Tiles go one cell at most.
    OneStep,
    /// Moving left, a merged tile is written with its row and column swapped.
    SwapsIndices,
    /// Nothing merges with an 8 that has slid.
    NoMergeWithSlid8,
}

#[derive(Clone, Copy, Debug)]
struct Program {
    slide: Slide,
    place: Place,
    frame: Frame,
    restore: Restore,
    order: [Direction; 4],
    skips_still: bool,
}

const USUAL: Program = Program {
    slide: Slide::Correct,
    place: Place::AfterEachMove,
    frame: Frame::Upright,
    restore: Restore::Whole,
    order: Direction::ALL,
    skips_still: false,
};

/// For left, right, up and down: by turns, and by mirroring and transposing.
const TURNS: [usize; 4] = [0, 3, 6, 5];
const MIRRORS: [usize; 4] = [0, 1, 4, 5];

fn right(board: &Board, direction: Direction) -> Board {
    DEFAULT.play(board, &[direction])
}

fn by_lines(board: &Board, direction: Direction, slide: impl Fn(Vec<u64>) -> Vec<u64>) -> Board {
    let image =
        MIRRORS[[Left, Right, Up, Down].iter().position(|&each| each == direction).unwrap()];
    let rows = Vec::from_iter(turned(board, image).to_rows().into_iter().map(slide));
    turned(&Board::from_rows(&rows).unwrap(), undoing(image))
}

fn turned(board: &Board, image: usize) -> Board {
    PrintedBoard::of(board).image(image).board().unwrap()
}

fn undoing(image: usize) -> usize {
    [0, 1, 2, 3, 4, 6, 5, 7][image]
}

impl Slide {
    fn apply(self, board: &Board, direction: Direction) -> Board {
        match self {
            Slide::Known(mistake) => mistake.slide(board, direction),
            Slide::BackwardsTo(Right) if direction == Right => turned(&right(board, Left), 1),
            Slide::BackwardsTo(Down) if direction == Down => turned(&right(board, Up), 2),
            Slide::OneStep => by_lines(board, direction, |mut line| {
                for at in 1..line.len() {
                    if line[at - 1] == 0 || line[at - 1] == line[at] {
                        line[at - 1] += std::mem::take(&mut line[at]);
                    }
                }
                line
            }),
            Slide::NoMergeWithSlid8 => by_lines(board, direction, |line| {
                let (mut slid, mut open) = (Vec::new(), 0);
                for (at, &tile) in line.iter().enumerate().filter(|(_, tile)| **tile > 0) {
                    if tile == std::mem::take(&mut open) {
                        *slid.last_mut().unwrap() *= 2;
                    } else {
                        open = if tile == 8 && at > slid.len() { 0 } else { tile };
                        slid.push(tile);
                    }
                }
                slid.resize(line.len(), 0);
                slid
            }),
            Slide::SwapsIndices if direction == Left => {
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
            }
            _ => right(board, direction),
        }
    }
}

/// A program, with every move that its slide has made.
struct Watched(Program, Mutex<HashSet<(Direction, Board, Board)>>);

impl Watched {
    /// The board after the move, and the same as it is printed.
    fn play(&self, board: &Board, direction: Direction) -> (Board, Board) {
        let slide = |board: &Board, direction| {
            let slid = self.0.slide.apply(board, direction);
            self.1.lock().unwrap().insert((direction, board.clone(), slid.clone()));
            slid
        };
        let index = [Left, Right, Up, Down].iter().position(|&each| each == direction).unwrap();
        match self.0.frame {
            Frame::Upright | Frame::Transposed => {
                (slide(board, direction), slide(board, direction))
            }
            Frame::Turning => [0; 2].map(|_| slide(&turned(board, TURNS[index]), Left)).into(),
            Frame::Undoing(images) => {
                let slid = slide(&turned(board, images[index]), Left);
                let after = turned(&slid, undoing(images[index]));
                self.1.lock().unwrap().insert((direction, board.clone(), after.clone()));
                (after, slid)
            }
        }
    }

    fn search(&self, board: &mut Board, path: &mut Vec<Direction>, out: &mut Vec<Board>) {
        let (Program { place, restore, order, skips_still, .. }, saved) = (self.0, board.clone());
        let depth = path.len() as u8 + 1;
        out.extend((place == Place::OnEntry).then(|| board.clone()));
        for direction in order.into_iter().filter(|_| depth <= MOVES) {
            let (before, (after, shown)) = (board.clone(), self.play(board, direction));
            // A slide that duplicates tiles can double them without end.
            if (skips_still && after == before) || after.largest().value() > 1 << 24 {
                continue;
            }
            let is_printed = match place {
                Place::AfterEachMove => true,
                Place::OnEntry | Place::AfterTheRecursiveCall => false,
                Place::OnlyLeaves => depth == MOVES,
                Place::OnlyAtDepth(only) => depth == only,
                Place::OnlyInDirection(only) => direction == only,
                Place::OnlyBelowFirstMove(only) => *path.first().unwrap_or(&direction) == only,
                Place::OnlyAtTheEndOf(only) => *path == [only; MOVES as usize - 1],
                Place::BeforeEachMove | Place::BeforeAndAfter => {
                    out.push(before.clone());
                    place == Place::BeforeAndAfter
                }
                Place::HalfWay => {
                    out.push(Board::from_fn(board.side(), |row, column| {
                        let line = if direction.is_horizontal() { row } else { column };
                        (if line == 0 { &after } else { &before })[(row, column)]
                    }));
                    true
                }
                Place::BeforeMerging => {
                    out.push(by_lines(&before, direction, |mut line| {
                        line.sort_by_key(|&tile| tile == 0);
                        line
                    }));
                    false
                }
            };
            out.extend(is_printed.then(|| shown.clone()));
            *board = after;
            path.push(direction);
            self.search(board, path, out);
            path.pop();
            out.extend((place == Place::AfterTheRecursiveCall).then_some(shown));
            let restored = match restore {
                Restore::Whole => board.cells().len(),
                Restore::Nothing => 0,
                Restore::AllButTheLastRow => board.cells().len() - board.side(),
            };
            board.cells_mut()[..restored].copy_from_slice(&saved.cells()[..restored]);
        }
    }
}

impl Runner for Watched {
    type Error = Infallible;

    fn run(&self, input: &str, _: Stop<'_>) -> Result<Option<Run>, Infallible> {
        let mut boards = Vec::new();
        self.search(&mut board(input).board().unwrap(), &mut Vec::new(), &mut boards);
        let image = if self.0.frame == Frame::Transposed { 4 } else { 0 };
        let lines = boards
            .iter()
            .map(|board| format!("{:?}\n", PrintedBoard::of(board).image(image).cells));
        Ok(Some(prints(String::from_iter(lines) + "2")))
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(1)
    }
}

/// What the check finds. A move that it blames must be one that the slide really made.
fn checked(program: Program) -> Option<PrintedMoves> {
    let watched = Watched(program, Mutex::default());
    let found = check(&watched, &Config::new(1, MOVES, 1), None)?;
    if let Some(wrong @ WrongMove { direction, line, expected, got, .. }) = &found.wrong {
        let is_it = |(way, before, after): &(Direction, Board, Board)| {
            let grids = [before, &right(before, *way), after].map(PrintedBoard::of);
            let lines = |at| grids.each_ref().map(|grid| Vec::from_iter(grid.line(*way, at)));
            way == direction
                && (0..before.side()).any(|at| lines(at).iter().eq([line, expected, got]))
        };
        assert!(watched.1.lock().unwrap().iter().any(is_it), "{wrong:?}\n{program:?}");
    }
    Some(found)
}

fn is_blamed(program: Program) -> bool {
    checked(program).is_some_and(|found| found.wrong.is_some())
}

fn known_slides() -> Vec<Slide> {
    let slides = catalogue().iter().filter(|mistake| mistake.area() == Some(Area::Slide));
    slides.map(Slide::Known).collect()
}

fn generated(index: u64) -> Program {
    let random = &mut Random::new(0, index);
    let mut order = Direction::ALL;
    (1..4).for_each(|at| order.swap(at, random.between(0, at)));
    let some = random.pick(&Direction::ALL);
    let others = [
        Slide::Correct,
        Slide::BackwardsTo(Right),
        Slide::BackwardsTo(Down),
        Slide::OneStep,
        Slide::SwapsIndices,
        Slide::NoMergeWithSlid8,
    ];
    let frames =
        [Frame::Turning, Frame::Undoing(TURNS), Frame::Undoing(MIRRORS), Frame::Transposed];
    Program {
        slide: if random.percent(75) { random.pick(&known_slides()) } else { random.pick(&others) },
        place: random.pick(&[
            Place::AfterEachMove,
            Place::OnEntry,
            Place::BeforeEachMove,
            Place::BeforeAndAfter,
            Place::AfterTheRecursiveCall,
            Place::OnlyLeaves,
            Place::OnlyAtDepth(1),
            Place::OnlyAtDepth(2),
            Place::OnlyInDirection(some),
            Place::OnlyBelowFirstMove(some),
            Place::OnlyAtTheEndOf(some),
            Place::HalfWay,
            Place::BeforeMerging,
        ]),
        frame: if random.percent(50) { Frame::Upright } else { random.pick(&frames) },
        restore: if random.percent(85) {
            Restore::Whole
        } else {
            random.pick(&[Restore::Nothing, Restore::AllButTheLastRow])
        },
        order,
        skips_still: random.percent(40),
    }
}

#[test]
fn no_generated_program_is_blamed_for_a_move_that_it_did_not_make() {
    let attempt = |index: usize, _: Stop<'_>| Some(is_blamed(generated(index as u64)));
    let blamed = map_until(0..1000, 2, &|| false, attempt, |_| false);
    assert!(blamed.len() == 1000 && blamed.iter().filter(|&&is| is).count() > 150);
}

/// A slide that merges all it can leaves later moves nothing to do, so deep boards look like first ones.
#[test]
fn boards_that_recur_are_not_taken_for_first_moves() {
    let slide = Slide::Known(catalogue().iter().find(|each| each.name() == "merges-back").unwrap());
    let attempt = |index: usize, _: Stop<'_>| {
        let program = Program {
            slide,
            restore: Restore::Whole,
            frame: Frame::Turning,
            ..generated(index as u64)
        };
        Some(is_blamed(program))
    };
    assert!(map_until(0..300, 2, &|| false, attempt, |_| false).contains(&true));
}

#[test]
fn a_wrong_slide_that_is_printed_after_each_move_gets_its_line() {
    let places = [Place::AfterEachMove, Place::OnEntry, Place::AfterTheRecursiveCall];
    let slides = known_slides().into_iter().chain([Right, Down].map(Slide::BackwardsTo));
    let is_missed = |&(index, slide): &(usize, Slide)| {
        let order = generated(index as u64).order;
        !is_blamed(Program { slide, place: places[index % 3], order, ..USUAL })
    };
    // If no move does anything, the program may only be printing the wrong variable.
    let sample = board(SHOWING[0]).board().unwrap();
    let moves_at_all = |(_, slide): &(usize, Slide)| {
        Direction::ALL.iter().any(|&way| slide.apply(&sample, way) != sample)
    };
    let missed = Vec::from_iter(slides.enumerate().filter(moves_at_all).filter(is_missed));
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn a_turned_board_gets_a_line_from_the_move_that_leaves_it_upright() {
    for frame in [Frame::Turning, Frame::Undoing(TURNS), Frame::Undoing(MIRRORS)] {
        for name in ["merges-twice", "far-pair-merges", "one-merge-a-line", "no-merge-across-gap"] {
            let slide = Slide::Known(catalogue().iter().find(|each| each.name() == name).unwrap());
            assert!(is_blamed(Program { slide, frame, ..USUAL }), "{name} {frame:?}");
        }
        // A second move mends this one, so the right result is printed too.
        assert!(is_blamed(Program { slide: Slide::NoMergeWithSlid8, frame, ..USUAL }), "{frame:?}");
    }
}

#[test]
fn a_right_slide_is_cleared_if_it_prints_every_move() {
    for (program, is_all_right) in [
        (USUAL, true),
        (Program { place: Place::BeforeAndAfter, ..USUAL }, true),
        (Program { place: Place::AfterTheRecursiveCall, ..USUAL }, true),
        (Program { place: Place::OnEntry, skips_still: true, ..USUAL }, true),
        (Program { frame: Frame::Turning, ..USUAL }, true),
        (Program { frame: Frame::Undoing(TURNS), ..USUAL }, true),
        (Program { frame: Frame::Undoing(MIRRORS), ..USUAL }, true),
        (Program { restore: Restore::Nothing, ..USUAL }, true),
        (Program { place: Place::OnlyLeaves, ..USUAL }, false),
        (Program { place: Place::HalfWay, ..USUAL }, false),
        (Program { restore: Restore::AllButTheLastRow, ..USUAL }, false),
    ] {
        let found = checked(program).unwrap();
        assert_eq!((&found.wrong, found.is_all_right()), (&None, is_all_right), "{program:?}");
        assert!(found.right > 20);
    }
}
