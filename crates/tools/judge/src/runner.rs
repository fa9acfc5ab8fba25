//! Anything that turns a board's text into a run.

use std::time::Duration;

use maxtile_core::Stop;

use crate::language::Language;
use crate::{Location, Run};

/// Somebody's solution, ready to run: as a process, in a browser's worker, or as a model in a test.
pub trait Runner: Sync {
    /// Why it could not be started. A solution that misbehaves gives a [`Run`] with a fault instead.
    type Error: Send;

    /// Runs it afresh on `input`. `None` if `stop` ended it.
    fn run(&self, input: &str, stop: Stop<'_>) -> Result<Option<Run>, Self::Error>;

    /// The CPU time that one run may take.
    fn time_limit(&self) -> Duration;

    /// Whether a run starts in about a millisecond, so that a thousand are affordable.
    fn runs_are_cheap(&self) -> bool {
        false
    }

    /// Sentences about what the runs so far have shown beside their answers, such as "It reads
    /// input.txt, which a judge will not have."
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// Runs it on `input` under sanitizers, and gives the first line at which they object.
    ///
    /// `None` if they find nothing, if `stop` ended the run, or if there are none. Where the
    /// language has them and this machine does not, [`Runner::notes`] says so afterwards.
    fn inspect(&self, _input: &str, _stop: Stop<'_>) -> Option<Location> {
        None
    }

    /// As [`Runner::run`], but the first [`TRANSCRIPT_BYTES`] of each stream are kept, for the boards
    /// that it prints. It may be ended once it has printed more, with [`Fault::EndlessOutput`].
    ///
    /// [`Fault::EndlessOutput`]: crate::Fault::EndlessOutput
    fn transcribe(&self, input: &str, stop: Stop<'_>) -> Result<Option<Run>, Self::Error> {
        self.run(input, stop)
    }

    /// What it is written in, if that is known.
    fn language(&self) -> Option<Language> {
        None
    }
}

/// Room for all 1,364 boards of a five-move search, each in an array of 22×22.
pub const TRANSCRIPT_BYTES: u64 = 3 << 20;

/// The note for a solution that takes its board from the file `name`.
pub fn reads_a_file(name: &str) -> String {
    format!("It reads {name}, which a judge will not have.")
}

/// The note for a solution that puts its answer in the file `name`.
pub fn writes_a_file(name: &str) -> String {
    format!("It writes its answer to {name}, where a judge will not look.")
}
