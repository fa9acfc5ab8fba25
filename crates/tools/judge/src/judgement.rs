//! One verdict for a solution, from a fixed set of tests.

use std::time::Duration;

use maxtile_boards::answer::answer;
use maxtile_boards::generate::suite;
use maxtile_core::{Board, Stop};

use crate::{Fault, Run, Runner};

/// A board with its right answer.
#[derive(Clone, Debug)]
pub struct Test {
    pub board: Board,
    pub answer: u64,
}

impl Test {
    /// The boards that `maxtile judge` gives every program that plays `moves` moves.
    pub fn suite(moves: u8) -> Vec<Test> {
        let test = |board: Board| Test { answer: answer(&board, moves).value(), board };
        suite(moves).into_iter().map(test).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    /// It ended with an error or a signal.
    Crash,
    CompileError,
    /// Nothing is known of it, as when this machine lacks its compiler.
    NotRun,
}

impl Verdict {
    /// A short, stable name, such as `wrong-answer`.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::TimeLimit => "time-limit",
            Verdict::MemoryLimit => "memory-limit",
            Verdict::Crash => "crash",
            Verdict::CompileError => "compile-error",
            Verdict::NotRun => "not-run",
        }
    }

    fn of(fault: Fault) -> Verdict {
        match fault {
            Fault::Timeout => Verdict::TimeLimit,
            Fault::OutOfMemory => Verdict::MemoryLimit,
            Fault::Crash => Verdict::Crash,
            _ => Verdict::WrongAnswer,
        }
    }
}

/// The first test that a solution failed.
#[derive(Clone, Debug)]
pub struct Rejection {
    /// Which test it is, counted from 1.
    pub number: usize,
    pub board: Board,
    pub expected: u64,
    pub run: Run,
    pub fault: Fault,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    pub passed: usize,
    pub tests: usize,
    /// The longest of any test. `None` if it never ran.
    pub cpu_time: Option<Duration>,
    /// The most bytes of any test, where the runner tells.
    pub peak_memory: Option<u64>,
    /// The first test that it failed, if there is one.
    pub rejection: Option<Rejection>,
    /// What else its author should know, in sentences.
    pub notes: Vec<String>,
}

impl Judgement {
    /// A judgement before any of the `tests` has run, as after a compile error.
    pub fn untested(verdict: Verdict, tests: usize, notes: Vec<String>) -> Judgement {
        let (cpu_time, peak_memory, rejection) = (None, None, None);
        Judgement { verdict, passed: 0, tests, cpu_time, peak_memory, rejection, notes }
    }

    /// Runs the tests in order, up to the first that fails unless `runs_all`. `progress` hears how many
    /// have run. `None` if `stop` came before the verdict.
    pub fn of<R: Runner + ?Sized>(
        runner: &R,
        tests: &[Test],
        runs_all: bool,
        stop: Stop<'_>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Option<Judgement>, R::Error> {
        let mut judgement = Judgement::untested(Verdict::Accepted, tests.len(), Vec::new());
        for (number, Test { board, answer }) in (1..).zip(tests) {
            if stop() {
                return Ok(None);
            }
            let input = board.to_string();
            let Some(mut run) = runner.run(&input, stop)? else { return Ok(None) };
            judgement.cpu_time = judgement.cpu_time.max(Some(run.cpu_time));
            judgement.peak_memory = judgement.peak_memory.max(run.peak_memory);

            match run.strict_fault(*answer) {
                None => judgement.passed += 1,
                Some(_) if judgement.rejection.is_some() => {}
                Some(fault) => {
                    if matches!(fault, Fault::Crash | Fault::OutOfMemory) && run.location.is_none()
                    {
                        run.location = runner.inspect(&input, stop);
                    }
                    let (board, expected) = (board.clone(), *answer);
                    judgement.verdict = Verdict::of(fault);
                    judgement.rejection = Some(Rejection { number, board, expected, run, fault });
                    if !runs_all {
                        break;
                    }
                }
            }
            progress(number);
        }
        judgement.notes = runner.notes();
        Ok(Some(judgement))
    }
}
