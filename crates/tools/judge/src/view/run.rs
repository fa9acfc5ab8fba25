//! One run, in words.

use maxtile_boards::text::excerpt;
use serde_json::{Value, json};

use crate::fault::Fault;
use crate::location::Location;
use crate::run::Run;

pub fn headline(fault: Fault) -> &'static str {
    match fault {
        Fault::NoOutput => "No output",
        Fault::NoNumber => "No number in its output",
        Fault::ExtraOutput => "Extra output",
        Fault::EndlessOutput => "Endless output",
        Fault::Crash => "Crash",
        Fault::OutOfMemory => "Out of memory",
        Fault::Timeout => "Timeout",
        Fault::Unstable => "Different results from run to run",
        Fault::WrongAnswer => "Wrong answer",
    }
}

/// What a run gave, in one line.
pub fn outcome(run: &Run, fault: Fault) -> String {
    let first_line = excerpt(run.shown().lines().next().unwrap_or("nothing"), 60);
    let printed = if run.stdout.contains('\n') { format!("{first_line} ...") } else { first_line };
    let ended_badly = !matches!(fault, Fault::WrongAnswer | Fault::NoNumber | Fault::ExtraOutput)
        && run.answer().is_none();
    if ended_badly { format!("{printed} ({})", run.ending) } else { printed }
}

/// The `location` of `maxtile fuzz --json`.
pub fn location_json(location: &Location) -> Value {
    json!({ "file": location.file, "line": location.line, "text": location.text, "what": location.what })
}
