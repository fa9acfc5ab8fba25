//! The system calls that the standard library lacks.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;
use std::{io, mem};

use libc::{c_int, pid_t};

use crate::caps::{Caps, Usage};

/// Sets the limits that the system itself enforces, as far as it lets us: macOS refuses some stacks.
pub(super) fn limit_self(caps: Caps) -> io::Result<()> {
    // It counts in whole seconds, so this only ends a loop that we fail to see.
    let seconds = caps.cpu_time.as_secs().min(i32::MAX as u64) + 2;
    for (resource, wanted) in [
        (libc::RLIMIT_CORE, Some(0)),
        (libc::RLIMIT_CPU, Some(seconds)),
        (libc::RLIMIT_STACK, caps.stack),
        (libc::RLIMIT_FSIZE, caps.file_size),
    ] {
        let Some(wanted) = wanted else { continue };
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the pointer is to a live value.
        retry(|| unsafe { libc::getrlimit(resource, &mut limit) })?;
        limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
        // SAFETY: likewise.
        unsafe { libc::setrlimit(resource, &limit) };
    }
    Ok(())
}

/// Leaves the child unreaped, so that its number cannot pass to a stranger. Waits for its end,
/// unless `options` has `WNOHANG`.
pub(super) fn has_ended(child: pid_t, options: c_int) -> io::Result<bool> {
    let options = options | libc::WEXITED | libc::WNOWAIT;
    // SAFETY: `siginfo_t` is plain data, for which zero is valid.
    let mut info: libc::siginfo_t = unsafe { mem::zeroed() };
    // SAFETY: the pointer is to a live value.
    retry(|| unsafe { libc::waitid(libc::P_PID, child as libc::id_t, &mut info, options) })?;
    // macOS also reports a child that is only stopped.
    Ok(matches!(info.si_code, libc::CLD_EXITED | libc::CLD_KILLED | libc::CLD_DUMPED))
}

/// Waits for a child, and gives its account. A negative number names any child in a group.
pub(super) fn reap(child: pid_t) -> io::Result<(ExitStatus, Usage)> {
    // SAFETY: `rusage` is plain data, for which zero is valid.
    let (mut status, mut account): (c_int, libc::rusage) = (0, unsafe { mem::zeroed() });
    // SAFETY: both pointers are to live values.
    retry(|| unsafe { libc::wait4(child, &mut status, 0, &mut account) })?;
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

/// A negative number names a group. The target may be gone already, which is as good.
pub(super) fn kill(target: pid_t) {
    // SAFETY: `kill` takes plain numbers.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

pub(super) fn setting(name: c_int) -> u64 {
    // SAFETY: `sysconf` takes and returns plain numbers.
    unsafe { libc::sysconf(name) as u64 }
}

/// Makes a call that fails with -1, and makes it again if a signal cut it short.
pub(super) fn retry(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}
