//! Puts programs through the test set, several at a time.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;
use maxtile_program::{Error, Program};
use maxtile_report::verdicts::Entry;
use maxtile_text::printable;
use maxtile_verdict::{Fault, Judgement, Rejection, Verdict};

use super::roster::Candidate;
use super::second_try::{Cores, SecondTry};
use super::test_set::TestSet;
use crate::program_choice::RunFlags;
use crate::{interrupt, output};

const REMOVE_THE_BLANK: &str = "Remove the space or empty line that it prints first.";

pub struct Session {
    set: TestSet,
    runs_all: bool,
    flags: RunFlags,
    cores: Cores,
}

impl Session {
    pub fn new(set: TestSet, runs_all: bool, flags: RunFlags) -> Session {
        Session { set, runs_all, flags, cores: Cores::default() }
    }

    /// An entry for each candidate, in their order, whatever becomes of any.
    pub fn judge_all(&self, candidates: &[Candidate<'_>], threads: usize) -> Vec<Entry> {
        let bar = output::progress(Some((candidates.len() * self.set.tests.len()) as u64));
        bar.enable_steady_tick(Duration::from_millis(200));
        let entries: Vec<OnceLock<Entry>> = candidates.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(candidate) = candidates.get(index) else { break };
                entries[index].get_or_init(|| self.entry(candidate, &bar));
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads.min(candidates.len()) {
                // This thread is enough to finish.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        entries.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    fn entry(&self, candidate: &Candidate<'_>, bar: &ProgressBar) -> Entry {
        let mut shown = 0;
        let mut progress = |done: usize| {
            bar.set_message(printable(&candidate.name()));
            bar.inc((done - std::mem::replace(&mut shown, done)) as u64);
        };
        progress(0);
        let entry = self.judge(candidate, &mut progress);
        progress(self.set.tests.len());
        let mut entry = entry.unwrap_or_else(|error| self.untested(candidate, error));
        entry.is_scored = self.runs_all;
        entry
    }

    fn judge(
        &self,
        candidate: &Candidate<'_>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Entry, Error> {
        let stop = &interrupt::happened;
        let mut program = match candidate {
            _ if stop() => return Err(Error::Stopped),
            Candidate::Source(source) => self.cores.shared(|| self.flags.compile(source, stop))?,
            Candidate::Command(words) => Program::command(words)?,
        };
        if let Some(timeout) = self.flags.timeout {
            program = program.with_timeout(timeout);
        }
        let time_limit = program.timeout();
        let program = SecondTry::new(program, &self.cores);
        let judgement = Judgement::of(&program, &self.set.tests, self.runs_all, stop, progress)?;
        let mut entry = Entry::new(candidate.name(), judgement.ok_or(Error::Stopped)?);
        entry.time_limit = Some(time_limit);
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

    fn explain_with(
        &self,
        candidate: &Candidate<'_>,
        rejection: &Rejection,
        time_limit: Duration,
    ) -> String {
        let mut flags = self.flags;
        if rejection.fault == Fault::Timeout {
            // Left to themselves, the other commands are more patient with a deep search.
            flags.timeout = Some(time_limit);
        }
        let command = self.set.command_that_meets(&rejection.board);
        let words = [command].into_iter().chain(flags.words()).chain([candidate.arguments()]);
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
        let mut entry = Entry::new(candidate.name(), judgement);
        entry.compiler_message = compiler_message;
        entry
    }
}
