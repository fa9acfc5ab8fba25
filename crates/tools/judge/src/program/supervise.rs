//! Watches one process until it ends or passes a limit.
//!
//! Its three streams are files, not pipes. So nothing blocks when it does not read, or when a child
//! of its own keeps a stream open, and a flood of output never enters our memory.

use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;

use std::time::{Duration, UNIX_EPOCH};

use maxtile_core::Stop;

use super::limits::{LimitExceeded, ResourceLimits, Usage};
use super::os::{self, Group};
use crate::fault::Fault;
use crate::run::Run;

/// Adding up a group's usage is slow, and most runs are over before the first look.
const LOOK_INTERVAL: Duration = Duration::from_millis(50);

/// Runs `command` on `input`, with its streams in `folder`. `None` if `stop` ended the process.
pub(crate) fn supervise(
    mut command: Command,
    input: &str,
    folder: &Path,
    limits: ResourceLimits,
    stop: Stop<'_>,
) -> io::Result<Option<Run>> {
    let stream = || tempfile::tempfile_in(folder);
    let (mut stdin, stdout, stderr) = (stream()?, stream()?, stream()?);
    write_unread(&stdin, input)?;
    stdin.rewind()?;
    command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

    let mut group = Group::spawn(command, limits)?;
    let mut watch = Watch::default();
    let exceeded = loop {
        let has_ended = group.program_has_ended()?;
        let printed = stdout.metadata()?.len().max(stderr.metadata()?.len());
        let exceeded = limits.passed_by_printing(printed);
        if has_ended || exceeded.is_some() {
            break exceeded;
        } else if stop() {
            return Ok(None);
        } else if let Some(exceeded) = watch.look(&group, limits) {
            break Some(exceeded);
        }
        group.stopwatch.nap();
    };
    let (elapsed, scheduling) = (group.stopwatch.elapsed(), group.stopwatch.scheduling());
    let (status, mut usage) = group.end()?;
    if exceeded.is_some() {
        // Children that were killed with it are missing from its own account.
        usage.cpu_time = usage.cpu_time.max(watch.usage.cpu_time);
        usage.memory = usage.memory.max(watch.usage.memory);
    }

    let [stdout, stderr] = [stdout, stderr].map(|stream| both_ends(stream, limits.kept_bytes));
    let mut run = Run::new(&stdout?, &stderr?, elapsed);
    (run.cpu_time, run.peak_memory, run.scheduling) = (usage.cpu_time, usage.memory, scheduling);
    // The process shared our position in its input. If it opened `/dev/stdin` anew, the time tells.
    run.read_input = stdin.stream_position()? > 0 || was_read(&stdin);
    let crash = || (!status.success()).then(|| (Fault::Crash, os::ending(status)));
    Ok(Some(match exceeded.or_else(|| limits.passed_by(usage)).or_else(crash) {
        Some((fault, ending)) => run.failed(fault, ending),
        None => run,
    }))
}

/// What the looks at a running group have shown.
#[derive(Default)]
struct Watch {
    last_look: Duration,
    usage: Usage,
    asleep: Duration,
}

impl Watch {
    fn look(&mut self, group: &Group, limits: ResourceLimits) -> Option<LimitExceeded> {
        let elapsed = group.stopwatch.elapsed();
        let interval = elapsed - self.last_look;
        if interval < LOOK_INTERVAL {
            return None;
        }
        let earlier = std::mem::replace(&mut self.usage, group.usage());
        self.last_look = elapsed;
        if !self.usage.is_awake && self.usage.cpu_time <= earlier.cpu_time {
            // After a long gap it is we who were held up, and one look says little about the gap.
            self.asleep += interval.min(2 * LOOK_INTERVAL);
        }
        limits.passed_by(self.usage).or_else(|| limits.passed_by_waiting(self.asleep, elapsed))
    }
}

/// Fills `file` in such a way that [`was_read`] can tell later.
pub(crate) fn write_unread(mut file: &File, text: &str) -> io::Result<()> {
    file.write_all(text.as_bytes())?;
    file.set_times(FileTimes::new().set_accessed(UNIX_EPOCH))
}

/// Always false on a file system that does not record reading, and on Windows, whose record says little.
pub(crate) fn was_read(file: &File) -> bool {
    let accessed = file.metadata().and_then(|metadata| metadata.accessed());
    cfg!(unix) && accessed.is_ok_and(|at| at != UNIX_EPOCH)
}

/// The text of `stream`, without its middle if that is more than `kept` bytes from each end.
pub(crate) fn both_ends(mut stream: File, kept: u64) -> io::Result<String> {
    let length = stream.metadata()?.len();
    let mut read = |from: u64, count: u64| -> io::Result<String> {
        let mut bytes = Vec::new();
        stream.seek(SeekFrom::Start(from))?;
        (&stream).take(count).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    };
    if length <= 2 * kept {
        read(0, length)
    } else {
        Ok(format!("{}\n...\n{}", read(0, kept)?, read(length - kept, kept)?))
    }
}
