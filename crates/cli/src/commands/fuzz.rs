use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use maxtile_boards::text::printable;
use maxtile_fuzz::programs::{self, Failure, view};
use maxtile_fuzz::solvers::Depths;
use maxtile_fuzz::{Config, Summary, by_kind};
use maxtile_judge::shell::{shell_quote, shell_quote_path};
use maxtile_registry::Solvers;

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
  maxtile fuzz --time-limit 60       the solvers against each other";

const MOVES: u8 = 5;

/// The budgets when neither `--boards` nor `--time-limit` is given.
const PROGRAM_BOARDS: usize = 300;
const SOLVER_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub(crate) struct Args {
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

pub(crate) fn run(args: &Args, solvers: &Solvers<'_>) -> Result<Exit> {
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
    let on_failure = |found: &Failure| bar.suspend(|| output::note(view::early(found)));
    let config = &Config {
        threads: args.threads.get(),
        time_limit: time_limit.unwrap_or_default(),
        stop: &stop,
        on_board: &on_board,
        ..Config::new(seed, moves, boards.unwrap_or(usize::MAX))
    };
    let summary = match &program {
        Some(program) => {
            Summary::of_program(programs::fuzz(config, program, &on_failure)?, program, moves)
        }
        None => {
            let depths = if args.moves.is_some() { Depths::Given } else { Depths::Mixed };
            let chosen = Some(solvers.chosen(&args.solvers)?).filter(|chosen| !chosen.is_empty());
            let chosen = chosen.unwrap_or_else(|| solvers.with_kernels());
            Summary::of_solvers(maxtile_fuzz::solvers::fuzz(config, &chosen, depths), depths)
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
        let repeat = repeat_command(args, &program_name(solvers), seed, summary.boards_tried());
        output.text(summary.to_text(config, &repeat))?;
    }
    let exit = output.finish(match summary.caught {
        Some(_) => Exit::Disagreement,
        None if summary.has_tested_all() => Exit::Done,
        None => Exit::Unproven,
    })?;
    if let Some((folder, caught)) = folder.zip(summary.caught) {
        let input = folder.save(
            &format!("moves{}-seed{seed}", caught.moves),
            &caught.board,
            caught.answer,
        )?;
        for path in [input.clone(), input.with_extension("out")] {
            output::note(format_args!("wrote {}", printable(&path.to_string_lossy())));
        }
    }
    Ok(exit)
}

fn repeat_command(args: &Args, program: &str, seed: u64, boards: usize) -> String {
    let mut command = format!("{} fuzz --seed {seed}", shell_quote(program));
    if !args.solvers.is_empty() {
        command += &format!(" --solver {}", shell_quote(args.solvers.join(",")));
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
            repeat_command(&args.unwrap(), "maxtile", 7, 40)
        };
        assert_eq!(repeated("fuzz --threads 3"), "maxtile fuzz --seed 7 --threads 3 --boards 40");
        assert!(repeated("fuzz --solver memo").contains(" --solver memo "));
        assert!(repeated("fuzz --moves 5").contains(" --moves 5 --threads "));
        assert_eq!(repeated("fuzz --threads 3 a.c"), "maxtile fuzz --seed 7 a.c");
    }
}
