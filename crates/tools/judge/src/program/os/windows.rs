//! Job Objects on Windows. A job holds a process and all that it starts, and adds up their time.
#![expect(unsafe_code, reason = "the standard library has no jobs or resource usage")]

use std::ffi::{OsString, c_void};
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr, thread};

use windows_sys::Win32::Foundation as status;
use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

use super::limits::{MIB, ResourceLimits, Usage};
use super::stopwatch::Stopwatch;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library keeps a child's thread to itself, so the whole process is resumed.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// A job counts memory that is asked for, and a judge only what is used. So the job's own limit is
/// this many times ours, and only ends a growth that we fail to see.
const UNUSED_MEMORY: u64 = 4;

pub(crate) fn command(words: &[OsString]) -> io::Result<Command> {
    // Windows itself would not find `kotlinc.bat` by its bare name.
    let mut command = Command::new(which::which(&words[0]).unwrap_or(words[0].clone().into()));
    // Suspended, it starts nothing before it is in its job. In a group of its own, it gets no Ctrl-C.
    command.args(&words[1..]).creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
    Ok(command)
}

/// A program and all that it starts. Dropping this ends them, and so does our own death.
pub(crate) struct Group {
    job: OwnedHandle,
    program: Child,
    pub(crate) stopwatch: Stopwatch,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
#[derive(Default)]
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

impl Group {
    /// `command` comes from [`command`].
    pub(crate) fn spawn(mut command: Command, limits: ResourceLimits) -> io::Result<Group> {
        let job = job_with(limits)?;
        let group = Group { job, program: command.spawn()?, stopwatch: Stopwatch::start() };
        let (job, program) = (group.job.as_raw_handle(), group.program.as_raw_handle());
        // SAFETY: both handles are open for as long as `group` lives.
        checked(unsafe { AssignProcessToJobObject(job, program) })?;
        // SAFETY: likewise.
        match unsafe { NtResumeProcess(program) } {
            0.. => Ok(group),
            code => Err(io::Error::other(format!("it was not resumed: status {code:#x}"))),
        }
    }

    pub(crate) fn program_has_ended(&mut self) -> io::Result<bool> {
        Ok(self.program.try_wait()?.is_some())
    }

    pub(crate) fn usage(&self) -> Usage {
        let members: Members = self.query(JobObjectBasicProcessIdList);
        let sizes = members.ids.iter().take(members.listed as usize).filter_map(|&id| {
            // SAFETY: it takes plain numbers.
            let process = unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32) };
            // SAFETY: the handle is new, or null.
            let process = unsafe { owned(process) }.ok()?;
            Some(memory(&process).WorkingSetSize as u64)
        });
        let account = self.account();
        let ticks = (account.TotalUserTime + account.TotalKernelTime) as u64;
        Usage {
            cpu_time: Duration::from_nanos(100 * ticks),
            memory: Some(sizes.sum()),
            is_awake: false,
        }
    }

    /// Kills whatever still runs. Gives the program's status, CPU time and peak resident size.
    pub(crate) fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        // SAFETY: the handle is open.
        checked(unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) })?;
        // It is outside the job if assigning it failed.
        let _ = self.program.kill();
        let status = self.program.wait()?;
        // A dying process still holds its folder, which we are about to remove.
        for _ in (0..1000).take_while(|_| self.account().ActiveProcesses > 0) {
            thread::sleep(Duration::from_millis(1));
        }
        let peak = memory(&self.program).PeakWorkingSetSize as u64;
        Ok((status, Usage { memory: Some(peak).filter(|&peak| peak > 0), ..self.usage() }))
    }

    fn account(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        self.query(JobObjectBasicAccountingInformation)
    }

    /// `T` is the plain data that `class` names. It stays zero if the system does not tell.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (job, mut answer, size) = (self.job.as_raw_handle(), T::default(), size_of::<T>());
        let place: *mut c_void = (&raw mut answer).cast();
        // SAFETY: the handle is open, and at most `size` bytes are written to a live value.
        unsafe { QueryInformationJobObject(job, class, place, size as u32, ptr::null_mut()) };
        answer
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// A program's stack is fixed when it is linked, and an interpreter may have only the default.
pub(crate) fn largest_stack() -> Option<u64> {
    Some(MIB)
}

pub(crate) fn address_space() -> Option<u64> {
    None
}

/// No process can leave its job.
pub(crate) fn kill_strays(_scratch: &std::path::Path) {}

/// How a run ended. Windows tells of a crash by a number alone.
pub(crate) fn ending(exit: ExitStatus) -> String {
    let cause = match exit.code() {
        Some(status::STATUS_ACCESS_VIOLATION) => " (access violation)",
        Some(status::STATUS_STACK_OVERFLOW) => " (stack overflow)",
        Some(status::STATUS_INTEGER_DIVIDE_BY_ZERO) => " (division by zero)",
        Some(status::STATUS_HEAP_CORRUPTION) => " (heap corruption)",
        _ => "",
    };
    exit.to_string().replace("exit code", "exit status") + cause
}

fn job_with(limits: ResourceLimits) -> io::Result<OwnedHandle> {
    // SAFETY: null asks for a job with no name and the usual rights. The handle is new, or null.
    let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
    let mut information = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // Without the second, a crash waits for somebody to close its dialog.
    information.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
        | JOB_OBJECT_LIMIT_JOB_TIME
        | JOB_OBJECT_LIMIT_JOB_MEMORY;
    information.BasicLimitInformation.PerJobUserTimeLimit =
        limits.last_second() as i64 * 10_000_000;
    information.JobMemoryLimit =
        usize::try_from(limits.memory * UNUSED_MEMORY).unwrap_or(usize::MAX);
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&information) as u32);
    let place: *const c_void = (&raw const information).cast();
    // SAFETY: the handle is open, and the pointer is to a live value of that class and size.
    checked(unsafe { SetInformationJobObject(job.as_raw_handle(), class, place, size) })?;
    Ok(job)
}

/// All zero if the system does not tell.
fn memory(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer is to a live value of that size.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}

/// # Safety
/// `handle` is null, or open and nobody else's.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: as the caller promises.
    let handle = unsafe { HandleOrNull::from_raw_handle(handle) };
    handle.try_into().map_err(|_| io::Error::last_os_error())
}

fn checked(success: i32) -> io::Result<()> {
    if success == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
