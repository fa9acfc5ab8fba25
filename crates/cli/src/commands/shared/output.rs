//! Results to standard output; notes, progress and errors to standard error; and the exit code.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use maxtile_boards::text::printable;
use maxtile_core::Board;
use maxtile_pool::panics::Panic;

use serde_json::json;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Done = 0,
    Disagreement = 1,
    BadInput = 2,
    Unproven = 3,
    Interrupted = 130,
}

/// Standard output, buffered. Styles are dropped unless it is a terminal that wants them.
pub(crate) struct Output {
    stream: BufWriter<Box<dyn Write + Send>>,
    outlives_its_reader: bool,
}

impl Output {
    /// A reader that goes away, as `head` does, ends the command.
    pub(crate) fn new() -> Output {
        Output::beside_files(false)
    }

    /// If `files_are_due`, the command goes on without a reader, so that they are still written.
    pub(crate) fn beside_files(files_are_due: bool) -> Output {
        Output::on(Box::new(anstream::stdout()), files_are_due)
    }

    /// For a command that prints much and styles nothing, so that no time goes into dropping styles.
    pub(crate) fn unstyled() -> Output {
        Output::on(Box::new(io::stdout()), false)
    }

    pub(crate) fn on_standard_error() -> Output {
        Output::on(Box::new(anstream::stderr()), true)
    }

    fn on(stream: Box<dyn Write + Send>, outlives_its_reader: bool) -> Output {
        Output { stream: BufWriter::with_capacity(1 << 16, stream), outlives_its_reader }
    }

    pub(crate) fn text(&mut self, text: impl Display) -> Result<()> {
        let written = write!(self.stream, "{text}");
        self.checked(written)
    }

    fn checked(&self, written: io::Result<()>) -> Result<()> {
        match written.context("cannot write the output") {
            Err(error) if self.outlives_its_reader && is_closed_pipe(&error) => Ok(()),
            written => written,
        }
    }

    pub(crate) fn line(&mut self, line: impl Display) -> Result<()> {
        self.text(format_args!("{line}\n"))
    }

    /// In the judge's format, or as a JSON array of rows.
    pub(crate) fn board(&mut self, board: &Board, as_json: bool) -> Result<()> {
        if as_json { self.line(json!(board.to_rows())) } else { self.text(board) }
    }

    pub(crate) fn flush(&mut self) -> Result<()> {
        let flushed = self.stream.flush();
        self.checked(flushed)
    }

    /// Ends the command with `exit`, unless the last of its output cannot be written. A verdict
    /// stands even if nobody reads it.
    pub(crate) fn finish(mut self, exit: Exit) -> Result<Exit> {
        match self.flush() {
            Err(error) if !is_closed_pipe(&error) => Err(error),
            _ => Ok(exit),
        }
    }
}

pub(crate) fn note(message: impl Display) {
    // If standard error is gone, there is nowhere to say so.
    let _ = writeln!(io::stderr(), "{message}");
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints an error, except that a reader who has stopped listening is none.
pub(crate) fn report(error: &anyhow::Error) -> Exit {
    if is_closed_pipe(error) {
        return Exit::Done;
    }
    let lines: Vec<String> = format!("{error:#}").lines().map(printable).collect();
    note(format_args!("error: {}", lines.join("\n")));
    if error.is::<Panic>() {
        note("If the solver is yours, `fuzz --solver NAME` looks for a small board that does it.");
        return Exit::Disagreement;
    }
    Exit::BadInput
}

/// A progress line on standard error. It shows only on a terminal, and clears itself when dropped.
pub(crate) fn progress(length: Option<u64>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "{elapsed:>4} {bar:24} {pos}/{len} {wide_msg}"),
        None => (ProgressBar::no_length(), "{elapsed:>4} {msg}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("a valid template"))
        .with_finish(ProgressFinish::AndClear)
}
