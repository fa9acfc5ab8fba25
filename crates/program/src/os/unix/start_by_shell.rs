//! Starts a program so that its peak memory is its own.
//!
//! On Linux a forked process begins with its parent's size as its peak, and `exec` does not reset
//! that. Any child of ours would so be reported as at least as large as we are. Instead a shell,
//! which is tiny, forks the program and leaves. We inherit the orphan, and wait for it as for a child.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Instant;

use libc::pid_t;

use super::calls;

/// Tells us the program's number on descriptor 3, where the program waits for our word: if it ended
/// while the shell still ran, the shell would reap it. Descriptor 4 carries standard input past the `&`.
const SCRIPT: &str = r#"exec 4<&0; { read -r _ <&3 && exec "$@" <&4 3<&- 4<&-; } & echo $! >&3"#;

pub(crate) fn command(words: &[OsString]) -> io::Result<Command> {
    // The shell's own complaint would look like a crash of the program.
    let program = which::which(&words[0])
        .map_err(|_| io::Error::new(io::ErrorKind::NotFound, "no such executable file"))?;
    let mut command = Command::new("/bin/sh");
    command.args(["-c", SCRIPT, "sh"]).arg(program).args(&words[1..]);
    Ok(command)
}

/// The group, the program, and when it began.
pub(super) fn start(mut command: Command) -> io::Result<(pid_t, pid_t, Instant)> {
    // SAFETY: this `prctl` takes plain numbers.
    calls::retry(|| unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) })?;
    let (mut ours, theirs) = UnixStream::pair()?;
    let descriptor = theirs.as_raw_fd();
    // SAFETY: between fork and exec the closure only makes system calls, on a descriptor that is open.
    unsafe {
        command.pre_exec(move || {
            calls::retry(|| libc::dup2(descriptor, 3))?;
            calls::retry(|| libc::fcntl(3, libc::F_SETFD, 0))
        });
    }
    let shell = command.spawn()?.id() as pid_t;
    drop(theirs);

    let mut release = || -> io::Result<(pid_t, pid_t, Instant)> {
        calls::has_ended(shell, 0)?;
        let mut number = String::new();
        BufReader::new(&ours).read_line(&mut number)?;
        let program = number.trim().parse().map_err(|_| io::Error::other("sh could not fork"))?;
        let started = Instant::now();
        ours.write_all(b"\n")?;
        Ok((shell, program, started))
    };
    release().inspect_err(|_| {
        calls::kill(-shell);
        while calls::reap(-shell).is_ok() {}
    })
}
