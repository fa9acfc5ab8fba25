//! Process groups on Unix.
#![expect(unsafe_code, reason = "the standard library has no process groups or resource usage")]

mod calls;
#[cfg_attr(target_os = "linux", path = "start_by_shell.rs")]
#[cfg_attr(not(target_os = "linux"), path = "start_directly.rs")]
mod start;
mod survey;

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus};
use std::time::Instant;

use libc::pid_t;

pub(crate) use self::start::command;
use crate::caps::{Caps, Usage};

/// A program and all that it starts. Dropping this ends them.
pub(crate) struct Group {
    id: pid_t,
    program: pid_t,
    pub(crate) started: Instant,
    reaped: bool,
}

impl Group {
    /// `command` comes from [`command`].
    pub(crate) fn spawn(mut command: Command, caps: Caps) -> io::Result<Group> {
        // SAFETY: between fork and exec the closure only makes system calls, and takes no lock or memory.
        unsafe { command.process_group(0).pre_exec(move || calls::limit_self(caps)) };
        let (id, program, started) = start::start(command)?;
        Ok(Group { id, program, started, reaped: false })
    }

    pub(crate) fn program_has_ended(&mut self) -> io::Result<bool> {
        calls::has_ended(self.program, libc::WNOHANG)
    }

    pub(crate) fn usage(&self) -> Usage {
        survey::usage(self.id, self.program)
    }

    /// Kills whatever still runs. Gives the program's status, CPU time and peak resident size.
    pub(crate) fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.reaped = true;
        calls::kill(-self.id);
        // It may have moved itself to another group.
        calls::kill(self.program);
        let ending = calls::reap(self.program);
        while calls::reap(-self.id).is_ok() {}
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

/// Kills the processes that left their group. They still have `marker` in their environment.
pub(crate) fn kill_strays(marker: &str) {
    // A stray may start another while we look, so look again, but not for ever.
    for _ in 0..100 {
        let strays = survey::with_variable(marker);
        if strays.is_empty() {
            break;
        }
        for stray in strays {
            calls::kill(stray);
            let _ = calls::reap(stray);
        }
    }
}
