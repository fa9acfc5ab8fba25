use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use maxtile_core::AnySolver;
use maxtile_fuzz::Family;
use maxtile_measure::bench::{Contestant, Measurement, Plan, Results, Status};
use maxtile_program::Program;
use maxtile_report::{html, terminal};
use maxtile_text::printable;
use serde_json::{Value, json};

use crate::destination::{Files, Kind};
use crate::input::read_file;
use crate::output::{self, Exit, Output, note};
use crate::program_choice::with_timeout;
use crate::{interrupt, options};

pub const EXAMPLES: &str = "\
Examples:
  maxtile bench
  maxtile bench mine.cpp yours.py --html bench.html
  maxtile bench --solver memo,simd --moves 8,10,12 --save before.json
  maxtile bench --solver memo,simd --moves 8,10,12 --baseline before.json";

/// The depth of Baekjoon 12100, which most programs play.
const PROGRAM_MOVES: u8 = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Programs to time beside the solvers. They run with your rights
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Which solvers [default: all]
    #[arg(long, value_delimiter = ',', value_parser = options::solver())]
    solver: Vec<&'static dyn AnySolver>,
    /// Which kinds of board [default: dense,few-values,sparse]
    #[arg(long, value_delimiter = ',', value_parser = options::family())]
    family: Vec<Family>,
    /// Which sides [default: 4,10,20]
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = options::side())]
    side: Vec<usize>,
    /// Which depths. Programs play the only one given, or else 5 [default: 3,5,8, or 5 with programs]
    #[arg(long, value_name = "K", value_delimiter = ',')]
    moves: Vec<u8>,
    /// Boards in each workload [default: 2, or the baseline's]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    boards: Option<u16>,
    /// Timed rounds after the warm-up [default: 5]
    #[arg(long, value_parser = options::positive())]
    rounds: Option<usize>,
    /// The longest for one board [default: 2 for a solver, and for a program as in `fuzz`]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    timeout: Option<Duration>,
    /// Chooses the boards [default: 1, or the baseline's]
    #[arg(long)]
    seed: Option<u64>,
    /// Print JSON Lines, one for each contestant and workload
    #[arg(long)]
    json: bool,
    /// Also write a page with charts
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Save the results, for a later --baseline
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Compare with saved results
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let load = |path: &Path| -> Result<Results> {
        read_file(path, |file| anyhow::Ok(Results::from_json(&read_to_string(file)?)?))
    };
    // The baseline is not listed: saving over it is how it is brought up to date.
    let mut files = Files::reading(&args.sources);
    let saved = files.optional(args.save.as_deref(), Kind::Benchmark)?;
    let page = files.optional(args.html.as_deref(), Kind::Page)?;
    let baseline = args.baseline.as_deref().map(load).transpose()?;
    let plan = plan(args, baseline.as_ref())?;
    let program_moves = if let [only] = plan.moves[..] { only } else { PROGRAM_MOVES };
    ensure!(
        args.sources.is_empty() || plan.moves.contains(&program_moves),
        "a program plays one depth: give --moves one number, or a list that has {PROGRAM_MOVES}"
    );

    interrupt::catch();
    let bar = output::progress(None).with_message("building and checking");
    let build = |source: &PathBuf| -> Result<Program> {
        Ok(with_timeout(Program::build(source, &interrupt::happened)?, args.timeout, program_moves))
    };
    let programs: Vec<Program> = args.sources.iter().map(build).collect::<Result<_>>()?;
    let maxtile = std::env::current_exe().ok();
    let chosen = |solver: &&&dyn AnySolver| -> bool {
        args.solver.is_empty() || args.solver.iter().any(|named| named.name() == solver.name())
    };
    let solvers = maxtile_solvers::ALL
        .iter()
        .filter(chosen)
        .map(|&solver| Contestant::solver(solver, maxtile.as_deref()));
    let entrants = args.sources.iter().zip(&programs).map(|(source, program)| {
        Contestant::program(name(source, &args.sources), program, program_moves)
    });
    let contestants: Vec<Contestant<'_>> = solvers.chain(entrants).collect();
    let results = plan.run(&contestants, &interrupt::happened, &|workload| {
        bar.set_message(workload.to_string())
    })?;
    bar.finish_and_clear();

    // The results are printed even if a file cannot be written, and saved even if nobody reads them.
    let printed = print(args, &results, baseline.as_ref());
    if let Some(saved) = saved.filter(|_| !interrupt::happened()) {
        saved.write(results.to_json())?;
    }
    if let Some(page) = page {
        page.write(html::bench(&results, baseline.as_ref()))?;
    }
    printed
}

fn plan(args: &Args, baseline: Option<&Results>) -> Result<Plan> {
    fn given<T: Clone>(list: &[T], default: Vec<T>) -> Vec<T> {
        if list.is_empty() { default } else { list.to_vec() }
    }
    let mut plan = Plan::default();
    plan.families = given(&args.family, plan.families);
    plan.sides = given(&args.side, plan.sides);
    plan.moves =
        given(&args.moves, if args.sources.is_empty() { plan.moves } else { vec![PROGRAM_MOVES] });
    plan.rounds = args.rounds.unwrap_or(plan.rounds);
    plan.timeout = args.timeout.unwrap_or(plan.timeout);
    plan.seed = args.seed.or(baseline.map(|baseline| baseline.seed)).unwrap_or(plan.seed);
    plan.boards = args
        .boards
        .map(usize::from)
        .or(baseline.map(|baseline| baseline.boards))
        .unwrap_or(plan.boards);
    if let Some(Results { seed, boards, .. }) = baseline {
        ensure!(
            (*seed, *boards) == (plan.seed, plan.boards),
            "the baseline has other boards: it was made with --seed {seed} --boards {boards}"
        );
    }
    let judges_boards = args.sources.is_empty() || !plan.families.contains(&Family::Huge);
    ensure!(
        judges_boards,
        "--family huge has tiles that no judge gives, so it is not for programs"
    );
    Ok(plan)
}

/// The file's name, or its whole path if another program has the same name.
fn name(source: &Path, all: &[PathBuf]) -> String {
    let is_unique = all.iter().filter(|other| other.file_name() == source.file_name()).count() == 1;
    source
        .file_name()
        .filter(|_| is_unique)
        .unwrap_or(source.as_os_str())
        .to_string_lossy()
        .into_owned()
}

fn print(args: &Args, results: &Results, baseline: Option<&Results>) -> Result<Exit> {
    if let Some(other) = baseline
        .filter(|baseline| (&baseline.cpu, &baseline.kernel) != (&results.cpu, &results.kernel))
    {
        note(printable(&format!(
            "warning: the baseline ran on {} with the {} kernel",
            other.cpu, other.kernel
        )));
    }
    let mut output = Output::new();
    if args.json {
        results.measurements.iter().try_for_each(|measurement| {
            output.line(measurement_json(measurement, results, baseline))
        })?;
    } else {
        output.text(terminal::bench(results, baseline))?;
    }
    // A plain solver that times out at a high depth is expected. A program that does is a finding.
    let is_finding = |measurement: &Measurement| -> bool {
        measurement.status != Status::Ok
            && (measurement.status != Status::Timeout
                || maxtile_solvers::named(&measurement.solver).is_none())
    };
    output.finish(if results.measurements.iter().any(is_finding) {
        Exit::Disagreement
    } else {
        Exit::Done
    })
}

fn measurement_json(
    measurement: &Measurement,
    results: &Results,
    baseline: Option<&Results>,
) -> Value {
    json!({
        "solver": measurement.solver,
        "family": measurement.workload.family,
        "side": measurement.workload.side,
        "moves": measurement.workload.moves,
        "status": measurement.status,
        "seconds": measurement.seconds(),
        "spread": measurement.spread(),
        "ratio": results.ratio(measurement),
        "startup_seconds": measurement.startup_seconds(),
        "search_seconds": measurement.search_seconds(),
        "peak_memory": measurement.peak_memory,
        "change": baseline.and_then(|baseline| measurement.change_from(baseline)),
        "cpu": results.cpu,
        "kernel": results.kernel,
        "seed": results.seed,
    })
}
