//! Looks at running processes through Linux's `/proc`.

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use procfs::process::{Process, all_processes};
use rustix::process::Pid;

use crate::program::limits::Usage;

/// The sum over a group, and over `program` even if it has left.
pub(super) fn usage(group: Pid, program: Pid) -> Usage {
    let mut usage = Usage::default();
    for process in processes() {
        let Ok(stat) = process.stat() else { continue };
        if stat.pid == program.as_raw_pid() || stat.pgrp == group.as_raw_pid() {
            // The last two are of the children that it has reaped.
            let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
            usage.cpu_time += Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
            *usage.memory.get_or_insert(0) += stat.rss * procfs::page_size();
            usage.is_awake |= has_a_thread_awake(&process);
        }
    }
    usage
}

/// The processes whose `TMPDIR` is `folder`.
pub(super) fn with_temporary_folder(folder: &Path) -> Vec<Pid> {
    let has_it = |process: &Process| -> bool {
        let variables = process.environ().unwrap_or_default();
        variables.get(OsStr::new("TMPDIR")).is_some_and(|value| value == folder)
    };
    processes().filter(has_it).filter_map(|process| Pid::from_raw(process.pid)).collect()
}

fn has_a_thread_awake(process: &Process) -> bool {
    let mut threads = process.tasks().into_iter().flatten().flatten();
    threads.any(|thread| thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D')))
}

fn processes() -> impl Iterator<Item = Process> {
    all_processes().into_iter().flatten().flatten()
}
