//! `bench`, on solvers, programs and the user's own boards.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{SAMPLE, maxtile};
use maxtile_solvers::ALL;
use tempfile::{TempDir, tempdir};

const SMALL: &str = "bench --side 3 --family dense --moves 2 --rounds 3 --json";

fn write(folder: &TempDir, name: &str, text: &str) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    path
}

#[test]
fn a_baseline_is_saved_and_one_of_other_boards_is_refused() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("saved.json");
    maxtile(&format!("{SMALL} --seed 9 --save"), &[&file], "").exits(0);
    let rows = maxtile(&format!("{SMALL} --baseline"), &[&file], "").exits(0).json();
    assert_eq!(rows.len(), ALL.len());
    assert!(rows.iter().all(|row| row["seed"] == 9 && row["change"]["ratio"].is_f64()));
    for other_boards in [&format!("{SMALL} --seed 2"), "bench --input -"] {
        let refusal = maxtile(&format!("{other_boards} --baseline"), &[&file], SAMPLE).exits(2);
        assert!(refusal.stderr.contains("--seed 9"), "{}", refusal.stderr);
    }
}

#[test]
fn own_boards_are_compared_by_content() {
    let folder = tempdir().unwrap();
    let saved = folder.path().join("saved.json");
    let bench = |name: &str, boards: &str, flag: &str| {
        let paths = [&write(&folder, name, boards), Path::new(flag), &saved];
        maxtile("bench --solver simd --moves 2 --rounds 1 --json --input", &paths, "")
    };
    let rows = bench("dense", &format!("{SAMPLE}1\n2\n{SAMPLE}"), "--save").exits(0).json();
    let sizes = rows
        .iter()
        .map(|row| format!("{} {} {}", row["family"], row["side"], row["input"]["boards"]));
    assert_eq!(sizes.collect::<Vec<_>>(), [r#""input:dense" 1 1"#, r#""input:dense" 3 2"#]);

    // Saved files outlive releases, and so must the digest.
    let sample = "bench --solver simd --moves 5 --rounds 1 --json --input - --baseline";
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("../measure/formats/bench-1-input.json");
    assert!(maxtile(sample, &[&kept], SAMPLE).exits(0).json()[0]["change"].is_object());

    let rows = bench("renamed", &format!("[[4]]\n{SAMPLE}{SAMPLE}"), "--baseline").exits(0).json();
    assert!(rows[0]["change"].is_null() && rows[1]["change"]["ratio"].is_f64());
    assert!(bench("dense", SAMPLE, "--baseline").exits(2).stderr.contains("other boards"));
    maxtile(&format!("{SMALL} --baseline"), &[&saved], "").exits(2);
    assert!(bench("damaged", "1\n6", "--baseline").exits(2).stderr.contains("line 2"));
}

#[test]
fn one_round_has_no_spread_and_gets_a_warning() {
    let outcome = maxtile("bench --side 3 --family dense --moves 2 --rounds 1", &[], "").exits(0);
    assert!(outcome.stdout.contains("spread") && !outcome.stdout.contains('±'));
    assert!(outcome.stderr.contains("warning: fewer than three rounds"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_contestants_memory_is_its_own() {
    // `bench` holds these boards several times over, in 60 MB or more. A solver's process gets one.
    let memory = |boards: usize| {
        let words = "bench --solver rotate --moves 0 --rounds 1 --json --input -";
        maxtile(words, &[], "1\n2\n".repeat(boards)).exits(0).json()[0]["peak_memory"]
            .as_u64()
            .unwrap()
    };
    let (alone, beside_many) = (memory(1), memory(60_000));
    assert!(alone > 100_000 && beside_many < alone + (8 << 20), "{alone} and {beside_many}");
}

#[test]
fn a_wrong_program_gets_no_time_and_a_local_file_gets_a_note() {
    let folder = tempdir().unwrap();
    let program = |name, arguments: &str| {
        let maxtile = env!("CARGO_BIN_EXE_maxtile");
        let call =
            format!("std::process::Command::new({maxtile:?}).args({arguments}).status().unwrap();");
        write(&folder, name, &format!("fn main() {{ {call} }}"))
    };
    let right =
        program("right.rs", r#"{ std::fs::File::open("input.txt").unwrap(); ["input.txt"] }"#);
    let wrong = program("wrong.rs", r#"["--moves=4"]"#);
    let words = "bench --json --side 2 --family dense --solver simd";
    let outcome = maxtile(words, &[&right, &wrong, &wrong], "").exits(1);
    let rows = outcome.json();
    assert_eq!(rows[1]["status"], "ok");
    assert!(rows[1]["seconds"].is_f64() && rows[1]["startup_seconds"].is_f64());
    assert!(rows[2]["status"] == "wrong-answer" && rows[2]["seconds"].is_null());
    assert!(rows[1]["place"].is_u64() && rows[2]["place"].is_null());
    assert_eq!(rows[3]["solver"], "wrong.rs (2)");
    assert!(outcome.stderr.contains("note: right.rs: ") && outcome.stderr.contains("input.txt"));
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_ends_endless_rounds() {
    use std::process::{Command, Stdio};

    let mut bench = Command::new(env!("CARGO_BIN_EXE_maxtile"));
    let bench =
        bench.args(["bench", "--rounds", "4000000000"]).stdout(Stdio::piped()).spawn().unwrap();
    let id = bench.id().to_string();
    let catches_interrupts = || {
        let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap();
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() & 2 != 0
    };
    while !catches_interrupts() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {id}")]).status().unwrap().success()
    );
    let output = bench.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(output.stdout, b"No workload was finished.\n");
}
