//! What `fuzz` found, as text or JSON, with the command that repeats it.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use maxtile_core::{Board, Solution};
use maxtile_fuzz::conformance::Violation;
use maxtile_fuzz::{Failure, Findings};
use maxtile_program::{Location, Program, Runner};
use maxtile_report::failure;
use maxtile_text::printable;
use serde_json::{Value, json};

use super::{Args, MOVES, PROGRAM_BOARDS};
use crate::names::{pasteable, pasteable_path};
use crate::output::{self, Exit, Output, moves_json};
use crate::program_choice::ProgramChoice;

/// What a run of either kind found, ready to print.
#[derive(Default)]
pub(super) struct Outcome {
    tried: BTreeMap<&'static str, usize>,
    /// The boards at each number of moves, if those were mixed.
    depths: Option<BTreeMap<u8, usize>>,
    /// Whether some solver declined boards, and took none in their place.
    has_untested: bool,
    pub(super) caught: Option<Caught>,
    after_a_pass: String,
    /// Undefined behaviour in a program whose answers were right.
    undefined: Option<Location>,
    printed_moves: Option<Value>,
    notes: Vec<String>,
}

/// A failure of either kind.
pub(super) struct Caught {
    pub(super) board: Board,
    pub(super) moves: u8,
    pub(super) solution: Solution,
    text: String,
    json: Value,
}

pub(super) fn print(args: &Args, program: &str, seed: u64, outcome: &Outcome) -> Result<Exit> {
    let Outcome {
        tried,
        depths,
        has_untested,
        caught,
        after_a_pass,
        undefined,
        printed_moves,
        notes,
    } = outcome;
    let (mut output, count) =
        (Output::beside_files(args.save.is_some()), tried.values().sum::<usize>());
    let note_lines: String =
        notes.iter().map(|note| format!("\nNote: {}\n", printable(note))).collect();
    if args.json {
        let mut object = json!({
            "verdict": "agrees", "seed": seed, "boards_tried": count,
            "board": null, "expected": null, "got": null, "moves": [],
            "diagnosis": [], "families": tried,
            "area": null, "facts": [], "location": undefined.as_ref().map(failure::location_json),
            "notes": notes, "printed_moves": printed_moves,
        });
        if let Some(depths) = depths {
            object["depths"] = json!(depths);
        }
        for (key, value) in caught.iter().filter_map(|caught| caught.json.as_object()).flatten() {
            object[key] = value.clone();
        }
        output.line(object)?;
        if let Some(location) = undefined {
            output::note(format_args!(
                "warning: undefined behaviour at {}",
                printable(&location.to_string())
            ));
        }
    } else if let Some(caught) = caught {
        output.line(format_args!(
            "{}{note_lines}\nFound on board {count} of seed {seed}. To repeat:\n  {}",
            caught.text,
            repeat_command(args, program, seed, count)
        ))?;
    } else if count == 0 {
        output.line(format_args!("Stopped before any board was tried (seed {seed})."))?;
    } else if let Some(depths) = depths {
        let deep = depths.iter().filter(|&(&moves, _)| moves > MOVES);
        let by_moves = deep.clone().map(|(moves, count)| format!("K={moves} {count}"));
        output.text(format_args!(
            "No disagreement on {count} boards of up to {MOVES} moves, and {} deeper ones (seed {seed}).\n{}\n{}\n{note_lines}",
            deep.map(|(_, count)| count).sum::<usize>(),
            by_kind(tried),
            Vec::from_iter(by_moves).join(", ")
        ))?;
    } else {
        output.text(format_args!(
            "No disagreement on {count} boards (seed {seed}, --moves {}).\n{}\n{after_a_pass}{note_lines}",
            args.moves.unwrap_or(MOVES),
            by_kind(tried)
        ))?;
    }
    output.finish(match caught {
        Some(_) => Exit::Disagreement,
        None if count == 0 || *has_untested => Exit::Unproven,
        None => Exit::Done,
    })
}

pub(super) fn of_program(findings: Findings<Failure>, program: &Program, moves: u8) -> Outcome {
    let Findings { tried, failure: found, slowest, location, printed_moves, .. } = findings;
    let pass = |slowest: Duration| failure::pass(slowest, program.timeout(), location.as_ref());
    let caught = found.map(|found| Caught {
        text: failure::report(&found),
        json: failure::json(&found),
        board: found.board,
        moves,
        solution: found.solution,
    });
    let mut after_a_pass = slowest.map(pass).unwrap_or_default();
    after_a_pass.extend(printed_moves.as_ref().map(failure::moves_of_a_pass));
    let printed_moves = printed_moves.as_ref().map(failure::printed_moves_json);
    let (undefined, notes) = (location, program.notes());
    Outcome { tried, caught, after_a_pass, undefined, printed_moves, notes, ..Outcome::default() }
}

pub(super) fn of_solvers(findings: Findings<Violation>, is_mixed: bool) -> Outcome {
    let Findings { tried, depths, substitutes, failure, .. } = findings;
    let (depths, caught) = (is_mixed.then_some(depths), failure.map(caught_solver));
    let remark = |(label, &count): (&String, &usize)| match count {
        0 => format!("{label} declined some boards, and no others were found that it takes."),
        _ => format!("{label} declined some boards, and got {count} that it takes instead."),
    };
    let notes = substitutes.iter().map(remark).collect();
    let has_untested = substitutes.values().any(|&count| count == 0);
    Outcome { tried, depths, has_untested, caught, notes, ..Outcome::default() }
}

fn caught_solver(violation: Violation) -> Caught {
    let (reference, solution) = violation.expected();
    let json = json!({
        "verdict": if violation.is_panic() { "crash" } else { "wrong-answer" },
        "board": violation.board.to_rows(), "expected": solution.tile().value(),
        "got": violation.problem, "moves": moves_json(&solution),
        "solver": violation.solver, "depth": violation.moves, "expected_by": reference,
    });
    Caught {
        text: format!("{violation}\nThe answer is {}, by {reference}.\n", solution.tile()),
        json,
        solution,
        board: *violation.board,
        moves: violation.moves,
    }
}

pub(super) fn by_kind(tried: &BTreeMap<&str, usize>) -> String {
    tried.iter().map(|(kind, count)| format!("{kind} {count}")).collect::<Vec<String>>().join(", ")
}

fn repeat_command(args: &Args, program: &str, seed: u64, boards: usize) -> String {
    let mut command = format!("{} fuzz --seed {seed}", pasteable(program));
    if !args.solvers.is_empty() {
        command += &format!(" --solver {}", pasteable(args.solvers.join(",")));
    }
    let ProgramChoice { source, command: words, flags } = &args.program;
    let tests_solvers = source.is_none() && words.is_empty();
    if let Some(moves) = args.moves.filter(|&moves| tests_solvers || moves != MOVES) {
        command += &format!(" --moves {moves}");
    }
    if tests_solvers {
        // Some of the searches get these threads, so a failure can depend on them.
        command += &format!(" --threads {}", args.threads.get());
    }
    if boards > PROGRAM_BOARDS || tests_solvers {
        command += &format!(" --boards {boards}");
    }
    command.extend(flags.words().iter().map(|word| format!(" {word}")));
    if !words.is_empty() {
        command += " --";
    }
    let words =
        source.as_deref().map(pasteable_path).into_iter().chain(words.iter().map(pasteable));
    command.extend(words.map(|word| format!(" {word}")));
    command
}

#[cfg(test)]
mod tests {
    use clap::{Args as _, FromArgMatches};

    use super::*;

    #[test]
    fn the_command_that_repeats_a_solvers_failure_has_all_that_it_depends_on() {
        let repeated = |words: &str| {
            let command = Args::augment_args(clap::Command::new("fuzz"));
            let args = Args::from_arg_matches(&command.get_matches_from(words.split(' ')));
            repeat_command(&args.unwrap(), "maxtile", 7, 40)
        };
        assert_eq!(repeated("fuzz --threads 3"), "maxtile fuzz --seed 7 --threads 3 --boards 40");
        assert!(repeated("fuzz --solver memo").contains(" --solver memo "));
        assert!(repeated("fuzz --moves 5").contains(" --moves 5 --threads "));
        assert_eq!(repeated("fuzz --threads 3 a.c"), "maxtile fuzz --seed 7 a.c");
    }
}
