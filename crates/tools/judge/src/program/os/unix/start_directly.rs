//! Starts a program as our own child, which leads its group.

use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::time::Instant;

use rustix::process::Pid;

pub(crate) fn command(words: &[OsString]) -> io::Result<Command> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    Ok(command)
}

/// The group, the program, and when it began.
pub(super) fn start(mut command: Command) -> io::Result<(Pid, Pid, Instant)> {
    let started = Instant::now();
    let program = Pid::from_child(&command.spawn()?);
    Ok((program, program, started))
}
