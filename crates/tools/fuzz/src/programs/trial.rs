//! One run on one board, and what it shows.

use maxtile_boards::text::in_one_line;
use maxtile_core::{Board, Tile};
use maxtile_judge::{Fault, Run};

use crate::programs::mistakes::Prediction;
use crate::slowest::Cost;

#[derive(Clone)]
pub(super) struct Trial {
    pub(super) board: Board,
    pub(super) expected: u64,
    pub(super) run: Run,
    /// The number that is taken for the program's answer.
    pub(super) printed: Option<u64>,
    pub(super) fault: Option<Fault>,
}

impl Trial {
    /// As a judge sees the run.
    pub(super) fn new(board: Board, expected: u64, run: Run) -> Trial {
        Trial { printed: run.answer(), fault: run.fault(expected), board, expected, run }
    }

    /// As if the program had printed only its last number.
    pub(super) fn without_debug_output(self) -> Trial {
        match self.run.last_number() {
            Some(last) if self.fault == Some(Fault::ExtraOutput) => {
                let fault = (last != self.expected).then_some(Fault::WrongAnswer);
                Trial { printed: Some(last), fault, ..self }
            }
            _ => self,
        }
    }

    pub(super) fn passed(&self) -> bool {
        self.fault.is_none()
    }

    pub(super) fn cost(&self) -> Cost {
        let answer = Tile::from_rank((u64::BITS - self.expected.leading_zeros()) as u8);
        let (seconds, is_finished) = (self.run.cpu_time.as_secs_f64(), self.passed());
        Cost { board: self.board.clone(), answer, nodes: None, seconds, is_finished }
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.printed.is_some_and(|printed| printed > self.expected)
    }

    pub(super) fn is_too_small(&self) -> bool {
        self.printed.is_some_and(|printed| printed < self.expected)
    }

    /// Such as `` `2 4 / 0 0` ``, or only the size of a large board.
    pub(super) fn board_in_words(&self) -> String {
        let side = self.board.side();
        if side > 4 {
            return format!("one {side}×{side} board");
        }
        format!("`{}`", in_one_line(&self.board))
    }

    /// What a model must predict in order to fit. `None` if no model could.
    pub(super) fn behaviour(&self) -> Option<Prediction> {
        match self.fault {
            Some(Fault::Crash) => Some(Prediction::Crashes),
            _ => self.printed.map(Prediction::Prints),
        }
    }
}

/// Whether a fault shows only once a limit has been reached, which makes each sight of it expensive.
pub(super) fn is_slow_to_show(fault: Fault) -> bool {
    matches!(fault, Fault::Timeout | Fault::EndlessOutput | Fault::OutOfMemory)
}
