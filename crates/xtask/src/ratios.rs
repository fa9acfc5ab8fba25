//! Times a `maxtile` binary against the C++ baseline, and prints the table of `docs/performance.md`:
//! `just ratios`. Both run in turns as whole processes, and no time counts without the right answers.

use std::collections::HashMap;
use std::fs::{self, File};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::figures::figure;
use crate::repository;

const BASELINE_MOVES: &str = "10";

const ROWS: [&str; 8] = [
    "--moves 10",
    "--moves 10 --kernel avx2",
    "--moves 10 --kernel portable",
    "--moves 10 --solver sliced",
    "--moves 10 --solver memo",
    "--moves 14",
    "--moves 14 --kernel portable",
    "--moves unlimited",
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A release build of maxtile
    maxtile: PathBuf,
    /// How often everything runs. The fastest run of each counts
    #[arg(long, default_value = "3")]
    rounds: NonZeroUsize,
    /// Flags for `maxtile solve`, starting with `--moves K`. Give it once for each row
    #[arg(long, value_name = "FLAGS", default_values = ROWS, allow_hyphen_values = true)]
    row: Vec<String>,
    /// The C++ compiler
    #[arg(long, default_value = "g++")]
    compiler: PathBuf,
}

/// A command that is given all the boards at once.
struct Entrant {
    command: Command,
    answers: Vec<u64>,
    fastest: Duration,
}

impl Entrant {
    fn new(program: &Path, words: &[&str], moves: &str) -> Result<Entrant> {
        let mut by_moves: HashMap<String, Vec<u64>> =
            serde_json::from_slice(&fs::read(data("mixed.answers.json"))?)?;
        let answers =
            by_moves.remove(moves).with_context(|| format!("no answers for --moves {moves}"))?;
        let mut command = Command::new(program);
        command.args(words);
        Ok(Entrant { command, answers, fastest: Duration::MAX })
    }

    fn run(&mut self) -> Result<()> {
        self.command.stdin(File::open(data("mixed.txt"))?);
        let started = Instant::now();
        let output = self.command.output()?;
        self.fastest = self.fastest.min(started.elapsed());

        // An answer that is not proven gives a failing status too.
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{}\n{complaint}", output.status);
        let printed = String::from_utf8_lossy(&output.stdout);
        let printed: Vec<&str> = printed.split_whitespace().collect();
        let boards = self.answers.len();
        ensure!(printed.len() == boards, "{} answers for {boards} boards", printed.len());
        for (index, (printed, answer)) in printed.into_iter().zip(&self.answers).enumerate() {
            ensure!(printed == answer.to_string(), "board {}: {printed}, not {answer}", index + 1);
        }
        Ok(())
    }
}

fn data(name: &str) -> PathBuf {
    repository::path("benches/baseline").join(name)
}

fn row(maxtile: &Path, flags: &str) -> Result<Entrant> {
    let flags: Vec<&str> = flags.split_whitespace().collect();
    let ["--moves", moves, ..] = flags[..] else { bail!("a row must start with `--moves K`") };
    Entrant::new(maxtile, &[&["solve", "--threads", "1"], &flags[..]].concat(), moves)
}

fn baseline(compiler: &Path, folder: &Path) -> Result<Entrant> {
    let binary = folder.join("classic").with_extension(std::env::consts::EXE_EXTENSION);
    let build =
        Command::new(compiler).args(["-O2", "-o"]).arg(&binary).arg(data("classic.cpp")).status();
    let status = build.with_context(|| format!("cannot run {}", compiler.display()))?;
    ensure!(status.success(), "the baseline does not compile");
    Entrant::new(&binary, &[BASELINE_MOVES], BASELINE_MOVES)
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let rows = args.row.iter().map(|flags| row(&args.maxtile, flags));
    let mut rows: Vec<Entrant> = rows.collect::<Result<_>>()?;
    let mut baseline = baseline(&args.compiler, folder.path())?;
    for round in 1..=args.rounds.get() {
        eprintln!("round {round} of {}", args.rounds);
        for entrant in rows.iter_mut().chain([&mut baseline]) {
            entrant.run().with_context(|| format!("{:?}", entrant.command))?;
        }
    }

    let baseline = baseline.fastest.as_secs_f64();
    println!("The baseline takes {} s for {BASELINE_MOVES} moves.\n", figure(baseline));
    println!("| `maxtile solve --threads 1` with | seconds | times the baseline |\n|---|--:|--:|");
    for (flags, row) in args.row.iter().zip(&rows) {
        let seconds = row.fastest.as_secs_f64();
        println!("| `{flags}` | {} | {} |", figure(seconds), figure(baseline / seconds));
    }
    Ok(())
}
