//! The user's program, as the judge and the fuzzer see it.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use maxtile_core::{Board, Stop};
use maxtile_judge::language::Language;
use maxtile_judge::{Fault, Run, Runner, Source, TRANSCRIPT_BYTES, reads_a_file, writes_a_file};
use serde::Deserialize;
use serde_json::Value;

use crate::host;

const DEEP_RECURSION: &str = "Its recursion goes deeper than a browser allows. A judge's stack is \
    far larger, so the program may be right.";

#[derive(Deserialize)]
pub(crate) struct Submission {
    file: String,
    source: String,
    pub(crate) moves: u8,
    seconds: u64,
}

/// What `site/sandbox/protocol.js` calls a run.
#[derive(Deserialize)]
struct Record {
    stdout: String,
    stderr: String,
    seconds: f64,
    read_input: bool,
    local_file: Option<String>,
    output_file: Option<String>,
    /// The first thing that went wrong in C or C++. The page finds its line, with the compiler.
    objection: Option<Value>,
    failure: Option<Ending>,
}

#[derive(Deserialize)]
struct Ending {
    fault: String,
    ending: String,
}

/// Why a run here says nothing about the program, in sentences.
pub(crate) struct Declined(pub(crate) String);

#[derive(Default)]
struct Log {
    notes: BTreeSet<String>,
    /// The runs so far, by their input, until they are replayed.
    runs: HashMap<String, Run>,
    /// Each with its input, in the order of the runs.
    objections: Vec<(String, Value)>,
}

/// Runs a submission in the worker that this code is in.
pub(crate) struct Sandbox<'a> {
    submission: &'a Submission,
    log: Mutex<Log>,
    /// Set once it is replaying, and called for each new run from then on.
    on_run: Option<&'a (dyn Fn() + Sync)>,
}

impl<'a> Sandbox<'a> {
    pub(crate) fn new(submission: &'a Submission) -> Sandbox<'a> {
        Sandbox { submission, log: Mutex::default(), on_run: None }
    }

    /// From now on, each earlier run answers once more for its input.
    pub(crate) fn replaying(self, on_run: &'a (dyn Fn() + Sync)) -> Sandbox<'a> {
        Sandbox { on_run: Some(on_run), ..self }
    }

    /// What the checks in C or C++ found on `board`, or else the first that they found on any.
    pub(crate) fn objection(&self, board: Option<&Board>) -> Option<Value> {
        let (log, wanted) = (self.log(), board.map(Board::to_string));
        let on_board = log.objections.iter().find(|(input, _)| Some(input) == wanted.as_ref());
        on_board.or(log.objections.first()).map(|(_, objection)| objection.clone())
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().expect("there is one thread")
    }

    fn run_afresh(&self, input: &str, transcript_bytes: Option<u32>) -> Result<Run, Declined> {
        self.on_run.inspect(|on_run| on_run());
        let record: Record = serde_json::from_str(&host::run(input, transcript_bytes))
            .map_err(|error| Declined(format!("The sandbox failed: {error}.")))?;
        let mut run =
            Run::new(&record.stdout, &record.stderr, Duration::from_secs_f64(record.seconds));
        run.read_input = record.read_input;
        self.log().objections.extend(record.objection.map(|one| (input.to_owned(), one)));
        if let Some(Ending { fault, ending }) = record.failure {
            let faults = [Fault::Crash, Fault::Timeout, Fault::OutOfMemory, Fault::EndlessOutput];
            let Some(fault) = faults.into_iter().find(|known| known.name() == fault) else {
                return Err(Declined(ending));
            };
            // A recursion without an end fills the stack on one cell too.
            if fills_the_browsers_stack(&ending, &record.stderr) && !input.starts_with("1\n") {
                return Err(Declined(DEEP_RECURSION.to_owned()));
            }
            run = run.failed(fault, ending);
            let Submission { file, source, .. } = self.submission;
            run.location = Source::new(file, source).locate(file, input, &record.stderr);
        }
        let notes = [
            record.local_file.as_deref().map(reads_a_file),
            record.output_file.as_deref().map(writes_a_file),
            run.remark().map(String::from),
        ];
        self.log().notes.extend(notes.into_iter().flatten());
        Ok(run)
    }
}

/// Python's own limit on recursion has other words, and is the same on a judge.
fn fills_the_browsers_stack(ending: &str, stderr: &str) -> bool {
    let said = format!("{ending} {stderr}").to_lowercase();
    ["stack overflow", "maximum call stack size"].iter().any(|words| said.contains(words))
}

impl Runner for Sandbox<'_> {
    type Error = Declined;

    fn run(&self, input: &str, _stop: Stop<'_>) -> Result<Option<Run>, Declined> {
        if let Some(run) = self.log().runs.remove(input) {
            return Ok(Some(run));
        }
        let run = self.run_afresh(input, None)?;
        if self.on_run.is_none() {
            self.log().runs.insert(input.to_owned(), run.clone());
        }
        Ok(Some(run))
    }

    fn transcribe(&self, input: &str, _stop: Stop<'_>) -> Result<Option<Run>, Declined> {
        self.run_afresh(input, u32::try_from(TRANSCRIPT_BYTES).ok()).map(Some)
    }

    fn language(&self) -> Option<Language> {
        Language::of(self.submission.file.as_ref())
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(self.submission.seconds)
    }

    fn runs_are_cheap(&self) -> bool {
        self.language().is_some_and(Language::is_native)
    }

    fn notes(&self) -> Vec<String> {
        self.log().notes.iter().cloned().collect()
    }
}
