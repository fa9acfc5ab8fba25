//! Tests somebody's program, and explains its failure.

mod diagnose;
mod hunt;
mod subject;

use maxtile_core::Stop;
use maxtile_verdict::{Fault, Runner};

pub use self::hunt::Failure;
use self::hunt::investigate;
use self::subject::{Subject, Trial};
use crate::boards::stream::Stream;
use crate::campaign::{Campaign, Findings};

/// A diagnosis is held against this many of the boards that passed before the failure.
const REMEMBERED_TRIALS: usize = 100;

impl Campaign<'_> {
    /// Tests a program against the default solver, on boards that a judge could give.
    pub fn test_program<R: Runner>(&self, program: &R) -> Result<Findings<Failure>, R::Error> {
        let stream = Stream::new(self.seed, self.moves);
        let mut subject = Subject { program, campaign: self, trials: Vec::new() };
        let remember = |passed: Result<Trial, R::Error>| {
            if subject.trials.len() < REMEMBERED_TRIALS {
                subject.trials.extend(passed);
            }
        };
        let Findings { tried, failure } = self.run_stream(program, &stream, remember);
        let failure = failure.transpose()?.and_then(|first| {
            let fault = first.fault?;
            subject.trials.push(first.clone());
            Some(investigate(subject, first, fault, &stream.corpus))
        });
        Ok(Findings { tried, failure })
    }

    /// As [`Campaign::test_program`], but only says what is wrong with the first failing run.
    pub fn screen_program<R: Runner>(&self, program: &R) -> Result<Option<Fault>, R::Error> {
        let findings = self.run_stream(program, &Stream::new(self.seed, self.moves), drop);
        Ok(findings.failure.transpose()?.and_then(|trial| trial.fault))
    }

    fn run_stream<R: Runner>(
        &self,
        program: &R,
        stream: &Stream,
        passed: impl FnMut(Result<Trial, R::Error>),
    ) -> Findings<Result<Trial, R::Error>> {
        let attempt = |index: usize, stop: Stop<'_>| {
            let (kind, board) = stream.board(index);
            Some((kind, Trial::run(program, board, self.moves, stop)?))
        };
        self.until_failure(
            attempt,
            |trial| !trial.as_ref().is_ok_and(|trial| trial.fault.is_none()),
            passed,
        )
    }
}
