use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use maxtile_boards::text::printable;
use maxtile_core::{Depth, MAX_SIDE};
use maxtile_fuzz::programs::{self, Failure, view};
use maxtile_fuzz::{Config, Cost, Summary, by_kind};
use maxtile_judge::shell::{shell_quote, shell_quote_path};
use maxtile_registry::{DEFAULT, Solvers};

use super::shared::output::Output;
use super::shared::solvers::program_name;
use crate::commands::shared::interrupt;
use crate::commands::shared::options::{self, Threads};
use crate::commands::shared::output::{self, Exit};
use crate::commands::shared::program_choice::ProgramChoice;
use crate::commands::shared::saved_case::CaseFolder;

pub(crate) const EXAMPLES: &str = "\
The program runs with your rights. There is no sandbox.

Examples:
  maxtile fuzz my.cpp
  maxtile fuzz --moves 10 --save cases/ Solution.java
  maxtile fuzz -- ruby my.rb
  maxtile fuzz --time-limit 60       the solvers against each other
  maxtile fuzz --slowest --moves 10 my.cpp
  maxtile fuzz --slowest --moves 10 --solver memo --save cases/";

const MOVES: u8 = 5;

/// The budgets when neither `--boards` nor `--time-limit` is given.
const PROGRAM_BOARDS: usize = 300;
const SOLVER_TIME: Duration = Duration::from_secs(10);
const SLOWEST_TIME: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    program: ProgramChoice,
    /// Without a program: test only these solvers [default: all, on every kernel]
    #[arg(long = "solver", value_name = "SOLVER,...", value_delimiter = ',', conflicts_with_all = ["source", "command"])]
    solvers: Vec<String>,
    /// The moves that the program plays, 0 to 255 [default: 5; without a program, all that each solver accepts]
    #[arg(long, value_name = "K")]
    moves: Option<u8>,
    /// Look for the board on which the program takes the most CPU time, or one solver visits the most nodes
    #[arg(long)]
    slowest: bool,
    /// The side of that board [default: 20, or the longest that the solver accepts]
    #[arg(long, value_name = "N", requires = "slowest", value_parser = options::side())]
    side: Option<usize>,
    /// The same seed gives the same result [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// The most boards to try before shrinking. For solvers, the rounds of tests that each gets [default: 300 for a program]
    #[arg(long, value_name = "N", value_parser = options::positive())]
    boards: Option<usize>,
    /// How long to search [default: 10 without a program, 30 with --slowest]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
    /// Save a failing board, or the slowest, and its answer there, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, solvers: &Solvers<'_>) -> Result<Exit> {
    let folder = args.save.as_deref().map(CaseFolder::check).transpose()?;
    let chosen = solvers.chosen(&args.solvers)?;
    ensure!(!args.slowest || chosen.len() <= 1, "--slowest takes one --solver at a time");
    interrupt::catch();
    let (seed, started) = (options::seed_or_random(args.seed), Instant::now());
    let moves = args.moves.unwrap_or(MOVES);
    let program = args.program.build(moves, &interrupt::happened)?;
    let (boards, time_limit) = match (args.boards, args.time_limit) {
        (None, None) if args.slowest => (None, Some(SLOWEST_TIME)),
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
            if !args.slowest {
                bar.set_message(by_kind(&so_far));
            }
        }
    };
    let on_progress = |cost: &Cost| bar.set_message(format!("slowest so far: {}", cost.in_words()));
    let on_failure = |found: &Failure| bar.suspend(|| output::note(view::early(found)));
    let config = &Config {
        threads: args.threads.get(),
        time_limit: time_limit.unwrap_or_default(),
        stop: &stop,
        interrupted: &interrupt::happened,
        on_board: &on_board,
        ..Config::new(seed, moves, boards.unwrap_or(usize::MAX))
    };
    let binary = shell_quote(program_name(solvers));
    // The solvers and the number of boards that lead to the same failure.
    let mut repeat_with = (args.solvers.clone(), None);
    let summary = match &program {
        Some(program) if args.slowest => {
            let (side, limit) = (
                args.side.unwrap_or(MAX_SIDE),
                args.program.flags.options().judges_limit(program, moves),
            );
            let report =
                programs::slowest(config, program, (side, limit), &on_progress, &on_failure)?;
            let slowest = report.slowest.clone();
            Summary::of_program(report, program, config).about_the_slowest(
                slowest,
                config,
                Some(limit),
            )
        }
        Some(program) => {
            Summary::of_program(programs::fuzz(config, program, &on_failure)?, program, config)
        }
        None if args.slowest => {
            let default = (DEFAULT.display_name(), DEFAULT);
            let solver = chosen.first().unwrap_or(&default);
            let (report, slowest) =
                maxtile_fuzz::solvers::slowest(config, solver, args.side, &on_progress)?;
            Summary::of_solvers(report, config, &binary).about_the_slowest(slowest, config, None)
        }
        None => {
            let chosen = if chosen.is_empty() { solvers.with_kernels() } else { chosen };
            let deepest = args.moves.map_or(Depth::Unlimited, Depth::Moves);
            let report = maxtile_fuzz::solvers::fuzz(config, &chosen, deepest);
            let (labels, rounds) = report.repeat_with.clone();
            repeat_with =
                (if labels.len() < chosen.len() { labels } else { repeat_with.0 }, Some(rounds));
            Summary::of_solvers(report, config, &binary)
        }
    };
    bar.finish_and_clear();

    let mut output = Output::beside_files(args.save.is_some());
    if args.json {
        output.line(summary.to_json(seed))?;
        if let Some(location) = &summary.undefined {
            output::note(format_args!(
                "warning: undefined behaviour at {}",
                printable(&location.to_string())
            ));
        }
    } else {
        let boards = repeat_with.1.unwrap_or(summary.boards_tried());
        output.text(
            summary.to_text(seed, &repeat_command(args, &binary, seed, &repeat_with.0, boards)),
        )?;
    }
    let exit = output.finish(match &summary.caught {
        Some(caught) if caught.is_failure => Exit::Disagreement,
        _ if summary.has_tested_all() => Exit::Done,
        _ => Exit::Unproven,
    })?;
    if let Some((folder, caught)) = folder.zip(summary.caught) {
        let Some(answer) = caught.answer else {
            output::note("no case was saved, since the board's answer is not proven");
            return Ok(exit);
        };
        let name = format!(
            "{}moves{}-seed{seed}",
            if args.slowest { "slowest-" } else { "" },
            caught.depth
        );
        let input = folder.save(&name, &caught.board, answer)?;
        for path in [input.clone(), input.with_extension("out")] {
            output::note(format_args!("wrote {}", printable(&path.to_string_lossy())));
        }
    }
    Ok(exit)
}

fn repeat_command(
    args: &Args,
    binary: &str,
    seed: u64,
    solvers: &[String],
    boards: usize,
) -> String {
    let mut command = format!("{binary} fuzz --seed {seed}");
    if !solvers.is_empty() {
        command += &format!(" --solver {}", shell_quote(solvers.join(",")));
    }
    let ProgramChoice { source, command: words, flags } = &args.program;
    let tests_solvers = source.is_none() && words.is_empty();
    if let Some(moves) = args.moves.filter(|&moves| tests_solvers || moves != MOVES) {
        command += &format!(" --moves {moves}");
    }
    if args.slowest {
        // These decide when the climb starts, and so which boards follow.
        command += " --slowest";
        command.extend(args.side.map(|side| format!(" --side {side}")));
        command.extend(args.boards.map(|boards| format!(" --boards {boards}")));
        command
            .extend(args.time_limit.map(|limit| format!(" --time-limit {}", limit.as_secs_f64())));
    } else if tests_solvers {
        // Some of the searches get these threads, so a failure can depend on them.
        command += &format!(" --threads {} --boards {boards}", args.threads.get());
    } else if boards > PROGRAM_BOARDS {
        command += &format!(" --boards {boards}");
    }
    command.extend(flags.options().words().iter().map(|word| format!(" {word}")));
    if !words.is_empty() {
        command += " --";
    }
    let words =
        source.as_deref().map(shell_quote_path).into_iter().chain(words.iter().map(shell_quote));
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
            let args = args.unwrap();
            repeat_command(&args, "maxtile", 7, &args.solvers, 40)
        };
        assert_eq!(repeated("fuzz --threads 3"), "maxtile fuzz --seed 7 --threads 3 --boards 40");
        assert!(repeated("fuzz --solver memo").contains(" --solver memo "));
        assert!(repeated("fuzz --moves 5").contains(" --moves 5 --threads "));
        assert_eq!(repeated("fuzz --threads 3 a.c"), "maxtile fuzz --seed 7 a.c");
    }
}
