//! Times a program on Linux, which counts how long each thread has waited for a free core.

use std::collections::HashMap;
use std::time::{Duration, Instant};
use std::{fs, io};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fd::OwnedFd;
use rustix::process::{Pid, PidfdFlags, pidfd_open};

use crate::run::Scheduling;

const NAP: Duration = Duration::from_millis(5);

/// Without a `pidfd`, which old kernels lack, the program's end does not cut a nap short.
const BLIND_NAP: Duration = Duration::from_micros(100);

const THIS_THREAD: &str = "/proc/thread-self";

pub(crate) struct Stopwatch {
    program: Pid,
    /// It becomes readable when the program ends.
    pidfd: Option<OwnedFd>,
    started: Instant,
    ended: Option<Instant>,
    waited_before: Duration,
    /// By thread. One that has ended keeps the figures of the last look.
    accounts: HashMap<String, Account>,
    last_look: Instant,
}

#[derive(Clone, Copy, Default)]
struct Account {
    ran: Duration,
    waited: Duration,
}

impl Stopwatch {
    pub(crate) fn start(program: Pid) -> Stopwatch {
        let pidfd = pidfd_open(program, PidfdFlags::empty()).ok();
        let waited_before = account(&format!("/proc/{program}")).unwrap_or_default().waited;
        let (started, accounts) = (Instant::now(), HashMap::new());
        Stopwatch {
            program,
            pidfd,
            started,
            ended: None,
            waited_before,
            accounts,
            last_look: started,
        }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.ended.unwrap_or_else(Instant::now) - self.started
    }

    /// Sleeps for a moment, or until the program ends.
    pub(crate) fn nap(&mut self) {
        if self.last_look.elapsed() >= NAP {
            self.look();
        }
        let Some(pidfd) = &self.pidfd else { return std::thread::sleep(BLIND_NAP) };
        let mut watched = [PollFd::new(pidfd, PollFlags::IN)];
        let own_wait = || account(THIS_THREAD).unwrap_or_default().waited;
        let (began, waited_before) = (Instant::now(), own_wait());
        let has_ended = poll(&mut watched, Timespec::try_from(NAP).ok().as_ref()) == Ok(1);
        // Our own wait for a core, after the end has woken us, is no part of the program's time.
        let late = own_wait().saturating_sub(waited_before);
        let woken = began + began.elapsed().saturating_sub(late);
        self.ended = (has_ended && woken < began + NAP).then_some(woken);
    }

    /// To be called before the program is reaped.
    pub(crate) fn scheduling(&mut self) -> Scheduling {
        self.look();
        let waited: Duration = self.accounts.values().map(|account| account.waited).sum();
        let busiest_thread = self.accounts.values().map(|account| account.ran).max();
        Scheduling {
            waited: waited.saturating_sub(self.waited_before),
            busiest_thread: busiest_thread.unwrap_or_default(),
        }
    }

    /// Reads the account of every thread of the program, and of its descendants.
    fn look(&mut self) {
        let mut processes = vec![self.program.to_string()];
        while let Some(process) = processes.pop() {
            for thread in threads(&process).unwrap_or_default() {
                let children = fs::read_to_string(format!("{thread}/children")).unwrap_or_default();
                processes.extend(children.split_whitespace().map(str::to_owned));
                self.accounts.extend(account(&thread).map(|account| (thread, account)));
            }
        }
        self.last_look = Instant::now();
    }
}

/// Their folders in `/proc`.
fn threads(process: &str) -> io::Result<Vec<String>> {
    let folders = fs::read_dir(format!("/proc/{process}/task"))?;
    folders.map(|folder| Ok(folder?.path().display().to_string())).collect()
}

fn account(thread: &str) -> Option<Account> {
    let text = fs::read_to_string(format!("{thread}/schedstat")).ok()?;
    let mut figures = text.split(' ').map(|figure| figure.parse().ok().map(Duration::from_nanos));
    Some(Account { ran: figures.next()??, waited: figures.next()?? })
}
