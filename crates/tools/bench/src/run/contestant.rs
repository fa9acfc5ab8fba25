//! A solver or a program, and how to time it.

use std::ffi::OsString;
use std::time::Duration;

use maxtile_core::{AnySolver, Board, Depth, Limits, Stop, Tile};
use maxtile_fuzz::solvers::conformance::{Violation, ViolationKind};
use maxtile_judge::program::{Error, Program};
use maxtile_judge::{Fault, Runner};
use maxtile_pool::panics::catching;
use maxtile_study::timer::{self, Miss, SolvedBoard};

use super::build::Build;
use super::screening;
use crate::measurement::Status;

pub struct Contestant<'a> {
    pub(super) name: String,
    pub(super) kind: Runs<'a>,
    pub(super) threads: usize,
    /// For a solver, the command whose memory stands for its own. It gets the number of moves as a
    /// further word, and a board on standard input.
    pub(super) process: Option<Vec<OsString>>,
}

pub(super) enum Runs<'a> {
    Solver(&'a dyn AnySolver),
    Program { program: &'a Program, moves: u8 },
    Build(Build),
}

/// One workload's boards with their answers, and what a solver may use on each.
pub(super) struct SolvedWorkload<'a> {
    pub(super) cases: &'a [SolvedBoard],
    pub(super) moves: u8,
    pub(super) timeout: Duration,
    pub(super) stop: Stop<'a>,
}

/// One run over all boards of a workload.
pub(super) struct Sample {
    /// For one board, on average.
    pub(super) seconds: f64,
    /// For a program, the seconds that it takes with nothing to search.
    pub(super) startup: Option<f64>,
}

/// A result, or how the contestant failed to give one. The outer error is ours.
pub(super) type Attempt<T> = Result<Result<T, Status>, Error>;

impl<'a> Contestant<'a> {
    /// A solver, timed in this process.
    pub fn solver(solver: &'a dyn AnySolver) -> Contestant<'a> {
        Contestant::new(solver.display_name(), Runs::Solver(solver))
    }

    /// A program that always plays `moves` moves. It takes part at that depth only.
    pub fn program(name: String, program: &'a Program, moves: u8) -> Contestant<'a> {
        Contestant::new(name, Runs::Program { program, moves })
    }

    pub fn build(name: String, build: Build) -> Contestant<'a> {
        Contestant::new(name, Runs::Build(build))
    }

    fn new(name: String, kind: Runs<'a>) -> Contestant<'a> {
        Contestant { name, kind, threads: 1, process: None }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn plays(&self, depth: u8) -> bool {
        !matches!(self.kind, Runs::Program { moves, .. } if moves != depth)
    }

    pub(super) fn declines(&self, boards: &[Board], moves: u8) -> bool {
        let Runs::Solver(solver) = self.kind else { return false };
        !boards.iter().all(|board| solver.accepts(board, Depth::Moves(moves)))
    }

    fn limits(&self, moves: u8) -> Limits {
        Limits::moves(moves).with_threads(self.threads)
    }

    /// How it fares on the fuzzer's boards, and for a solver what it did wrong.
    pub(super) fn screen(
        &self,
        seed: u64,
        deepest: u8,
        stop: Stop<'_>,
    ) -> Result<(Status, Option<Violation>), Error> {
        Ok(match self.kind {
            Runs::Solver(solver) => {
                let labelled = (self.name.clone(), solver);
                match screening::solver(&labelled, &self.limits(deepest), seed, stop) {
                    Some(violation) if violation.kind == ViolationKind::Panic => {
                        (Status::Crash, Some(violation))
                    }
                    Some(violation) => (Status::WrongAnswer, Some(violation)),
                    None => (Status::Ok, None),
                }
            }
            Runs::Program { program, moves } => (
                screening::program(program, moves, seed, stop)?.map_or(Status::Ok, status_of),
                None,
            ),
            Runs::Build(_) => (Status::Ok, None),
        })
    }

    /// For a solver that failed on this workload: a small board that shows it.
    pub(super) fn examine(&self, solved: &SolvedWorkload<'_>) -> Option<Violation> {
        let Runs::Solver(solver) = self.kind else { return None };
        let boards = solved.cases.iter().map(|case| &case.board);
        screening::examine(
            &(self.name.clone(), solver),
            boards,
            &self.limits(solved.moves),
            solved.stop,
        )
    }

    /// A run that is not timed. It gives the nodes, if those are the same in every run.
    pub(super) fn warm_up(&self, solved: &SolvedWorkload<'_>) -> Attempt<Option<u64>> {
        let &SolvedWorkload { cases, moves, timeout, stop } = solved;
        let nodes = match &self.kind {
            Runs::Solver(solver) => {
                let nodes =
                    in_process(|| timer::count(*solver, cases, &self.limits(moves), timeout, stop));
                nodes.map(|nodes| Some(nodes).filter(|&nodes| self.threads == 1 && nodes > 0))
            }
            Runs::Program { .. } => self.sample(solved)?.map(|_| None),
            Runs::Build(build) => {
                self.sample(solved)?.map(|_| build.nodes(cases, moves, timeout, stop))
            }
        };
        Ok(nodes)
    }

    pub(super) fn sample(&self, solved: &SolvedWorkload<'_>) -> Attempt<Sample> {
        let &SolvedWorkload { cases, moves, timeout, stop } = solved;
        let seconds = match &self.kind {
            Runs::Solver(solver) => {
                in_process(|| timer::sample(*solver, cases, &self.limits(moves), timeout, stop))
            }
            Runs::Program { program, .. } => return program_sample(program, cases, stop),
            Runs::Build(build) => build.sample(cases, (moves, timeout), stop)?,
        };
        Ok(seconds.map(|seconds| Sample { seconds, startup: None }))
    }

    /// The peak resident size of a process that solves this case.
    pub(super) fn peak_memory(
        &self,
        case: &SolvedBoard,
        moves: u8,
        stop: Stop<'_>,
    ) -> Result<Option<u64>, Error> {
        let input = case.board.to_string();
        let run = match (&self.kind, &self.process) {
            (Runs::Program { program, .. }, _) => program.run(&input, stop)?,
            (_, None) => None,
            (_, Some(command)) => {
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

fn in_process<T>(run: impl FnOnce() -> Result<T, Miss>) -> Result<T, Status> {
    catching(run).map_err(|_| Status::Crash)?.map_err(|miss| match miss {
        Miss::Late => Status::Timeout,
        Miss::Wrong => Status::WrongAnswer,
    })
}

fn program_sample(program: &Program, cases: &[SolvedBoard], stop: Stop<'_>) -> Attempt<Sample> {
    let two = Tile::from_rank(2);
    let nothing_to_search = SolvedBoard { board: Board::from_fn(1, |_, _| two), answer: two };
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
    Ok(Ok(Sample { seconds: times.iter().sum::<f64>() / times.len() as f64, startup }))
}

fn status_of(fault: Fault) -> Status {
    match fault {
        Fault::Timeout => Status::Timeout,
        Fault::Crash | Fault::OutOfMemory => Status::Crash,
        _ => Status::WrongAnswer,
    }
}
