//! One target, and the slack that the start has for it.

use maxtile_core::{Board, Tile};
use maxtile_deepening::Axis;

use crate::kernel::Kernel;
use crate::layout::Layout;
use crate::queue::Queue;
use crate::slack::Slack;

/// What all threads that work on one target have in common.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub(crate) kernel: Kernel,
    pub(crate) layout: Layout,
    target: Tile,
    smallest: Tile,
    pub(crate) moves: u8,
}

impl Goal {
    /// `target` is above every tile of `board`, and within its ceiling for `moves`.
    pub(crate) fn new(kernel: Kernel, board: &Board, target: Tile, moves: u8) -> Goal {
        let smallest = board.smallest().unwrap_or(target);
        Goal { kernel, layout: Layout::new(board, target), target, smallest, moves }
    }

    /// The tile that must merge now or never, with `left` moves left, if there are such tiles.
    pub(crate) fn expiring(self, left: u8) -> Option<Tile> {
        let tile = Tile::from_rank(self.target.rank().saturating_sub(left));
        (self.smallest..self.target).contains(&tile).then_some(tile)
    }

    /// `board`, waiting for each axis that it can afford.
    pub(crate) fn start(self, board: &Board) -> [Queue; 2] {
        let expiring = self.expiring(self.moves).unwrap_or(Tile::EMPTY);
        let mass: u64 = board.tiles().filter(|&tile| tile >= expiring).map(Tile::value).sum();
        let (words, mut queues) = (self.layout.encode(board), Queue::pair(self.layout, 0));
        for (axis, queue) in Axis::BOTH.into_iter().zip(&mut queues) {
            let needed = self.target.value() + unmerged(board, axis, expiring) * expiring.value();
            if let Some(slack) = mass.checked_sub(needed) {
                queue.push_start(&words, Slack(slack as i64));
            }
        }
        queues
    }
}

/// How many tiles like `tile` a first move on `axis` leaves unmerged: one in each odd run.
fn unmerged(board: &Board, axis: Axis, tile: Tile) -> u64 {
    let in_line = |line: usize| -> usize {
        let cells = (0..board.side())
            .map(|index| board[if axis == Axis::Along { (line, index) } else { (index, line) }]);
        let tiles: Vec<Tile> = cells.filter(|cell| !cell.is_empty()).collect();
        tiles.split(|&other| other != tile).map(|run| run.len() % 2).sum()
    };
    (0..board.side()).map(in_line).sum::<usize>() as u64
}
