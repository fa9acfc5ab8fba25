//! Where there are no Unix process groups. Only the process itself is ended, and memory is not watched.

use std::ffi::OsString;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use crate::caps::{Caps, Usage};

pub(crate) fn command(words: &[OsString]) -> io::Result<Command> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    Ok(command)
}

pub(crate) struct Group {
    program: Child,
    pub(crate) started: Instant,
}

impl Group {
    pub(crate) fn spawn(mut command: Command, _caps: Caps) -> io::Result<Group> {
        Ok(Group { started: Instant::now(), program: command.spawn()? })
    }

    pub(crate) fn program_has_ended(&mut self) -> io::Result<bool> {
        Ok(self.program.try_wait()?.is_some())
    }

    pub(crate) fn usage(&self) -> Usage {
        let cpu_time = cpu_time(&self.program).unwrap_or_else(|| self.started.elapsed());
        Usage { cpu_time, ..Usage::default() }
    }

    pub(crate) fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.program.kill()?;
        Ok((self.program.wait()?, self.usage()))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

pub(crate) fn kill_strays(_marker: &str) {}

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no resource usage")]
fn cpu_time(program: &Child) -> Option<Duration> {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::Foundation::FILETIME;
    use windows_sys::Win32::System::Threading::GetProcessTimes;

    let [start, end, kernel, user] = &mut [FILETIME::default(); 4];
    // SAFETY: the handle lives as long as `program`, and the pointers are to live values.
    let is_known =
        unsafe { GetProcessTimes(program.as_raw_handle(), start, end, kernel, user) } != 0;
    let ticks =
        |time: &FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    is_known.then(|| Duration::from_nanos(100 * (ticks(kernel) + ticks(user))))
}

#[cfg(not(windows))]
fn cpu_time(_program: &Child) -> Option<Duration> {
    None
}
