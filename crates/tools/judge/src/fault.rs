//! What can be wrong with a run.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It printed one number, and that is not the answer.
    WrongAnswer,
    NoOutput,
    NoNumber,
    ExtraOutput,
    EndlessOutput,
    /// It ended with an error or a signal.
    Crash,
    /// It was ended for taking too much memory.
    OutOfMemory,
    Timeout,
    /// It did different things with the same board. Only several runs can show this.
    Unstable,
}

impl Fault {
    /// `wrong-answer`, `crash` or `timeout`.
    pub fn verdict(self) -> &'static str {
        match self {
            Fault::Crash | Fault::OutOfMemory => "crash",
            Fault::Timeout => "timeout",
            _ => "wrong-answer",
        }
    }

    /// A short, stable name, finer than the verdict.
    pub fn name(self) -> &'static str {
        match self {
            Fault::WrongAnswer => "wrong-answer",
            Fault::NoOutput => "no-output",
            Fault::NoNumber => "no-number",
            Fault::ExtraOutput => "extra-output",
            Fault::EndlessOutput => "endless-output",
            Fault::Crash => "crash",
            Fault::OutOfMemory => "out-of-memory",
            Fault::Timeout => "timeout",
            Fault::Unstable => "unstable",
        }
    }
}
