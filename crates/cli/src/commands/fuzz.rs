use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use maxtile_core::{Board, Solution};
use maxtile_fuzz::conformance::Violation;
use maxtile_fuzz::{Campaign, Failure, Findings};
use maxtile_program::{Location, Program, Runner};
use maxtile_report::failure;
use maxtile_text::printable;
use serde_json::{Value, json};

use crate::interrupt;
use crate::names::{pasteable, pasteable_path};
use crate::options::{self, Threads};
use crate::output::{self, Exit, Output, moves_json};
use crate::program_choice::ProgramChoice;
use crate::saved_case::CaseFolder;
use crate::solvers::Solvers;

pub const EXAMPLES: &str = "\
The program runs with your rights. There is no sandbox.

Examples:
  maxtile fuzz my.cpp
  maxtile fuzz --moves 10 --save cases/ Solution.java
  maxtile fuzz -- ruby my.rb
  maxtile fuzz --time-limit 60       the solvers against each other";

const MOVES: u8 = 5;

/// The budgets when neither `--boards` nor `--time-limit` is given.
const PROGRAM_BOARDS: usize = 300;
const SOLVER_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    program: ProgramChoice,
    /// Without a program: test only these solvers [default: all, on every kernel]
    #[arg(long = "solver", value_name = "SOLVER,...", value_delimiter = ',', conflicts_with_all = ["source", "command"])]
    solvers: Vec<String>,
    /// The moves that the program plays, 0 to 255 [default: 5; without a program, a mix up to 16]
    #[arg(long, value_name = "K")]
    moves: Option<u8>,
    /// The same seed gives the same result [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// The most boards to try before shrinking. In a mix, those of up to 5 moves count [default: 300 for a program]
    #[arg(long, value_name = "N", value_parser = options::positive())]
    boards: Option<usize>,
    /// The longest that the whole run may take [default: 10 without a program]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
    /// Save a failing board and its answer there, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What a run of either kind found, ready to print.
#[derive(Default)]
struct Outcome {
    tried: BTreeMap<&'static str, usize>,
    /// The boards at each number of moves, if those were mixed.
    depths: Option<BTreeMap<u8, usize>>,
    /// Whether some solver declined boards, and took none in their place.
    has_untested: bool,
    caught: Option<Caught>,
    after_a_pass: String,
    /// Undefined behaviour in a program whose answers were right.
    undefined: Option<Location>,
    printed_moves: Option<Value>,
    notes: Vec<String>,
}

/// A failure of either kind.
struct Caught {
    board: Board,
    moves: u8,
    solution: Solution,
    text: String,
    json: Value,
}

pub fn run(args: &Args, solvers: &Solvers<'_>) -> Result<Exit> {
    let folder = args.save.as_deref().map(CaseFolder::check).transpose()?;
    interrupt::catch();
    let (seed, started) = (options::seed_or_random(args.seed), Instant::now());
    let moves = args.moves.unwrap_or(MOVES);
    let program = args.program.build(moves, &interrupt::happened)?;
    let (boards, time_limit) = match (args.boards, args.time_limit) {
        (None, None) if program.is_some() => (Some(PROGRAM_BOARDS), None),
        (None, None) => (None, Some(SOLVER_TIME)),
        given => given,
    };
    let stop = || -> bool {
        interrupt::happened() || time_limit.is_some_and(|limit| started.elapsed() >= limit)
    };

    let length = boards.map(|boards| boards as u64).or(time_limit.map(|limit| limit.as_secs()));
    let (bar, so_far) = (output::progress(length), Mutex::new(BTreeMap::new()));
    let on_board = |kind: &'static str| {
        if !bar.is_hidden() {
            let mut so_far = so_far.lock().unwrap_or_else(PoisonError::into_inner);
            *so_far.entry(kind).or_default() += 1;
            bar.set_position(if boards.is_some() {
                bar.position() + 1
            } else {
                started.elapsed().as_secs()
            });
            bar.set_message(by_kind(&so_far));
        }
    };
    let on_failure = |found: &Failure| bar.suspend(|| output::note(failure::early(found)));
    let campaign = Campaign::new(seed, moves, boards.unwrap_or(usize::MAX))
        .with_threads(args.threads.get())
        .with_stop(&stop)
        .with_progress(&on_board)
        .with_early_failure(&on_failure);
    let outcome = match &program {
        Some(program) => of_program(campaign.test_program(program)?, program, moves),
        None => {
            let is_mixed = args.moves.is_none();
            let campaign = if is_mixed { campaign.with_deep_boards() } else { campaign };
            let chosen = Some(solvers.chosen(&args.solvers)?).filter(|chosen| !chosen.is_empty());
            let Findings { tried, depths, substitutes, failure, .. } =
                campaign.test_solvers(&chosen.unwrap_or_else(|| solvers.with_kernels()));
            let (depths, caught) = (is_mixed.then_some(depths), failure.map(of_solver));
            let remark = |(label, &count): (&String, &usize)| match count {
                0 => {
                    format!("{label} declined some boards, and no others were found that it takes.")
                }
                _ => {
                    format!("{label} declined some boards, and got {count} that it takes instead.")
                }
            };
            let notes = substitutes.iter().map(remark).collect();
            let has_untested = substitutes.values().any(|&count| count == 0);
            Outcome { tried, depths, has_untested, caught, notes, ..Outcome::default() }
        }
    };
    bar.finish_and_clear();

    let exit = print(args, &solvers.program(), seed, &outcome)?;
    if let Some((folder, Caught { board, moves, solution, .. })) = folder.zip(outcome.caught) {
        let input = folder.save(&format!("moves{moves}-seed{seed}"), &board, solution.tile())?;
        for path in [input.clone(), input.with_extension("out")] {
            output::note(format_args!("wrote {}", printable(&path.to_string_lossy())));
        }
    }
    Ok(exit)
}

fn print(args: &Args, program: &str, seed: u64, outcome: &Outcome) -> Result<Exit> {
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

fn of_program(findings: Findings<Failure>, program: &Program, moves: u8) -> Outcome {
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

fn of_solver(violation: Violation) -> Caught {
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

fn by_kind(tried: &BTreeMap<&str, usize>) -> String {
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
