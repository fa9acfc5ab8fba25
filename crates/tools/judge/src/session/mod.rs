//! Puts programs through the test set, several at a time.

mod parts;
mod roster;
mod second_try;
mod test_set;

use std::time::Duration;

use maxtile_core::Stop;
use maxtile_pool::map_until;

use crate::program::{Error, Program, RunOptions};
use crate::view::Entry;
use crate::{Fault, Judgement, Rejection, Runner, Verdict};

pub use self::roster::{Candidate, Roster};
pub use self::second_try::{Cores, SecondTry};
pub use self::test_set::TestSet;

const REMOVE_THE_BLANK: &str = "Remove the space or empty line that it prints first.";

pub struct Session<'a> {
    pub set: TestSet,
    /// Whether the tests go on after a failure, so that each program gets a score.
    pub runs_all: bool,
    pub options: RunOptions,
    pub stop: Stop<'a>,
    /// Hears who is being judged, and how many more tests are done.
    pub progress: &'a (dyn Fn(&Candidate<'_>, usize) + Sync),
}

impl Session<'_> {
    /// An entry for each candidate, in their order, whatever becomes of any.
    pub fn judge_all(&self, candidates: &[Candidate<'_>], threads: usize) -> Vec<Entry> {
        let cores = Cores::default();
        let entry = |candidate, _: Stop<'_>| Some(self.entry(candidate, &cores));
        map_until(candidates, threads, &|| false, entry, |_| false)
    }

    fn entry(&self, candidate: &Candidate<'_>, cores: &Cores) -> Entry {
        let mut shown = 0;
        let mut progress =
            |done: usize| (self.progress)(candidate, done - std::mem::replace(&mut shown, done));
        progress(0);
        let entry = self.judge(candidate, cores, &mut progress);
        progress(self.set.tests.len());
        entry.unwrap_or_else(|error| self.untested(candidate, error))
    }

    fn judge(
        &self,
        candidate: &Candidate<'_>,
        cores: &Cores,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Entry, Error> {
        let stop = self.stop;
        let mut program = match candidate {
            _ if stop() => return Err(Error::Stopped),
            Candidate::Source(source) => cores.shared(|| self.options.compile(source, stop))?,
            Candidate::Command(words) => Program::command(words)?,
        };
        if let Some(timeout) = self.options.timeout {
            program = program.with_timeout(timeout);
        }
        let time_limit = program.time_limit();
        let program = SecondTry::new(program, cores);
        let judgement = Judgement::of(&program, &self.set.tests, self.runs_all, stop, progress)?;
        let mut entry = Entry {
            time_limit: Some(time_limit),
            ..self.blank(candidate, judgement.ok_or(Error::Stopped)?)
        };
        if let Some(rejection) = &entry.judgement.rejection {
            entry.failed_place = self.set.place(rejection.number);
            // `fuzz` and `check` let a blank before the answer pass, so they would find nothing.
            match rejection.run.fault(rejection.expected) {
                Some(_) => {
                    entry.explain_with = Some(self.explain_with(candidate, rejection, time_limit))
                }
                None => entry.judgement.notes.push(REMOVE_THE_BLANK.to_owned()),
            }
        }
        Ok(entry)
    }

    /// The command that looks for a board on which the candidate exceeds its time limit.
    pub fn slowest_with(&self, candidate: &Candidate<'_>, moves: u8) -> String {
        let command = [format!("maxtile fuzz --slowest --moves {moves}")].into_iter();
        Vec::from_iter(command.chain(self.options.words()).chain([candidate.arguments()])).join(" ")
    }

    fn explain_with(
        &self,
        candidate: &Candidate<'_>,
        rejection: &Rejection,
        time_limit: Duration,
    ) -> String {
        let mut options = self.options;
        if rejection.fault == Fault::Timeout {
            // Left to themselves, the other commands are more patient with a deep search.
            options.timeout = Some(time_limit);
        }
        let command = self.set.command_that_meets(&rejection.board);
        let words = [command].into_iter().chain(options.words()).chain([candidate.arguments()]);
        words.collect::<Vec<String>>().join(" ")
    }

    fn untested(&self, candidate: &Candidate<'_>, error: Error) -> Entry {
        let (verdict, note, compiler_message) = match error {
            Error::Compile { message, .. } => {
                let is_error = |line: &&str| line.to_lowercase().contains("error");
                let gist = message.lines().find(is_error).or(message.lines().next());
                let note = format!("It does not compile: {}", gist.unwrap_or_default().trim());
                (Verdict::CompileError, note, Some(message))
            }
            Error::Stopped => (Verdict::NotRun, "Judging was interrupted.".to_owned(), None),
            other => (Verdict::NotRun, format!("{other}."), None),
        };
        let judgement = Judgement::untested(verdict, self.set.tests.len(), vec![note]);
        Entry { compiler_message, ..self.blank(candidate, judgement) }
    }

    fn blank(&self, candidate: &Candidate<'_>, judgement: Judgement) -> Entry {
        let (program, is_scored) = (candidate.name(), self.runs_all);
        let (time_limit, compiler_message, explain_with, failed_place) = Default::default();
        Entry {
            program,
            judgement,
            time_limit,
            compiler_message,
            explain_with,
            is_scored,
            failed_place,
        }
    }
}
