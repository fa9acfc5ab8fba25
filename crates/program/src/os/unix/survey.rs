//! Looks at running processes through `/proc`. Where there is none, nothing is found.

use std::fs;
use std::time::Duration;

use libc::pid_t;

use super::calls::setting;
use crate::caps::Usage;

/// Positions in a `stat` file, counted from the field after the name.
const STATE: usize = 0;
const GROUP: usize = 2;
/// User and system time, of the process and of the children that it has reaped.
const TICKS: [usize; 4] = [11, 12, 13, 14];
const PAGES: usize = 21;

/// The sum over a group, and over `program` even if it has left.
pub(super) fn usage(group: pid_t, program: pid_t) -> Usage {
    let mut usage = Usage::default();
    for process in numbered("/proc") {
        let fields = stat(&format!("/proc/{process}"));
        let number = |at: usize| -> u64 { fields.get(at).map_or(0, |n| n.parse().unwrap_or(0)) };
        if process == program || number(GROUP) == group as u64 {
            let ticks: u64 = TICKS.map(number).iter().sum();
            usage.cpu_time += Duration::from_millis(ticks * 1000 / setting(libc::_SC_CLK_TCK));
            *usage.memory.get_or_insert(0) += number(PAGES) * setting(libc::_SC_PAGESIZE);
            usage.is_awake |= has_a_thread_awake(process);
        }
    }
    usage
}

/// The processes that have `variable`, as `NAME=VALUE`, in their environment.
pub(super) fn with_variable(variable: &str) -> Vec<pid_t> {
    let has_it = |process: &pid_t| -> bool {
        let environment = fs::read(format!("/proc/{process}/environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|entry| entry == variable.as_bytes())
    };
    numbered("/proc").filter(has_it).collect()
}

fn has_a_thread_awake(process: pid_t) -> bool {
    let threads = format!("/proc/{process}/task");
    numbered(&threads).any(|thread| {
        let fields = stat(&format!("{threads}/{thread}"));
        fields.get(STATE).is_some_and(|state| state == "R" || state == "D")
    })
}

/// The fields after the name, which may itself hold spaces. None, if the process is gone.
fn stat(folder: &str) -> Vec<String> {
    let bytes = fs::read(format!("{folder}/stat")).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    text.rsplit_once(')').unwrap_or_default().1.split_whitespace().map(str::to_owned).collect()
}

fn numbered(folder: &str) -> impl Iterator<Item = pid_t> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}
