mod outcome;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use maxtile_fuzz::{Campaign, Failure};
use maxtile_report::failure;
use maxtile_text::printable;

use self::outcome::{Caught, by_kind, of_program, of_solvers, print};
use crate::interrupt;
use crate::options::{self, Threads};
use crate::output::{self, Exit};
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
        .with_time_limit(time_limit.unwrap_or_default())
        .with_stop(&stop)
        .with_progress(&on_board)
        .with_early_failure(&on_failure);
    let outcome = match &program {
        Some(program) => of_program(campaign.test_program(program)?, program, moves),
        None => {
            let is_mixed = args.moves.is_none();
            let campaign = if is_mixed { campaign.with_deep_boards() } else { campaign };
            let chosen = Some(solvers.chosen(&args.solvers)?).filter(|chosen| !chosen.is_empty());
            let chosen = chosen.unwrap_or_else(|| solvers.with_kernels());
            of_solvers(campaign.test_solvers(&chosen), is_mixed)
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
