//! A depth-first search that gives each branch its own board, but scores, prunes or counts wrongly.

use hashbrown::HashSet;
use maxtile_core::{Board, Direction, Tile};

use super::flaw::{Flaw, Miscount, Pruning, Score};
use super::mover::{Best, Mover};
use super::order::Order;
use super::slide::cell;

const RESETS_ITS_BESTS: Flaw = Flaw::Pruning(Pruning::BestForEachDepth { is_reset: true });

/// The best tile that is found, or `None` if that takes too long to tell.
pub(crate) fn search(
    mover: Mover,
    order: Order,
    flaw: Flaw,
    start: &Board,
    moves: usize,
) -> Option<Best> {
    let first_score = match flaw {
        Flaw::Score(Score::OneCell | Score::MergesAndLineEnds) => start[(0, 0)],
        Flaw::Score(Score::OnlyLeaves | Score::OnlyMerges | Score::OnlyLastMerges) if moves > 0 => {
            Tile::EMPTY
        }
        _ => start.largest(),
    };
    let mut search = Search {
        mover: if flaw == RESETS_ITS_BESTS { mover.without_a_cache() } else { mover },
        order,
        flaw,
        path: Vec::new(),
        best: Best { tile: first_score, moves: Vec::new() },
        best_by_moves_left: vec![Tile::EMPTY; moves + 1],
        seen: HashSet::new(),
    };
    search.explore(start, moves, 0)?;
    Some(search.best)
}

struct Search {
    mover: Mover,
    order: Order,
    flaw: Flaw,
    path: Vec<Direction>,
    best: Best,
    best_by_moves_left: Vec<Tile>,
    /// Boards, with all else that decides what follows them: moves left, last move and idle moves.
    seen: HashSet<(Board, usize, Option<Direction>, u8)>,
}

impl Search {
    fn explore(&mut self, board: &Board, left: usize, idle_moves: u8) -> Option<()> {
        if !self.enters(board, left, idle_moves) {
            return Some(());
        }
        for (turn, direction) in self.order.after(self.path.last().copied()).into_iter().enumerate()
        {
            if !self.tries(board, left, turn, direction)? {
                continue;
            }
            let next = self.mover.play(board, direction)?;
            let idle_moves = match self.flaw {
                Flaw::Score(Score::OnlyLeaves) | RESETS_ITS_BESTS if next == *board => {
                    continue;
                }
                Flaw::Pruning(Pruning::StopsAtStillMove) if next == *board => break,
                Flaw::Pruning(Pruning::IdleMovesInARow(most))
                    if largest_made(board, &next).is_empty() =>
                {
                    if idle_moves == most {
                        continue;
                    }
                    idle_moves + 1
                }
                _ => 0,
            };
            let drift = if self.flaw == Flaw::Depth(Miscount::DriftsInTheLoop) { turn } else { 0 };
            let left = left.saturating_sub(1 + drift);
            self.path.push(direction);
            let tile = self.score(board, direction, &next, left);
            if tile > self.best.tile {
                self.best = Best { tile, moves: self.path.clone() };
            }
            self.explore(&next, left, idle_moves)?;
            self.path.pop();
        }
        Some(())
    }

    /// Whether any move is played from `board`.
    fn enters(&mut self, board: &Board, left: usize, idle_moves: u8) -> bool {
        match self.flaw {
            Flaw::Pruning(Pruning::SeenIgnoresDepth { stores_leaves }) => {
                let is_stored = left > 0 || stores_leaves;
                return is_stored && self.seen.insert((board.clone(), 0, None, 0)) && left > 0;
            }
            Flaw::Pruning(Pruning::BestForEachDepth { is_reset }) => {
                if board.largest() < self.best_by_moves_left[left] {
                    return false;
                }
                self.best_by_moves_left[left] = board.largest();
                if is_reset {
                    for (halvings, best) in
                        (0..).zip(&mut self.best_by_moves_left).filter(|_| left == 0)
                    {
                        *best = Tile::from_rank(board.largest().rank().saturating_sub(halvings));
                    }
                    // A board that is searched again resets them again, so it cannot be cached.
                    return left > 0;
                }
            }
            _ => {}
        }
        // This cache is the model's own, and changes no result.
        let last = self.path.last().copied().filter(|_| self.remembers_the_last_move());
        left > 0 && self.seen.insert((board.clone(), left, last, idle_moves))
    }

    /// Whether the moves that follow a board depend on the move that led to it.
    fn remembers_the_last_move(&self) -> bool {
        self.flaw.depends_on_order()
            || matches!(
                self.flaw,
                Flaw::Pruning(
                    Pruning::NeverRepeats | Pruning::NeverReverses | Pruning::AlternatesAxes
                )
            )
    }

    /// Whether `direction`, which is number `turn` in the loop, is played.
    fn tries(
        &mut self,
        board: &Board,
        left: usize,
        turn: usize,
        direction: Direction,
    ) -> Option<bool> {
        let last = self.path.last().copied();
        let same_axis = last.is_some_and(|last| last.is_horizontal() == direction.is_horizontal());
        let near_side = if direction.is_horizontal() { Direction::Left } else { Direction::Up };
        Some(match self.flaw {
            Flaw::Score(Score::LastBranch) => turn == 3,
            Flaw::Pruning(Pruning::NeverRepeats) => last != Some(direction),
            Flaw::Pruning(Pruning::NeverReverses) => last == Some(direction) || !same_axis,
            Flaw::Pruning(Pruning::AlternatesAxes) => !same_axis,
            Flaw::Pruning(Pruning::FirstMoveLeftOrUp) => direction == near_side || last.is_some(),
            Flaw::Pruning(Pruning::LastTwoLeftOrUp) => direction == near_side || left > 2,
            Flaw::Pruning(Pruning::OneSidedStillTest) => {
                self.mover.play(board, near_side)? != *board
            }
            _ => true,
        })
    }

    /// The tile that is noticed when a move turns `before` into `after`, with `left` moves to go.
    fn score(&self, before: &Board, direction: Direction, after: &Board, left: usize) -> Tile {
        let Flaw::Score(score) = self.flaw else { return after.largest() };
        match score {
            Score::OnlyLeaves | Score::OnlyLastMerges if left > 0 => Tile::EMPTY,
            Score::OneDirection(scored) if direction != scored => Tile::EMPTY,
            Score::OnlyMerges | Score::OnlyLastMerges => largest_made(before, after),
            Score::MergesAndLineEnds => {
                largest_made(before, after).max(largest_line_end(before, direction))
            }
            Score::OneCell => after[(0, 0)],
            Score::OnlyLeaves | Score::OneDirection(_) | Score::LastBranch => after.largest(),
        }
    }
}

/// The largest tile that a move made: the largest value of which there are now more.
fn largest_made(before: &Board, after: &Board) -> Tile {
    let mut gained = [0_i32; 64];
    before.tiles().for_each(|tile| gained[usize::from(tile.rank())] -= 1);
    after.tiles().for_each(|tile| gained[usize::from(tile.rank())] += 1);
    Tile::from_rank(gained.iter().rposition(|&gain| gain > 0).unwrap_or(0) as u8)
}

/// The largest of the tiles that lie farthest from the wall in their lines.
fn largest_line_end(board: &Board, direction: Direction) -> Tile {
    let side = board.side();
    let ends = (0..side).filter_map(|line| {
        let mut inward =
            (0..side).rev().map(|from_wall| board[cell(side, direction, line, from_wall)]);
        inward.find(|tile| !tile.is_empty())
    });
    ends.max().unwrap_or_default()
}
