//! The shortest whole solver: `cargo run --release --example mine -- fuzz --solver mine`.

use std::ops::ControlFlow;

use maxtile::{Board, Depth, Direction, Limits, Probe, Record, Solution, Solver, Tile};

struct Mine;

impl Solver for Mine {
    const NAME: &'static str = "mine";

    fn supports(&self, board: &Board, depth: Depth) -> bool {
        board.side() == 4 && depth != Depth::Unlimited
    }

    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let mut slid = board.clone();
        for line in 0..4 {
            let cells = [0, 1, 2, 3].map(|step| match direction {
                Direction::Left => (line, step),
                Direction::Right => (line, 3 - step),
                Direction::Up => (step, line),
                Direction::Down => (3 - step, line),
            });
            let tiles = cells.iter().map(|&cell| board[cell]).filter(|tile| !tile.is_empty());
            let mut tiles = tiles.peekable();
            for cell in cells {
                let tile = tiles.next().unwrap_or(Tile::EMPTY);
                slid[cell] = tiles.next_if_eq(&tile).map_or(tile, Tile::doubled);
            }
        }
        slid
    }

    fn search<P: Probe + ?Sized>(&self, board: &Board, limits: &Limits, probe: &mut P) -> Solution {
        let most = usize::from(limits.depth().moves().unwrap_or(0));
        let mut record = Record::new(board, limits.depth());
        let mut waiting: Vec<(Board, Vec<Direction>)> = vec![(board.clone(), Vec::new())];
        while let Some((board, moves)) = waiting.pop() {
            if probe.visit(moves.len()).is_break() {
                return record.conclude(ControlFlow::Break(()));
            }
            probe.enter(&board, 0, moves.last().copied());
            record.offer(board.largest(), moves.iter().copied(), probe);
            for direction in Direction::ALL.into_iter().filter(|_| moves.len() < most) {
                probe.slide();
                waiting.push((self.slide(&board, direction), [&moves, &[direction][..]].concat()));
            }
        }
        record.conclude(ControlFlow::Continue(()))
    }
}

fn main() -> std::process::ExitCode {
    maxtile::main_with(&[&Mine])
}
