//! Tells the failures that may be this machine's fault, for which a solution gets no verdict.

use super::{RunContext, Solution};
use crate::language::Language;
use crate::location::Location;
use crate::program::error::Error;
use crate::program::input_file::is_suspected;
use crate::program::limits::MIB;
use crate::program::os;
use crate::run::Run;

/// A 32-bit JVM cannot have a judge's heap, and Windows may not pass on a class's Korean name.
const JVM_DOES_NOT_START: [&str; 3] = [
    "Error occurred during initialization of VM",
    "Could not create the Java Virtual Machine",
    "Could not find or load main class",
];

/// How Rust and node tell of a full stack. Python's `RecursionError` is about a limit of its own.
const STACK_IS_FULL: [&str; 2] = ["has overflowed its stack", "Maximum call stack size exceeded"];

/// How C++, Rust, Python and node tell that they were refused memory.
const MEMORY_IS_REFUSED: [&str; 4] = ["bad_alloc", "memory allocation of", "MemoryError", "Fatal"];

/// What the former judge gave node. Other programs could fill all their memory with stack.
const NODE_STACK: u64 = 64 * MIB;

impl Solution {
    pub(super) fn blame_the_machine(&self, reason: Option<String>) -> Result<(), Error> {
        reason.map_or(Ok(()), |reason| Err(Error::Undecided { file: (&self.file).into(), reason }))
    }

    pub(super) fn why_it_cannot_start(&self, run: &Run) -> Option<String> {
        let lacks_stdin = cfg!(windows) && !self.built.has_prelude && is_suspected(run);
        if lacks_stdin && self.strings.iter().any(|name| name == "/dev/stdin") {
            return Some(
                "it opens /dev/stdin, which Windows lacks. Read standard input without it".into(),
            );
        }
        let mut said =
            run.stdout.lines().chain(run.stderr.lines()).filter(|_| run.failure().is_some());
        let complaint =
            said.find(|line| JVM_DOES_NOT_START.iter().any(|words| line.contains(words)))?;
        Some(format!(
            "Java does not start it here. Use a 64-bit JDK, and English names for its class and package ({complaint})"
        ))
    }

    /// A limit that is lower than a judge's, if it may be why the run crashed.
    pub(super) fn limit_of_the_machine(
        &self,
        crash: &Run,
        context: RunContext<'_>,
    ) -> Option<String> {
        let memory = context.limits.memory;
        let says = |signs: &[&str]| signs.iter().any(|sign| crash.stderr.contains(sign));
        let is_segfault =
            ["SIGSEGV", "stack overflow"].iter().any(|sign| crash.ending.contains(sign));
        if let Some(limit) = os::address_space().filter(|&limit| limit < memory)
            && (is_segfault || says(&MEMORY_IS_REFUSED))
        {
            return Some(shortage("memory", limit, memory, "ulimit -v"));
        }

        let judges = match self.language {
            // A JVM makes its own stack, and so does the linker outside Linux.
            Language::Java | Language::Kotlin => return None,
            native if native.is_native() && !cfg!(target_os = "linux") => return None,
            Language::JavaScript => NODE_STACK,
            _ => memory,
        };
        let limit = os::largest_stack().filter(|&limit| limit < judges)?;
        let has_another_cause = || {
            let location = crash.location.clone().or_else(|| self.inspect(context));
            let is_certain = |at: &Location| at.is_endless_recursion() || !at.is_stack_overflow();
            location.as_ref().is_some_and(is_certain)
        };
        ((is_segfault || says(&STACK_IS_FULL)) && !has_another_cause())
            .then(|| shortage("stack", limit, judges, "ulimit -s"))
    }
}

fn shortage(what: &str, limit: u64, judges: u64, setting: &str) -> String {
    format!(
        "it crashed with the {} MiB of {what} that this machine allows, where a judge allows {} MiB. \
         To find out, judge it on Linux, in a shell where `{setting}` was not lowered",
        limit / MIB,
        judges / MIB
    )
}
