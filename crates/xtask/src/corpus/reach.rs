//! Every board that some moves reach, numbered, so that thousands of searches can share the slides.

use std::collections::HashMap;

use maxtile_core::{Board, Direction, Tile};
use maxtile_registry::DEFAULT;

/// A move is its index here, so that adding 1 turns it by a quarter.
pub(super) const CLOCKWISE: [Direction; 4] =
    [Direction::Left, Direction::Up, Direction::Right, Direction::Down];

pub(super) struct Node {
    pub(super) board: Board,
    pub(super) largest: Tile,
    /// The index of the node that each move leads to. Unset if all the moves are needed to get here.
    pub(super) next: [usize; 4],
    /// For each move, the number of the board as turned so that the move goes left.
    pub(super) turned: [usize; 4],
    /// The same for its mirror image.
    pub(super) mirrored: [usize; 4],
}

pub(super) struct Reach {
    /// The start comes first.
    pub(super) nodes: Vec<Node>,
    pub(super) moves: u8,
    pub(super) answer: Tile,
    /// How many numbers the boards and their images have.
    pub(super) numbers: usize,
}

impl Reach {
    /// # Panics
    /// If the side is above 5.
    pub(super) fn of(start: &Board, moves: u8) -> Reach {
        let mut numbers: HashMap<u128, usize> = HashMap::new();
        let mut node = |board: Board| -> Node {
            let [turned, mirrored] = [false, true].map(|is_mirrored| {
                [0, 1, 2, 3].map(|turns| {
                    let unused = numbers.len();
                    *numbers.entry(image(&board, turns, is_mirrored)).or_insert(unused)
                })
            });
            Node { largest: board.largest(), board, next: [usize::MAX; 4], turned, mirrored }
        };
        let mut nodes = vec![node(start.clone())];
        let mut indices = HashMap::from([(image(start, 0, false), 0)]);
        let mut level = 0..1;
        for _ in 0..moves {
            for parent in level.clone() {
                nodes[parent].next = CLOCKWISE.map(|direction| {
                    let child = DEFAULT.play(&nodes[parent].board, &[direction]);
                    *indices.entry(image(&child, 0, false)).or_insert_with(|| {
                        nodes.push(node(child));
                        nodes.len() - 1
                    })
                });
            }
            level = level.end..nodes.len();
        }
        let answer = nodes.iter().map(|node| node.largest).fold(Tile::EMPTY, Tile::max);
        Reach { nodes, moves, answer, numbers: numbers.len() }
    }
}

/// The board after `turns` quarter turns anticlockwise, at five bits a cell.
fn image(board: &Board, turns: usize, is_mirrored: bool) -> u128 {
    let last = board.side() - 1;
    assert!(last < 5, "a larger board does not fit");
    let cells = (0..=last).flat_map(|row| (0..=last).map(move |column| (row, column)));
    cells.fold(0, |bits, cell| {
        let (row, column) = (0..turns).fold(cell, |(row, column), _| (column, last - row));
        let tile = board[(row, if is_mirrored { last - column } else { column })];
        bits << 5 | u128::from(tile.rank())
    })
}
