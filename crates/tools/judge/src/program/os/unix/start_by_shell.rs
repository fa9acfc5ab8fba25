//! Starts a program so that its peak memory is its own.
//!
//! On Linux a forked process begins with its parent's size as its peak, and `exec` does not reset
//! that. Any child of ours would so be reported as at least as large as we are. Instead a shell,
//! which is tiny, forks the program and leaves. We inherit the orphan, and wait for it as for a child.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::process::Command;

use command_fds::{CommandFdExt, FdMapping};
use rustix::process::{Pid, WaitIdOptions, getpid, set_child_subreaper};

use super::calls;
use crate::program::stopwatch::Stopwatch;

/// Tells us the program's number on descriptor 3, where the program waits for our word: if it ended
/// while the shell still ran, the shell would reap it. The program's empty line says that it is ready,
/// so that no earlier wait for a core is taken off its time. Descriptor 4 carries standard input past the `&`.
const SCRIPT: &str =
    r#"exec 4<&0; { echo >&3; read -r _ <&3 && exec "$@" <&4 3<&- 4<&-; } & echo $! >&3"#;

pub(crate) fn command(words: &[OsString]) -> io::Result<Command> {
    // The shell's own complaint would look like a crash of the program.
    let program = which::which(&words[0])
        .map_err(|_| io::Error::new(io::ErrorKind::NotFound, "no such executable file"))?;
    let mut command = Command::new("/bin/sh");
    command.args(["-c", SCRIPT, "sh"]).arg(program).args(&words[1..]);
    Ok(command)
}

/// The group, the program, and its running stopwatch.
pub(super) fn start(mut command: Command) -> io::Result<(Pid, Pid, Stopwatch)> {
    set_child_subreaper(Some(getpid()))?;
    let (mut ours, theirs) = UnixStream::pair()?;
    let mapping = FdMapping { parent_fd: theirs.into(), child_fd: 3 };
    command.fd_mappings(vec![mapping]).map_err(io::Error::other)?;
    let shell = Pid::from_child(&command.spawn()?);
    // This closes our copy of their end.
    drop(command);

    let mut release = || -> io::Result<(Pid, Pid, Stopwatch)> {
        calls::has_ended(shell, WaitIdOptions::empty())?;
        let number: String = BufReader::new(&ours).lines().take(2).collect::<io::Result<_>>()?;
        let program = number.parse().ok().and_then(Pid::from_raw);
        let program = program.ok_or_else(|| io::Error::other("sh could not fork"))?;
        let stopwatch = Stopwatch::start(program);
        ours.write_all(b"\n")?;
        Ok((shell, program, stopwatch))
    };
    release().inspect_err(|_| {
        calls::kill_group(shell);
        calls::reap_group(shell);
    })
}
