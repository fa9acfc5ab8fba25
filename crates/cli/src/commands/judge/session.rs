//! Puts programs through the test set, several at a time.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;
use maxtile_program::{Error, Program};
use maxtile_report::verdicts::Entry;
use maxtile_text::printable;
use maxtile_verdict::{Judgement, Test, Verdict, judge};

use super::roster::Candidate;
use crate::program_choice::RunFlags;
use crate::{interrupt, output};

pub struct Session {
    moves: u8,
    flags: RunFlags,
    tests: Vec<Test>,
}

impl Session {
    pub fn new(moves: u8, flags: RunFlags) -> Session {
        Session { moves, flags, tests: maxtile_boards::suite::tests(moves) }
    }

    /// An entry for each candidate, in their order, whatever becomes of any.
    pub fn judge_all(&self, candidates: &[Candidate<'_>], threads: usize) -> Vec<Entry> {
        let bar = output::progress(Some((candidates.len() * self.tests.len()) as u64));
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
        let mut progress = |passed: usize| {
            bar.set_message(printable(&candidate.name()));
            bar.inc((passed - std::mem::replace(&mut shown, passed)) as u64);
        };
        progress(0);
        let entry = self.judge(candidate, &mut progress);
        progress(self.tests.len());
        entry.unwrap_or_else(|error| self.untested(candidate, error))
    }

    fn judge(
        &self,
        candidate: &Candidate<'_>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Entry, Error> {
        let stop = &interrupt::happened;
        let mut program = match candidate {
            _ if stop() => return Err(Error::Stopped),
            Candidate::Source(source) => self.flags.compile(source, stop)?,
            Candidate::Command(words) => Program::command(words)?,
        };
        if let Some(timeout) = self.flags.timeout {
            program = program.with_timeout(timeout);
        }
        let judgement = judge(&program, &self.tests, stop, progress)?.ok_or(Error::Stopped)?;
        let mut entry = Entry::new(candidate.name(), judgement);
        entry.time_limit = Some(program.timeout());
        entry.explain_with = self.fuzz_command(candidate, &entry);
        Ok(entry)
    }

    /// `fuzz` starts with the same boards, so it meets the same failure.
    fn fuzz_command(&self, candidate: &Candidate<'_>, entry: &Entry) -> Option<String> {
        entry.judgement.rejection.as_ref()?;
        let mut flags = self.flags;
        if entry.judgement.verdict == Verdict::TimeLimit {
            // Left to itself, `fuzz` is more patient with a deep search.
            flags.timeout = entry.time_limit;
        }
        let moves = (self.moves != 5).then(|| format!("--moves {}", self.moves));
        let words = moves.into_iter().chain(flags.words()).chain([candidate.arguments()]);
        Some(format!("maxtile fuzz {}", words.collect::<Vec<String>>().join(" ")))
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
        let judgement = Judgement::untested(verdict, self.tests.len(), vec![note]);
        let mut entry = Entry::new(candidate.name(), judgement);
        entry.compiler_message = compiler_message;
        entry
    }
}
