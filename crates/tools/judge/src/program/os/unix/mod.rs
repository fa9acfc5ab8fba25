//! Process groups on Unix.
#![expect(unsafe_code, reason = "the standard library has no process groups or resource usage")]

mod calls;
#[cfg_attr(target_os = "linux", path = "start_by_shell.rs")]
#[cfg_attr(not(target_os = "linux"), path = "start_directly.rs")]
mod start;
#[cfg_attr(target_os = "linux", path = "procfs.rs")]
#[cfg_attr(not(target_os = "linux"), path = "sysinfo.rs")]
mod usage;
// It works on Linux too, where it can be tested.
#[cfg(all(test, target_os = "linux"))]
#[path = "sysinfo.rs"]
mod portable_usage;

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};

use rustix::process::{Pid, Signal, WaitIdOptions};

use super::limits::{MAX_FILE, MIB, ResourceLimits, Usage};
use super::stopwatch::Stopwatch;

pub(crate) use self::calls::{address_space, largest_stack};
pub(crate) use self::start::command;

/// A program and all that it starts. Dropping this ends them.
pub(crate) struct Group {
    id: Pid,
    program: Pid,
    pub(crate) stopwatch: Stopwatch,
    reaped: bool,
}

impl Group {
    /// `command` comes from [`command`].
    pub(crate) fn spawn(mut command: Command, limits: ResourceLimits) -> io::Result<Group> {
        // SAFETY: between fork and exec the closure only makes system calls, and takes no lock or memory.
        unsafe { command.process_group(0).pre_exec(move || calls::limit_self(limits)) };
        let (id, program, stopwatch) = start::start(command)?;
        Ok(Group { id, program, stopwatch, reaped: false })
    }

    pub(crate) fn program_has_ended(&mut self) -> io::Result<bool> {
        calls::has_ended(self.program, WaitIdOptions::NOHANG)
    }

    pub(crate) fn usage(&self) -> Usage {
        usage::usage(self.id, self.program)
    }

    /// Kills whatever still runs. Gives the program's status, CPU time and peak resident size.
    pub(crate) fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.reaped = true;
        calls::kill_group(self.id);
        // It may have moved itself to another group.
        let ending = calls::end(self.program);
        calls::reap_group(self.id);
        ending
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.end();
        }
    }
}

/// Kills the processes that left their group. They still have `scratch` as their temporary folder.
pub(crate) fn kill_strays(scratch: &Path) {
    // A stray may start another while we look, so look again, but not for ever.
    for _ in 0..100 {
        let strays = usage::with_temporary_folder(scratch);
        if strays.is_empty() {
            break;
        }
        for stray in strays {
            let _ = calls::end(stray);
        }
    }
}

pub(crate) fn ending(status: ExitStatus) -> String {
    match status.signal() == Some(Signal::XFSZ.as_raw()) {
        true => format!("ended after writing {} MiB to a file", MAX_FILE / MIB),
        false => status.to_string(),
    }
}
