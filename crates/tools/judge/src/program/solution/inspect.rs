//! Runs a solution again, with sanitizers or a small stack, to find the line at fault.

use super::{Occasion, Solution, TRIAL_TIME, lock};
use crate::fault::Fault;
use crate::location::Location;
use crate::program::build::native;
use crate::program::caps::{Caps, MIB};
use crate::program::tools::Tools;
use crate::recursion::needs_no_deep_recursion;
use crate::run::Run;

/// Sanitizers take about this many times the time and memory.
const SANITIZER_COST: u32 = 3;

/// An endless recursion overflows this stack long before it passes another limit.
const SMALL_STACK: u64 = 8 * MIB;

impl Solution {
    pub(crate) fn inspect(&self, occasion: Occasion<'_>) -> Option<Location> {
        let Occasion { scratch, input, caps, stop } = occasion;
        let compiler = self.built.compiler.as_ref()?;
        let sanitized = {
            let mut sanitized = lock(&self.sanitized);
            if sanitized.is_none() {
                *sanitized = Some(native::with_sanitizers(compiler, Tools { scratch, stop }).ok()?);
            }
            sanitized.clone()??
        };
        let caps = Caps {
            cpu_time: caps.cpu_time.saturating_mul(SANITIZER_COST),
            memory: caps.memory * u64::from(SANITIZER_COST),
            kept_bytes: MIB,
            ..caps
        };
        let with_stack = |stack: Option<u64>| -> Option<Run> {
            let occasion = Occasion { caps: Caps { stack, ..caps }, ..occasion };
            Some(self.start(&sanitized, &self.known_input_files(), 0, occasion).ok()?.0)
        };
        let mut run = with_stack(Some(SMALL_STACK))?;
        if run.stderr.contains("stack-overflow") && self.recursion_in(input, &run).is_none() {
            // It may only need much stack, as a judge allows.
            run = with_stack(caps.stack)?;
        }
        if cannot_start_sanitizers(&run.stderr) {
            *lock(&self.sanitized) = Some(None);
        }
        run.failure().and_then(|_| self.locate(input, &run))
    }

    /// The call that repeats, if that is why `run` failed.
    pub(super) fn endless_recursion(&self, run: &Run, occasion: Occasion<'_>) -> Option<Location> {
        let may_recur_for_ever = match run.failure() {
            Some(Fault::Crash) => run.stderr.is_empty(),
            fault => matches!(fault, Some(Fault::Timeout | Fault::OutOfMemory)),
        };
        let invocation = self
            .built
            .with_small_stack
            .as_ref()
            .filter(|_| may_recur_for_ever && needs_no_deep_recursion(occasion.input))?;
        let names = self.known_input_files();
        let caps = Caps { cpu_time: TRIAL_TIME.min(occasion.caps.cpu_time), ..occasion.caps };
        let (run, _) = self.start(invocation, &names, 0, Occasion { caps, ..occasion }).ok()?;
        self.recursion_in(occasion.input, &run)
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
