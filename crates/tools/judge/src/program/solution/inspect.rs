//! Runs a solution again, with sanitizers or a small stack, to find the line at fault.

use super::{RunContext, Solution, TRIAL_TIME, lock};
use crate::fault::Fault;
use crate::location::Location;
use crate::program::build::native;
use crate::program::limits::{MIB, ResourceLimits};
use crate::program::tools::Tools;
use crate::recursion::needs_no_deep_recursion;
use crate::run::Run;

/// Sanitizers take about this many times the time and memory.
const SANITIZER_COST: u32 = 3;

/// An endless recursion overflows this stack long before it passes another limit.
const SMALL_STACK: u64 = 8 * MIB;

impl Solution {
    pub(crate) fn inspect(&self, context: RunContext<'_>) -> Option<Location> {
        let RunContext { scratch, input, limits, stop } = context;
        let compiler = self.built.compiler.as_ref()?;
        let sanitized = {
            let mut sanitized = lock(&self.sanitized);
            if sanitized.is_none() {
                *sanitized = Some(native::with_sanitizers(compiler, Tools { scratch, stop }).ok()?);
            }
            sanitized.clone()??
        };
        let limits = ResourceLimits {
            cpu_time: limits.cpu_time.saturating_mul(SANITIZER_COST),
            memory: limits.memory * u64::from(SANITIZER_COST),
            kept_bytes: MIB,
            ..limits
        };
        let with_stack = |stack: Option<u64>| -> Option<Run> {
            let context = RunContext { limits: ResourceLimits { stack, ..limits }, ..context };
            Some(self.start(&sanitized, &self.known_input_files(), 0, context).ok()?.0)
        };
        let mut run = with_stack(Some(SMALL_STACK))?;
        if run.stderr.contains("stack-overflow") && self.recursion_in(input, &run).is_none() {
            // It may only need much stack, as a judge allows.
            run = with_stack(limits.stack)?;
        }
        if cannot_start_sanitizers(&run.stderr) {
            *lock(&self.sanitized) = Some(None);
        }
        run.failure().and_then(|_| self.locate(input, &run))
    }

    /// The call that repeats, if that is why `run` failed.
    pub(super) fn endless_recursion(&self, run: &Run, context: RunContext<'_>) -> Option<Location> {
        let may_recur_for_ever = match run.failure() {
            Some(Fault::Crash) => run.stderr.is_empty(),
            fault => matches!(fault, Some(Fault::Timeout | Fault::OutOfMemory)),
        };
        let invocation = self
            .built
            .with_small_stack
            .as_ref()
            .filter(|_| may_recur_for_ever && needs_no_deep_recursion(context.input))?;
        let names = self.known_input_files();
        let limits =
            ResourceLimits { cpu_time: TRIAL_TIME.min(context.limits.cpu_time), ..context.limits };
        let (run, _) = self.start(invocation, &names, 0, RunContext { limits, ..context }).ok()?;
        self.recursion_in(context.input, &run)
    }

    fn recursion_in(&self, input: &str, run: &Run) -> Option<Location> {
        self.locate(input, run).filter(Location::is_endless_recursion)
    }
}

/// They link, but fail before `main`, as under a limit on address space or without their library.
fn cannot_start_sanitizers(stderr: &str) -> bool {
    ["shadow memory range", "ReserveShadowMemoryRange", "ASan runtime", "loading shared libraries"]
        .iter()
        .any(|words| stderr.to_lowercase().contains(&words.to_lowercase()))
}
