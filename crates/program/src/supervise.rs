//! Watches one process until it ends or passes a limit.
//!
//! Its three streams are files, not pipes. So nothing blocks when it does not read, or when a child
//! of its own keeps a stream open, and a flood of output never enters our memory.

use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant, UNIX_EPOCH};

use crate::os::Group;
use crate::{Error, Fault, Run, Stop};

/// A program that writes more than this to one stream is taken never to stop.
const MAX_OUTPUT: u64 = 64 << 20;

/// How much of each end of a stream is kept.
const KEPT_BYTES: u64 = 4096;

/// Adding up a group's memory is slow, and most runs are over before the first look.
const MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub(crate) struct Caps {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
}

/// `None` if `stop` ended the process.
pub(crate) fn supervise(
    mut command: Command,
    input: &str,
    folder: &Path,
    caps: Caps,
    stop: Stop<'_>,
) -> Result<Option<Run>, Error> {
    let name = command.get_program().display().to_string();
    let mut attempt = || -> io::Result<Option<Run>> {
        let [mut stdin, stdout, stderr] = [
            tempfile::tempfile_in(folder)?,
            tempfile::tempfile_in(folder)?,
            tempfile::tempfile_in(folder)?,
        ];
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        stdin.set_times(FileTimes::new().set_accessed(UNIX_EPOCH))?;
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

        let started = Instant::now();
        let mut group = Group::spawn(&mut command)?;
        let mut next_memory_check = MEMORY_CHECK_INTERVAL;
        let broken_limit = loop {
            let elapsed = started.elapsed();
            if stdout.metadata()?.len().max(stderr.metadata()?.len()) > MAX_OUTPUT {
                break Some((
                    Fault::EndlessOutput,
                    format!("ended after printing {} MiB", MAX_OUTPUT >> 20),
                ));
            } else if group.leader_has_ended()? {
                break None;
            } else if stop() {
                return Ok(None);
            } else if elapsed > caps.time {
                break Some((Fault::Timeout, format!("ended after {} s", caps.time.as_secs_f64())));
            } else if elapsed > next_memory_check {
                next_memory_check = elapsed + MEMORY_CHECK_INTERVAL;
                if group.resident_bytes() > caps.memory {
                    break Some((
                        Fault::OutOfMemory,
                        format!("ended after taking {} MiB", caps.memory >> 20),
                    ));
                }
            }
            // Naps grow with the run, which keeps the measured time within about 1%.
            thread::sleep(
                (elapsed / 100).min(Duration::from_millis(5)).max(Duration::from_micros(20)),
            );
        };
        let elapsed = started.elapsed();
        let (status, peak_memory) = group.end()?;
        let (failure, ending) = match broken_limit {
            Some((fault, ending)) => (Some(fault), ending),
            None => ((!status.success()).then_some(Fault::Crash), status.to_string()),
        };
        // The process shared our position in its input. If it opened `/dev/stdin` anew, the time tells.
        let read_input = stdin.stream_position()? > 0
            || stdin.metadata()?.accessed().is_ok_and(|at| at != UNIX_EPOCH);
        let mut run = Run::new(&both_ends(stdout)?, &both_ends(stderr)?, elapsed);
        (run.read_input, run.peak_memory) = (read_input, peak_memory);
        Ok(Some(match failure {
            Some(fault) => run.failed(fault, ending),
            None => run,
        }))
    };
    attempt().map_err(Error::io(format!("cannot run {name}")))
}

fn both_ends(mut stream: File) -> io::Result<String> {
    let length = stream.metadata()?.len();
    let mut read = |from: u64, count: u64| -> io::Result<String> {
        let mut bytes = Vec::new();
        stream.seek(SeekFrom::Start(from))?;
        (&stream).take(count).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    };
    let text = if length <= 2 * KEPT_BYTES {
        read(0, length)?
    } else {
        format!("{}\n...\n{}", read(0, KEPT_BYTES)?, read(length - KEPT_BYTES, KEPT_BYTES)?)
    };
    Ok(text.trim().to_owned())
}
