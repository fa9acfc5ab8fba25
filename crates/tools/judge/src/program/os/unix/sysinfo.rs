//! Looks at running processes where there is no `/proc`, as on macOS.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use rustix::process::Pid;
use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use crate::program::limits::Usage;

/// The sum over a group, and over `program` even if it has left.
pub(super) fn usage(group: Pid, program: Pid) -> Usage {
    let mut usage = Usage::default();
    for_each_process(ProcessRefreshKind::nothing().with_memory().with_cpu(), |pid, process| {
        // SAFETY: it takes and gives only numbers. The call of rustix cannot give the system's group 0.
        let its_group = unsafe { libc::getpgid(pid.as_raw_pid()) };
        if pid == program || its_group == group.as_raw_pid() {
            usage.cpu_time += Duration::from_millis(process.accumulated_cpu_time());
            *usage.memory.get_or_insert(0) += process.memory();
        }
    });
    usage
}

/// The processes whose `TMPDIR` is `folder`.
pub(super) fn with_temporary_folder(folder: &Path) -> Vec<Pid> {
    let (mut setting, mut found) = (OsString::from("TMPDIR="), Vec::new());
    setting.push(folder);
    for_each_process(
        ProcessRefreshKind::nothing().with_environ(UpdateKind::Always),
        |pid, process| {
            found.extend(process.environ().contains(&setting).then_some(pid));
        },
    );
    found
}

fn for_each_process(details: ProcessRefreshKind, mut visit: impl FnMut(Pid, &Process)) {
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details.without_tasks());
    for (id, process) in system.processes() {
        if let Some(pid) = Pid::from_raw(id.as_u32() as i32) {
            visit(pid, process);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn a_running_program_shows_its_childs_memory() {
        let folder = tempfile::tempdir().unwrap();
        let script = "(held=$(head -c 30000000 /dev/zero | tr '\\0' x); echo; read -r _); :";
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).env("TMPDIR", folder.path()).process_group(0);
        let mut shell = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        BufReader::new(shell.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();

        let pid = Pid::from_child(&shell);
        let (usage, marked) = (usage(pid, pid), with_temporary_folder(folder.path()));
        shell.wait().unwrap();
        assert!((30_000_000..300_000_000).contains(&usage.memory.unwrap()));
        assert!(marked.len() == 2 && marked.contains(&pid), "{marked:?}");
    }
}
