//! Starts a program as our own child, which leads its group.

use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::time::Instant;

use libc::pid_t;

pub(crate) fn command(words: &[OsString]) -> io::Result<Command> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    Ok(command)
}

/// The group, the program, and when it began.
pub(super) fn start(mut command: Command) -> io::Result<(pid_t, pid_t, Instant)> {
    let started = Instant::now();
    let program = command.spawn()?.id() as pid_t;
    Ok((program, program, started))
}
