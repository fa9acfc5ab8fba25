//! The program under test, and the record of all that it did.

use maxtile_core::Board;
use maxtile_core::Stop;
use maxtile_mistakes::Prediction;
use maxtile_verdict::{Fault, Run, Runner};

use crate::boards::answer::answer;
use crate::campaign::Campaign;
use crate::parallel::in_order;

/// One run on one board.
#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) board: Board,
    pub(crate) run: Run,
    pub(crate) fault: Option<Fault>,
}

impl Trial {
    pub(crate) fn run<R: Runner>(
        program: &R,
        board: Board,
        moves: u8,
        stop: Stop<'_>,
    ) -> Option<Result<Trial, R::Error>> {
        let run = program.run(&board.to_string(), stop).transpose()?;
        Some(run.map(|run| Trial { fault: run.fault(answer(&board, moves).value()), board, run }))
    }

    /// What a model must predict in order to fit. `None` if no model could.
    pub(crate) fn behaviour(&self) -> Option<Prediction> {
        match self.fault {
            Some(Fault::Crash) => Some(Prediction::Crashes),
            _ => self.run.answer().map(Prediction::Prints),
        }
    }
}

pub(crate) struct Subject<'a, R> {
    pub(crate) program: &'a R,
    pub(crate) campaign: &'a Campaign<'a>,
    /// The same for any number of threads: runs past the first failure of a batch are left out.
    pub(crate) trials: Vec<Trial>,
}

impl<R: Runner> Subject<'_, R> {
    /// Runs the boards in order, up to the first trial that `is_last`, and returns those trials.
    /// Being stopped, or failing to start the program, only cuts them short: what is known stands.
    pub(crate) fn try_boards(
        &mut self,
        boards: &[Board],
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> &[Trial] {
        let (program, Campaign { moves, threads, stop, .. }) = (self.program, *self.campaign);
        let attempt = |index: usize, stop: Stop<'_>| -> Option<Trial> {
            Trial::run(program, boards[index].clone(), moves, stop)?.ok()
        };
        let first = self.trials.len();
        self.trials.extend(in_order(boards.len(), threads, stop, attempt, is_last));
        &self.trials[first..]
    }
}
