//! Names a program's mistake: the models that do exactly what it does on every board tried.

use maxtile_core::Board;
use maxtile_core::Stop;
use maxtile_mistakes::{Mistake, Prediction, catalogue};
use maxtile_verdict::Runner;

use crate::boards::answer::answer;
use crate::boards::answer::longest_side;
use crate::boards::random::Random;
use crate::boards::tight::{close_values, tight};
use crate::campaign::Campaign;
use crate::parallel::in_order;
use crate::programs::subject::{Subject, Trial};

/// Boards that the models are asked about, in search of telling ones.
const POOL: u64 = 240;

/// A suspect is tested on this many further boards that it gets wrong, if the pool has them.
const CONFIRMATIONS: usize = 12;

/// The most further runs, and how many are chosen at a time.
const MAX_RUNS: usize = 28;
const BATCH: usize = 4;

/// The mistakes that still fit, in the catalogue's order.
pub(crate) struct Suspects {
    mistakes: Vec<&'static Mistake>,
    /// How many of the subject's trials they have been held against.
    checked: usize,
}

impl Suspects {
    /// Runs further boards, to clear the innocent and to tell the rest apart.
    pub(crate) fn find(subject: &mut Subject<'_, impl Runner>, corpus: &[Board]) -> Suspects {
        let mut suspects = Suspects { mistakes: catalogue().iter().collect(), checked: 0 };
        suspects.narrow(subject);
        // The corpus shows whether the program also has faults that a suspect lacks.
        for boards in corpus.get(subject.trials.len()..).unwrap_or_default().chunks(2 * BATCH) {
            if !suspects.mistakes.is_empty() {
                subject.try_boards(boards, |trial| trial.behaviour().is_none());
                suspects.narrow(subject);
            }
        }
        suspects.cross_examine(subject);
        if (subject.campaign.stop)() {
            // Half an examination could leave the innocent under suspicion.
            suspects.mistakes.clear();
        }
        suspects
    }

    pub(crate) fn first(&self) -> Option<&'static Mistake> {
        self.mistakes.first().copied()
    }

    /// One variation for each name.
    pub(crate) fn ranked(mut self) -> Vec<&'static Mistake> {
        self.mistakes.dedup_by_key(|mistake| mistake.name());
        self.mistakes
    }

    /// Drops the suspects that the new trials contradict.
    pub(crate) fn narrow(&mut self, subject: &Subject<'_, impl Runner>) {
        let mut trials: Vec<&Trial> = subject.trials[self.checked..].iter().collect();
        let has_explained_a_failure =
            std::mem::replace(&mut self.checked, subject.trials.len()) > 0;
        // Small failures clear the most suspects for the least work.
        trials.sort_by_key(|trial| (trial.fault.is_none(), trial.board.side()));
        let Campaign { moves, threads, stop, .. } = *subject.campaign;
        let fits = |mistake: &Mistake, trial: &Trial| -> bool {
            match mistake.predict(&trial.board, moves) {
                Some(prediction) => Some(prediction) == trial.behaviour(),
                // A model that cannot tell is excused, but only once it has explained a failure.
                None => has_explained_a_failure || trial.fault.is_none(),
            }
        };
        let verdict = |index: usize, _: Stop<'_>| -> Option<bool> {
            Some(trials.iter().all(|trial| fits(self.mistakes[index], trial)))
        };
        let mut verdicts =
            in_order(self.mistakes.len(), threads, stop, verdict, |_| false).into_iter();
        self.mistakes.retain(|_| verdicts.next() == Some(true));
    }

    fn cross_examine(&mut self, subject: &mut Subject<'_, impl Runner>) {
        let (seed, moves) = (subject.campaign.seed, subject.campaign.moves);
        let mut pool = (0..POOL).map(|index| {
            let random = &mut Random::new(!seed, index);
            let side = random.pick(&[1, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7]).min(longest_side(moves));
            if index % 2 == 0 { tight(random, side, moves) } else { close_values(random, side) }
        });
        for runs in (0..MAX_RUNS).step_by(BATCH) {
            let needs_confirming = runs < CONFIRMATIONS;
            if self.mistakes.len() < if needs_confirming { 1 } else { 2 } {
                return;
            }
            let is_telling = |board: &Board| -> bool {
                // A few suspects stand for the rest, which keeps the cost of a board low.
                let mut predictions = self
                    .mistakes
                    .iter()
                    .take(4)
                    .filter_map(|mistake| mistake.predict(board, moves));
                let Some(first) = predictions.next() else { return false };
                (needs_confirming && first != Prediction::Prints(answer(board, moves).value()))
                    || predictions.any(|other| other != first)
            };
            let boards: Vec<Board> = pool
                .by_ref()
                .take_while(|_| !(subject.campaign.stop)())
                .filter(is_telling)
                .take(BATCH)
                .collect();
            subject.try_boards(&boards, |trial| trial.behaviour().is_none());
            self.narrow(subject);
        }
    }
}
