//! Starts a program as our own child, which leads its group.

use std::ffi::OsString;
use std::io;
use std::process::Command;

use rustix::process::Pid;

use crate::program::stopwatch::Stopwatch;

pub(crate) fn command(words: &[OsString]) -> io::Result<Command> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    Ok(command)
}

/// The group, the program, and its running stopwatch.
pub(super) fn start(mut command: Command) -> io::Result<(Pid, Pid, Stopwatch)> {
    let stopwatch = Stopwatch::start();
    let program = Pid::from_child(&command.spawn()?);
    Ok((program, program, stopwatch))
}
