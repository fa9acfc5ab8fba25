//! Where there are no Unix process groups. Only the process itself is ended, memory is not watched,
//! and the clock stands in for CPU time.

use std::ffi::OsString;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;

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
        Usage { cpu_time: self.started.elapsed(), ..Usage::default() }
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
