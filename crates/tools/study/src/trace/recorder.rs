//! The probe that writes a search down.

use std::ops::ControlFlow;

use maxtile_core::{Board, Cut, Direction, Probe, Tile};

use super::node::Node;

pub(super) struct Recorder {
    pub(super) nodes: Vec<Node>,
    /// Whether the search had more to tell than the limit allows.
    pub(super) overflowed: bool,
    limit: usize,
    /// The nodes from the start to the board entered last.
    line: Vec<usize>,
    /// The depth of a visit whose board has not been shown yet.
    visiting: Option<usize>,
    best: Tile,
    target: Option<Tile>,
}

impl Recorder {
    pub(super) fn new(start: &Board, limit: usize) -> Recorder {
        Recorder {
            nodes: Vec::new(),
            overflowed: false,
            limit,
            line: Vec::new(),
            visiting: None,
            best: start.largest(),
            target: None,
        }
    }

    fn has_room(&mut self) -> bool {
        self.overflowed |= self.nodes.len() >= self.limit;
        !self.overflowed
    }

    fn push(&mut self, direction: Option<Direction>, cut: Option<Cut>, cells: Box<[Tile]>) {
        let (parent, depth, best) = (self.line.last().copied(), self.line.len(), self.best);
        self.nodes.push(Node {
            parent,
            direction,
            depth,
            cut,
            best,
            target: self.target,
            twin: None,
            on_best_line: false,
            cells,
        });
    }

    fn entered(&mut self) -> Option<&mut Node> {
        self.line.last().map(|&index| &mut self.nodes[index])
    }
}

impl Probe for Recorder {
    fn begin(&mut self, _solver: &'static str, target: Option<Tile>) {
        self.target = target;
    }

    fn wants_boards(&self) -> bool {
        true
    }

    fn visit(&mut self, depth: usize) -> ControlFlow<()> {
        let hides_boards = self.visiting.replace(depth).is_some();
        if hides_boards || !self.has_room() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn enter(&mut self, board: &Board, turns: usize, last: Option<Direction>) {
        let Some(depth) = self.visiting.take() else { return };
        let end = board.side() - 1;
        let upright = (0..turns % 4).fold(board.clone(), |turned, _| {
            Board::from_fn(end + 1, |row, column| turned[(column, end - row)])
        });
        self.line.truncate(depth);
        self.push(last, None, upright.cells().into());
        self.line.push(self.nodes.len() - 1);
    }

    fn leave(&mut self) {
        self.line.pop();
    }

    fn cut(&mut self, reason: Cut) {
        if let Some(node) = self.entered() {
            node.cut = Some(reason);
        }
    }

    fn cut_move(&mut self, reason: Cut, direction: Direction) {
        if !self.line.is_empty() && self.has_room() {
            self.push(Some(direction), Some(reason), Box::default());
        }
    }

    fn improve(&mut self, tile: Tile) {
        self.best = tile;
        if let Some(node) = self.entered() {
            node.best = tile;
        }
    }
}
