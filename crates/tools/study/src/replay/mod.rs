//! A solution, board by board, with the history of the winning tile.

pub mod view;

use std::ops::ControlFlow;

use maxtile_core::{AnySolver, Board, Depth, Direction, Limits, Progress, Record, Solution};

/// What is special about a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub merged: bool,
    /// It ends up in the winning tile.
    pub wins: bool,
}

/// One board of a replay.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The move that led here. The start has none.
    pub direction: Option<Direction>,
    pub board: Board,
    /// One for each cell, row by row.
    pub marks: Vec<Mark>,
    /// For each tile of the board before, the cell that it left and the cell that it reached.
    pub paths: Vec<(usize, usize)>,
}

/// A solution with every board on the way.
#[derive(Clone, Debug)]
pub struct Replay {
    pub solution: Solution,
    /// The moves that the search was allowed, if the replay comes from one.
    pub depth: Option<Depth>,
    pub is_shortest: bool,
    /// The start, and the board after each move.
    pub frames: Vec<Frame>,
}

impl Replay {
    /// Solves `board`, and then looks for ever shorter ways to the same tile. With unlimited moves
    /// the first way stands. If `watcher` stops a search, the replay tells what was known by then.
    pub fn shortest(
        solver: &dyn AnySolver,
        board: &Board,
        limits: &Limits,
        watcher: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Replay {
        let mut solution = solver.solve_watched(board, limits, watcher);
        let mut is_shortest = solution.moves().is_empty();
        while !is_shortest && solution.is_proven() && limits.depth() != Depth::Unlimited {
            let fewer = Limits::moves(solution.moves().len() as u8 - 1)
                .with_threads(limits.threads())
                .with_memory(limits.memory());
            let solver = if solver.is_exact() && solver.accepts(board, fewer.depth()) {
                solver
            } else {
                maxtile_registry::DEFAULT
            };
            // No more than this tile can be made, so an attempt that has it need not go on.
            let attempt = solver.solve_watched(board, &fewer, &mut |progress| {
                watcher(progress)?;
                if progress.best < solution.tile() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            if attempt.tile() < solution.tile() {
                is_shortest = attempt.upper_bound() < solution.tile();
                break;
            }
            solution = Solution::proven(attempt.tile(), attempt.moves().to_vec());
        }
        Replay { depth: Some(limits.depth()), is_shortest, ..Replay::of(board, solution) }
    }

    /// The replay of any moves. Its solution is the tile that they make, with no claim to be the best.
    pub fn played(board: &Board, moves: &[Direction]) -> Replay {
        let mut record = Record::new(board, Depth::Unlimited);
        let tile = maxtile_registry::DEFAULT.play(board, moves).largest();
        record.offer(tile, moves.iter().copied(), &mut ());
        Replay::along(board, moves, record.conclude(ControlFlow::Break(())))
    }

    /// The replay of a solution that is already known.
    pub fn of(board: &Board, solution: Solution) -> Replay {
        Replay::along(board, solution.moves(), solution.clone())
    }

    fn along(board: &Board, moves: &[Direction], solution: Solution) -> Replay {
        let unmarked = |direction: Option<Direction>, board: Board| -> Frame {
            Frame {
                direction,
                marks: vec![Mark::default(); board.cells().len()],
                board,
                paths: Vec::new(),
            }
        };
        let mut frames = vec![unmarked(None, board.clone())];
        for (index, &direction) in moves.iter().enumerate() {
            let board = maxtile_registry::DEFAULT.play(&frames[index].board, &[direction]);
            frames.push(unmarked(Some(direction), board));
        }

        let last = &mut frames[moves.len()];
        if let Some(winner) =
            last.board.cells().iter().position(|&tile| tile == solution.tile() && !tile.is_empty())
        {
            last.marks[winner].wins = true;
        }
        for (index, &direction) in moves.iter().enumerate().rev() {
            let (earlier, later) = frames.split_at_mut(index + 1);
            trace_back(&mut earlier[index], &mut later[0], direction);
        }
        Replay { depth: None, is_shortest: solution.moves().is_empty(), solution, frames }
    }
}

/// Pairs each tile after a move with the one or two that it came from. Tiles keep their order in a
/// line, so a tile that differs from the next unclaimed one before the move is a merge of two.
fn trace_back(before: &mut Frame, after: &mut Frame, direction: Direction) {
    let side = before.board.side();
    for line in 0..side {
        let cells = (0..side).map(|from_wall| match direction {
            Direction::Left => line * side + from_wall,
            Direction::Right => line * side + side - 1 - from_wall,
            Direction::Up => from_wall * side + line,
            Direction::Down => (side - 1 - from_wall) * side + line,
        });
        let mut sources =
            cells.clone().filter(|&cell| !before.board.cells()[cell].is_empty()).peekable();
        for cell in cells {
            let Some(&first) = sources.peek() else { break };
            let merged = before.board.cells()[first] != after.board.cells()[cell];
            after.marks[cell].merged = merged;
            for source in sources.by_ref().take(1 + usize::from(merged)) {
                before.marks[source].wins = after.marks[cell].wins;
                after.paths.push((source, cell));
            }
        }
    }
}
