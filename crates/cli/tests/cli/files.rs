//! No command loses a file, and a search outlives a shortage of memory.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::common::{Finished, SAMPLE, run};
use tempfile::TempDir;

const QUICK_BENCH: &str =
    "maxtile bench --solver simd --side 2 --moves 1 --family dense --rounds 1";

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("s.txt"), SAMPLE).unwrap();
    fs::write(folder.path().join("mine.c"), "int main() {}\n").unwrap();
    folder
}

fn shell(folder: &TempDir, script: &str) -> Finished {
    let script = format!("maxtile() {{ \"$0\" \"$@\"; }}; {script}");
    let mut shell = assert_cmd::Command::new("sh");
    run(shell.args(["-c", &script, env!("CARGO_BIN_EXE_maxtile")]).current_dir(folder.path()))
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn an_output_that_would_lose_something_is_refused_before_the_work() {
    let folder = folder();
    symlink("s.txt", folder.path().join("link")).unwrap();
    fs::hard_link(folder.path().join("s.txt"), folder.path().join("twin")).unwrap();
    for (command, cause) in [
        ("explain --html s.txt s.txt", "it is an input"),
        ("compare --html link s.txt", "it is an input"),
        ("trace --html twin ./s.txt", "it is an input"),
        ("explain --html s.txt < s.txt", "is not an HTML page"),
        ("bench --save mine.c mine.c", "it is an input"),
        ("bench --html mine.c", "is not an HTML page"),
        ("bench --save s.txt", "is not a saved benchmark"),
        ("bench --save out --html ./out", "two outputs"),
        ("judge --csv s.txt mine.c", "is not a table of verdicts"),
        ("explain --html . s.txt", "it is a folder"),
        ("explain --html new/ s.txt", "it names a folder"),
        ("explain --html nowhere/a.html s.txt", "cannot write nowhere/a.html"),
    ] {
        let outcome = shell(&folder, &format!("maxtile {command}")).exits(2);
        assert!(outcome.stderr.contains(cause), "{command}: {}", outcome.stderr);
        assert_eq!(outcome.stdout, "", "{command}");
    }
    assert_eq!([read(&folder, "s.txt"), read(&folder, "mine.c")], [SAMPLE, "int main() {}\n"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

#[test]
fn only_maxtiles_own_output_is_replaced_and_only_until_it_is_edited() {
    let folder = folder();
    let (page, marks) =
        ("maxtile explain s.txt --html out", "maxtile judge --csv out --tests s.txt -- echo 16");
    let times = &format!("{QUICK_BENCH} --csv out");
    for (command, edit) in [
        (page, "echo '<!DOCTYPE html><html><title>maxtile and me</title></html>'"),
        (page, "sed 's|</body>|<p>My notes</p></body>|' out"),
        (marks, "sed 's/$/,late/' out"),
        (marks, "sed 's/accepted/excellent/' out"),
        (times, "sed 's/$/,mine/' out"),
    ] {
        shell(
            &folder,
            &format!("rm -f out; {command} && {command} && {edit} >edited && cp edited out"),
        )
        .exits(0);
        let refusal = shell(&folder, command).exits(2).stderr;
        assert!(refusal.contains("as maxtile wrote it"), "{edit}: {refusal}");
        assert_eq!(read(&folder, "out"), read(&folder, "edited"));
    }
}

#[test]
fn an_interrupted_run_leaves_the_finished_files_of_an_earlier_one() {
    let folder = folder();
    let judge = "judge --tests s.txt --csv marks.csv --html marks.html --";
    shell(&folder, &format!("maxtile {judge} echo 16")).exits(0);
    let files = || ["marks.csv", "marks.html"].map(|name| read(&folder, name));
    let finished = files();
    // The shell becomes `maxtile`, so the program knows whom to interrupt.
    let interrupted =
        shell(&folder, &format!("exec \"$0\" {judge} sh -c \"kill -INT $$; sleep 9\""));
    assert!(interrupted.stderr.contains("kept marks.csv as it was"), "{}", interrupted.stderr);
    assert!(files() == finished && finished[0].contains("accepted"));
}

#[test]
fn a_page_is_replaced_through_its_link_and_keeps_its_rights() {
    let folder = folder();
    let page = folder.path().join("page.html");
    symlink("page.html", folder.path().join("link")).unwrap();
    shell(&folder, "maxtile explain --html link s.txt").exits(0);
    fs::set_permissions(&page, fs::Permissions::from_mode(0o640)).unwrap();
    shell(&folder, "maxtile compare --html link s.txt").exits(0);
    assert!(read(&folder, "page.html").contains("<title>maxtile compare"));
    assert!(folder.path().join("link").is_symlink());
    assert_eq!(page.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let folder = folder();
    shell(&folder, &format!("{QUICK_BENCH} --save b.json")).exits(0);
    let update = format!("{QUICK_BENCH} --baseline b.json --save b.json");
    shell(&folder, &update).exits(0);
    let before = read(&folder, "b.json");
    // A limit on the size of files stands in for a full disk. The larger benchmark passes it.
    let full = shell(&folder, &format!("trap '' XFSZ; ulimit -f 1; {update} --side 3,4,5,6,7,8"));
    assert!(full.exits(2).stderr.contains("cannot write b.json"));
    assert_eq!(read(&folder, "b.json"), before);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn standard_output_and_pipes_are_written_as_they_are() {
    let folder = folder();
    let piped = shell(&folder, "maxtile explain --html /dev/stdout s.txt").exits(0);
    assert!(piped.stdout.contains("<!DOCTYPE html>"));
    shell(&folder, "echo old > log; maxtile explain --html /dev/stdout s.txt >> log").exits(0);
    assert!(read(&folder, "log").starts_with("old\n") && read(&folder, "log").contains("</html>"));
    shell(&folder, "mkfifo pipe; cat pipe > got & maxtile explain --html pipe s.txt; wait")
        .exits(0);
    assert!(read(&folder, "got").starts_with("<!DOCTYPE html>"));
}

#[test]
fn a_page_is_written_though_nobody_reads_the_output() {
    let folder = folder();
    let bench = "maxtile bench --solver simd --moves 1 --rounds 1 --input";
    for command in ["maxtile compare", "maxtile explain", "maxtile trace", bench] {
        // The command starts only when the reading end of its pipe is closed.
        let script = format!(
            "rm -f h.html closed; mkfifo closed
            {{ cat closed; {command} s.txt --html h.html; }} | {{ exec <&-; : > closed; }}"
        );
        shell(&folder, &script).exits(0);
        assert!(read(&folder, "h.html").contains("</html>"), "{command}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_cache_or_a_beam_that_cannot_grow_keeps_its_size() {
    let folder = folder();
    shell(&folder, "maxtile gen --seed 1 --side 20 --family dense > full.txt").exits(0);
    for solver in ["memo", "lookahead", "sliced", "simd"] {
        let flags = format!("--solver {solver} --moves 24 --threads 1 --memory 4G --time-limit 2");
        let outcome = shell(&folder, &format!("ulimit -v 60000; maxtile solve {flags} full.txt"));
        assert!(outcome.exits(3).stdout.contains(".."), "{solver}");
    }
}

#[test]
fn a_long_search_mentions_the_time_limit() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let folder = folder();
    fs::write(folder.path().join("stuck.txt"), "2\n2 4\n8 2\n").unwrap();
    let mut search = Command::new(env!("CARGO_BIN_EXE_maxtile"))
        .args(["solve", "--solver", "rotate", "--moves", "40", "stuck.txt"])
        .current_dir(&folder)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The first line is the warning about a solver that does not prune.
    let note = BufReader::new(search.stderr.take().unwrap()).lines().nth(1).unwrap().unwrap();
    search.kill().unwrap();
    search.wait().unwrap();
    assert!(note.starts_with("note: this search may take long. --time-limit"), "{note}");
}
