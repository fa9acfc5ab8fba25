//! The system calls that the standard library lacks.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;
use std::{io, mem};

use rustix::io::retry_on_intr;
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions, getrlimit, kill_process,
    kill_process_group, setrlimit, waitid, waitpgid,
};

use crate::program::limits::{ResourceLimits, Usage};

/// Sets the limits that the system itself enforces, as far as it lets us: macOS refuses some stacks.
pub(super) fn limit_self(limits: ResourceLimits) -> io::Result<()> {
    for (resource, wanted) in [
        (Resource::Core, Some(0)),
        (Resource::Cpu, Some(limits.last_second())),
        (Resource::Stack, limits.stack),
        (Resource::Fsize, limits.file_size),
    ] {
        let Some(wanted) = wanted else { continue };
        let Rlimit { maximum, .. } = getrlimit(resource);
        let current = Some(wanted.min(maximum.unwrap_or(wanted)));
        let _ = setrlimit(resource, Rlimit { current, maximum });
    }
    Ok(())
}

/// The most stack that a program can be given, if there is a limit.
pub(crate) fn largest_stack() -> Option<u64> {
    getrlimit(Resource::Stack).maximum
}

/// The most memory that a program can ask for, if there is a limit.
pub(crate) fn address_space() -> Option<u64> {
    getrlimit(Resource::As).current
}

/// Leaves the child unreaped, so that its number cannot pass to a stranger. Waits for its end,
/// unless `options` has `NOHANG`.
pub(super) fn has_ended(child: Pid, options: WaitIdOptions) -> io::Result<bool> {
    let options = options | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    let status = retry_on_intr(|| waitid(WaitId::Pid(child), options))?;
    // macOS also reports a child that is only stopped.
    Ok(status.is_some_and(|status| status.exited() || status.killed() || status.dumped()))
}

/// Waits for a child, and gives its account, which rustix has no call for.
pub(super) fn reap(child: Pid) -> io::Result<(ExitStatus, Usage)> {
    // SAFETY: `rusage` is plain data, for which zero is valid.
    let (mut status, mut account): (i32, libc::rusage) = (0, unsafe { mem::zeroed() });
    // SAFETY: both pointers are to live values.
    while unsafe { libc::wait4(child.as_raw_pid(), &mut status, 0, &mut account) } == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let duration = |time: libc::timeval| -> Duration {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let usage = Usage {
        cpu_time: duration(account.ru_utime) + duration(account.ru_stime),
        memory: Some(account.ru_maxrss as u64 * unit),
        is_awake: false,
    };
    Ok((ExitStatus::from_raw(status), usage))
}

/// Kills a child and reaps it. It may be gone already, which is as good.
pub(super) fn end(child: Pid) -> io::Result<(ExitStatus, Usage)> {
    let _ = kill_process(child, Signal::KILL);
    reap(child)
}

pub(super) fn kill_group(group: Pid) {
    let _ = kill_process_group(group, Signal::KILL);
}

pub(super) fn reap_group(group: Pid) {
    while retry_on_intr(|| waitpgid(group, WaitOptions::empty())).is_ok() {}
}
