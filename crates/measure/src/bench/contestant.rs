//! A solver or a program, and how to time it.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use maxtile_core::{AnySolver, Board, Limits, Stop, Tile};
use maxtile_fuzz::Campaign;
use maxtile_program::{Error, Fault, Program};

use super::measurement::Status;
use super::released;
use crate::timer::{self, Case, Miss};

/// The fuzzer's boards that a program must pass before it is timed.
const SCREENING_BOARDS: usize = 60;

/// Something to time.
pub struct Contestant<'a> {
    name: String,
    kind: Kind<'a>,
    /// For a solver, the command whose memory stands for its own.
    process: Option<Vec<OsString>>,
}

enum Kind<'a> {
    Solver(&'a dyn AnySolver),
    Program { program: &'a Program, moves: u8 },
}

/// Seconds for one board, on average.
pub(super) struct Lap {
    pub(super) seconds: f64,
    /// For a program, the seconds that it takes with nothing to search.
    pub(super) startup: Option<f64>,
}

impl<'a> Contestant<'a> {
    /// A solver, timed in this process. Given the path of a `maxtile` binary that knows it by name,
    /// its memory is measured in a process of its own, as a program's is.
    pub fn solver(solver: &'a dyn AnySolver, maxtile: Option<&'a Path>) -> Contestant<'a> {
        let process = maxtile.map(|maxtile| released::solve_command(maxtile, solver.name()));
        Contestant { name: solver.name().to_owned(), kind: Kind::Solver(solver), process }
    }

    /// Measures a solver's memory as that of `command`. This gets the number of moves as a further
    /// word and a board on standard input, and prints the answer.
    pub fn with_process(self, command: Vec<OsString>) -> Contestant<'a> {
        Contestant { process: Some(command), ..self }
    }

    /// A program that always plays `moves` moves. It takes part at that depth only.
    pub fn program(name: String, program: &'a Program, moves: u8) -> Contestant<'a> {
        Contestant { name, kind: Kind::Program { program, moves }, process: None }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn plays(&self, depth: u8) -> bool {
        !matches!(self.kind, Kind::Program { moves, .. } if moves != depth)
    }

    /// Random boards let many wrong programs pass, so a program meets the fuzzer's boards first.
    pub(super) fn screen(&self, seed: u64, stop: Stop<'_>) -> Result<Status, Error> {
        let Kind::Program { program, moves } = self.kind else { return Ok(Status::Ok) };
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let campaign =
            Campaign::new(seed, moves, SCREENING_BOARDS).with_threads(threads).with_stop(stop);
        // Being slow on large boards is no reason not to time it on small ones.
        Ok(campaign
            .screen_program(program)?
            .filter(|&fault| fault != Fault::Timeout)
            .map_or(Status::Ok, status_of))
    }

    /// One run over all the cases, or what went wrong.
    pub(super) fn lap(
        &self,
        cases: &[Case],
        limits: &Limits,
        timeout: Duration,
        stop: Stop<'_>,
    ) -> Result<Result<Lap, Status>, Error> {
        match self.kind {
            Kind::Solver(solver) => Ok(match timer::lap(solver, cases, limits, timeout, stop) {
                Ok(seconds) => Ok(Lap { seconds, startup: None }),
                Err(Miss::Late) => Err(Status::Timeout),
                Err(Miss::Wrong) => Err(Status::WrongAnswer),
            }),
            Kind::Program { program, .. } => program_lap(program, cases, stop),
        }
    }

    /// The peak resident size of a process that solves this case.
    pub(super) fn peak_memory(
        &self,
        case: &Case,
        moves: u8,
        stop: Stop<'_>,
    ) -> Result<Option<u64>, Error> {
        let input = case.board.to_string();
        let run = match (&self.kind, &self.process) {
            (Kind::Program { program, .. }, _) => program.run(&input, stop)?,
            (Kind::Solver(_), None) => None,
            (Kind::Solver(_), Some(command)) => {
                let process =
                    Program::command(&[command, &[moves.to_string().into()][..]].concat())?;
                process.with_timeout(Duration::MAX).run(&input, stop)?
            }
        };
        Ok(run
            .filter(|run| run.fault(case.answer.value()).is_none())
            .and_then(|run| run.peak_memory))
    }
}

fn program_lap(
    program: &Program,
    cases: &[Case],
    stop: Stop<'_>,
) -> Result<Result<Lap, Status>, Error> {
    let two = Tile::from_rank(2);
    let nothing_to_search = Case { board: Board::from_fn(1, |_, _| two), answer: two };
    let mut times: Vec<f64> = Vec::new();
    for case in cases.iter().chain([&nothing_to_search]) {
        let Some(run) = program.run(&case.board.to_string(), stop)? else {
            return Ok(Err(Status::Timeout));
        };
        if let Some(fault) = run.fault(case.answer.value()) {
            return Ok(Err(status_of(fault)));
        }
        times.push(run.elapsed.as_secs_f64());
    }
    let startup = times.pop();
    Ok(Ok(Lap { seconds: times.iter().sum::<f64>() / times.len() as f64, startup }))
}

fn status_of(fault: Fault) -> Status {
    match fault {
        Fault::Timeout => Status::Timeout,
        Fault::Crash | Fault::OutOfMemory => Status::Crash,
        _ => Status::WrongAnswer,
    }
}
