//! The user's program, as the judge and the fuzzer see it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;
use std::time::Duration;

use maxtile_core::Stop;
use maxtile_verdict::language::Language;
use maxtile_verdict::{Fault, Location, Run, Runner, Source, reads_a_file};
use serde::Deserialize;

use crate::host;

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
    undefined_behaviour: Option<Objection>,
    failure: Option<Ending>,
}

#[derive(Deserialize)]
struct Objection {
    line: usize,
    what: String,
}

#[derive(Deserialize)]
struct Ending {
    fault: String,
    ending: String,
}

/// Runs a submission in the worker that this code is in.
pub(crate) struct Sandbox<'a> {
    submission: &'a Submission,
    notes: Mutex<BTreeSet<String>>,
    /// The runs so far, by their input, until they are replayed.
    runs: Mutex<HashMap<String, Run>>,
    /// Set once it is replaying, and called for each new run from then on.
    on_run: Option<&'a (dyn Fn() + Sync)>,
}

impl<'a> Sandbox<'a> {
    pub(crate) fn new(submission: &'a Submission) -> Sandbox<'a> {
        Sandbox { submission, notes: Mutex::default(), runs: Mutex::default(), on_run: None }
    }

    /// From now on, each earlier run answers once more for its input.
    pub(crate) fn replaying(self, on_run: &'a (dyn Fn() + Sync)) -> Sandbox<'a> {
        Sandbox { on_run: Some(on_run), ..self }
    }

    fn is_compiled(&self) -> bool {
        Language::of(self.submission.file.as_ref()).is_some_and(Language::is_native)
    }

    fn record(&self, input: &str) -> serde_json::Result<Record> {
        self.on_run.inspect(|on_run| on_run());
        serde_json::from_str(&host::run(input))
    }

    fn location(&self, Objection { line, what }: &Objection) -> Option<Location> {
        let text = self.submission.source.lines().nth(line.checked_sub(1)?)?;
        Some(Location::new(&self.submission.file, *line, text, what))
    }
}

impl Runner for Sandbox<'_> {
    type Error = serde_json::Error;

    fn run(&self, input: &str, _stop: Stop<'_>) -> serde_json::Result<Option<Run>> {
        let mut runs = self.runs.lock().expect("there is one thread");
        if let Some(run) = runs.remove(input) {
            return Ok(Some(run));
        }
        let record = self.record(input)?;
        let mut run =
            Run::new(&record.stdout, &record.stderr, Duration::from_secs_f64(record.seconds));
        run.read_input = record.read_input;
        if let Some(Ending { fault, ending }) = record.failure {
            let limits = [Fault::Timeout, Fault::OutOfMemory, Fault::EndlessOutput];
            let limit = limits.into_iter().find(|limit| limit.name() == fault);
            run = run.failed(limit.unwrap_or(Fault::Crash), ending);
            let Submission { file, source, .. } = self.submission;
            run.location = Source::new(file, source).locate(file, &record.stderr);
        }
        let notes =
            [record.local_file.as_deref().map(reads_a_file), run.remark().map(String::from)];
        self.notes.lock().expect("there is one thread").extend(notes.into_iter().flatten());
        if self.on_run.is_none() {
            runs.insert(input.to_owned(), run.clone());
        }
        Ok(Some(run))
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(self.submission.seconds)
    }

    fn runs_are_cheap(&self) -> bool {
        self.is_compiled()
    }

    fn notes(&self) -> Vec<String> {
        self.notes.lock().expect("there is one thread").iter().cloned().collect()
    }

    /// C and C++ are built with their checks in, so this is one more plain run.
    fn inspect(&self, input: &str, _stop: Stop<'_>) -> Option<Location> {
        let record = self.is_compiled().then(|| self.record(input))?.ok()?;
        self.location(&record.undefined_behaviour?)
    }
}
