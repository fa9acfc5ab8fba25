//! What a run is charged for, and what it leaves behind.

use std::fs;
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use maxtile_judge::Fault;

use super::support::{Folder, MAXTILE, on_sample, script};

const LIMIT: Duration = Duration::from_millis(200);

#[test]
fn the_limit_is_on_cpu_time() {
    let sleeper = on_sample(&script("sleep 0.6; echo 16").with_timeout(LIMIT));
    assert_eq!(sleeper.answer(), Some(16));
    assert!(sleeper.cpu_time < LIMIT && sleeper.elapsed > LIMIT);

    for looping in ["while :; do :; done", "(while :; do :; done) | cat"] {
        let run = on_sample(&script(looping).with_timeout(LIMIT));
        assert_eq!(run.failure(), Some(Fault::Timeout));
        assert!(run.cpu_time > LIMIT && run.ending.contains("CPU time"), "{run:?}");
    }
}

#[test]
fn a_program_that_is_stopped_for_good_is_ended_by_the_clock() {
    let run = on_sample(&script("kill -STOP $$").with_timeout(LIMIT));
    assert_eq!(run.failure(), Some(Fault::Timeout));
    assert!(run.ending.contains("waiting"), "{run:?}");
}

#[test]
fn peak_memory_is_the_programs_own() {
    let ours = black_box(vec![1_u8; 100 << 20]);
    let peak = |text: &str| on_sample(&script(text)).peak_memory.unwrap() >> 20;
    assert!(peak("echo 16") < 10);
    assert!((40..90).contains(&peak("head -c 40M /dev/zero | tail | wc -c")));
    drop(black_box(ours));
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    let (folder, temporary) = (Folder::with(&[("pids", "")]), Folder::with(&[]));
    let script =
        "sleep 600 & echo $! >> pids; setsid sleep 600 & echo $! >> pids; echo $$ >> pids; wait";
    let mut judge = Command::new(MAXTILE);
    judge.args(["judge", "--json", "--timeout", "600", "--", "sh", "-c", script]);
    judge.current_dir(folder.path()).env("TMPDIR", temporary.path());
    let judge = judge.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let running = || -> usize {
        let is_running = |pid: &&str| {
            fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|line| !line.is_empty())
        };
        folder.read("pids").lines().filter(is_running).count()
    };
    let comes_to = |count: usize| {
        (0..6000).any(|_| {
            sleep(Duration::from_millis(10));
            running() == count
        })
    };
    assert!(comes_to(3));

    Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]).status().unwrap();
    let output = judge.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stdout).contains(r#""verdict":"not-run""#));
    assert!(comes_to(0));
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}
