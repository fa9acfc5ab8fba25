//! The report on a program that the fuzzer caught.
#![cfg(feature = "programs")]

use maxtile_fuzz::Failure;
use maxtile_measure::Story;
use maxtile_program::{Fault, Run};
use maxtile_text::excerpt;

use crate::sheet::BOLD;
use crate::story;

/// How much of the end of a stream is shown.
const LINES: usize = 12;
const LINE_LENGTH: usize = 200;

/// A failing board, the best moves, and the diagnosis.
pub fn report(failure: &Failure) -> String {
    let Failure { board, solution, run, fault, .. } = failure;
    let mut text = format!("{BOLD}{}{BOLD:#} on this board:\n\n{board}\n", headline(*fault));
    text += &format!("expected  {}\ngot       {}\n", solution.tile(), outcome(run, *fault));
    if let Some(other) = &failure.other_run {
        text += &format!("and then  {}\n", outcome(other, *fault));
    }
    if *fault == Fault::ExtraOutput {
        text += &ending_of("standard output", &run.stdout);
    }
    if !run.stderr.is_empty() && *fault != Fault::WrongAnswer {
        text += &ending_of("standard error", &run.stderr);
    }

    let story = Story::of(board, solution.clone());
    text += &format!("\n{}\n", story::summary(&story));
    if !solution.moves().is_empty() {
        text += &story::frames(&story);
    }
    for (rank, mistake) in failure.diagnosis.iter().take(3).enumerate() {
        let lead = if rank == 0 { "Likely mistake" } else { "Also fits" };
        text += &format!("\n{BOLD}{lead}: {}{BOLD:#}\n{}\n", mistake.name(), mistake.hint());
    }
    if let Some(advice) = advice(failure).filter(|_| failure.diagnosis.is_empty()) {
        text += &format!("\n{advice}\n");
    }
    text
}

/// What is wrong with a run, in one line.
pub fn fault(run: &Run, fault: Fault) -> String {
    format!("{}: got {}", headline(fault).to_lowercase(), outcome(run, fault))
}

pub(crate) fn headline(fault: Fault) -> &'static str {
    match fault {
        Fault::NoOutput => "No output",
        Fault::ExtraOutput => "Extra output",
        Fault::EndlessOutput => "Endless output",
        Fault::Crash => "Crash",
        Fault::OutOfMemory => "Out of memory",
        Fault::Timeout => "Timeout",
        Fault::Unstable => "Different results from run to run",
        _ => "Wrong answer",
    }
}

/// What a run gave, in one line.
pub(crate) fn outcome(run: &Run, fault: Fault) -> String {
    let first_line = excerpt(run.stdout.lines().next().unwrap_or("nothing"), 60);
    let printed = if run.stdout.contains('\n') { format!("{first_line} ...") } else { first_line };
    let ended_badly =
        !matches!(fault, Fault::WrongAnswer | Fault::ExtraOutput) && run.answer().is_none();
    if ended_badly { format!("{printed} ({})", run.ending) } else { printed }
}

fn advice(failure: &Failure) -> Option<&'static str> {
    let ends_with_answer =
        failure.run.stdout.split_whitespace().last() == Some(&failure.solution.tile().to_string());
    Some(match failure.fault {
        Fault::Unstable => {
            "Look for memory that is read before it is set, or outside an array, and for randomness."
        }
        Fault::ExtraOutput if ends_with_answer => {
            "The last number is right. A judge allows nothing else: send debug output to standard error."
        }
        Fault::ExtraOutput => {
            "A judge expects one number and nothing else: send debug output to standard error."
        }
        Fault::Timeout => {
            "Look for a loop that never ends. If the program is only slow, raise --timeout."
        }
        Fault::WrongAnswer | Fault::NoOutput if !failure.run.read_input => {
            "It seems not to read standard input. Look for a fixed board, or a file left from local tests."
        }
        _ => return None,
    })
}

fn ending_of(stream: &str, text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let quoted = lines[lines.len().saturating_sub(LINES)..]
        .iter()
        .map(|line| format!("  | {}\n", excerpt(line, LINE_LENGTH)));
    format!("\nThe end of its {stream}:\n{}", quoted.collect::<String>())
}
