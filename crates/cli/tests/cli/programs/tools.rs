//! Machines that differ from this one, as a folder in front of the `PATH` or a limit makes them.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use serde_json::Value;

use super::support::{Folder, MAXTILE, can_build};
use crate::common::{Finished, is_installed, is_present, run};

const CLANG: &str = "clang++-16";

/// The name of conda-forge's GCC, which is far newer than Debian's.
const NEW_GCC: &str = "x86_64-conda-linux-gnu-g++";

/// `maxtile` with only the stand-ins for compilers in sight. They put the rest of the `PATH` back.
const ALONE: &str = "sed -i \"s|^PATH=.*|PATH=${PATH#*:}|\" bin/g*; PATH=$PWD/bin $M";

/// Echoes the only tile of `board`.
const PYTHON: (&str, &str) = ("a.py", "input()\nprint(input())");
const C: (&str, &str) = ("a.c", "#include <stdio.h>\nint main() { puts(\"2\"); }");

/// A folder with these sources, a `board`, and a `bin` of these shell scripts.
fn machine(sources: &[(&str, &str)], tools: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&[sources, &[("board", "1\n2\n"), ("bin/log", "")]].concat());
    for (name, script) in tools {
        let tool = folder.join("bin").join(name);
        fs::write(&tool, format!("#!/bin/sh\nPATH=${{PATH#*:}}\n{script}\n")).unwrap();
        fs::set_permissions(tool, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

/// In `script`, `$M` is `maxtile`.
fn shell(folder: &Folder, script: &str) -> Finished {
    let mut shell = assert_cmd::Command::new("sh");
    let script = format!("PATH=$PWD/bin:$PATH; {script}");
    run(shell
        .current_dir(folder.path())
        .env("M", MAXTILE)
        .env_remove("JAVA_HOME")
        .args(["-c", &script]))
}

#[track_caller]
fn assert_not_run(row: &Value, words: &str) {
    assert!(row["verdict"] == "not-run" && row["notes"].to_string().contains(words), "{row}");
}

fn place(tool: &str) -> PathBuf {
    which::which(tool).unwrap()
}

#[test]
fn stubs_are_passed_over_and_a_shim_or_launcher_runs_once() {
    let node = ("a.js", "console.log(2)");
    let java =
        ("a.java", "class A { public static void main(String[] a) { System.out.print(2); } }");
    for (source, tool) in [(PYTHON, "python3"), (node, "node"), (java, "javac"), (C, "gcc")] {
        if can_build(source.0) {
            let check = format!("$M check board {}", source.0);
            shell(&machine(&[source], &[(tool, "exit 1"), ("java", "exit 1")]), &check).exits(0);
        }
    }
    for (source, tool) in [(PYTHON, "python3"), (node, "node")] {
        if can_build(source.0) {
            let folder = machine(
                &[source],
                &[(tool, &format!("echo >>\"${{0%/*}}/log\"; exec {tool} \"$@\""))],
            );
            for program in [source.0.to_owned(), format!("-- {tool} {}", source.0)] {
                shell(&folder, &format!("cat board board board | $M check - {program}")).exits(0);
            }
            assert_eq!(folder.read("bin/log"), "\n\n");
        }
    }
}

#[test]
fn with_only_a_stub_nothing_is_blamed() {
    let stubs = ["gcc", "python3", "javac"].map(|tool| (tool, "echo Install me. >&2; exit 1"));
    let folder = machine(&[C, PYTHON, ("a.java", "")], &stubs);
    let rows = shell(&folder, "PATH=$PWD/bin $M judge --json a.c a.py a.java").exits(1).json();
    assert_eq!(rows.len(), 3);
    rows.iter().for_each(|row| assert_not_run(row, "does not work: Install me."));
}

/// Debian packs the two apart.
fn has_clang_with_libcxx() -> bool {
    let folder = Folder::with(&[("a.cpp", "#include <vector>\nint main() {}")]);
    let links = is_installed(CLANG)
        && shell(&folder, &format!("{CLANG} -stdlib=libc++ a.cpp && echo links")).stdout
            == "links\n";
    is_present("clang with libc++", links)
}

#[test]
fn clang_takes_what_gcc_does_or_says_that_only_it_objects() {
    if !(has_clang_with_libcxx() && can_build("a.cpp")) {
        return;
    }
    let old = "#include <bits/stdc++.h>\nusing namespace std;\nmain() { register long wide = 2;
        int narrow[] = {wide}; random_shuffle(narrow, narrow + 1); cout << __gcd(narrow[0], 4); }";
    let vla =
        "#include <stdio.h>\nint main() { int n = getchar(), b[n] = {2}; printf(\"%d\", *b); }";
    let old_c = "main() { int *p = 2; printf(\"%d\", p); return; }";
    let sources =
        [("old.cpp", old), ("vla.cpp", vla), ("typo.cpp", "int main() { x; }"), ("old.c", old_c)];
    let clang = format!("exec {} \"$@\"", place(CLANG).display());
    let (gcc, libcxx) = (
        format!("exec {} \"$@\"", place("g++").display()),
        clang.replace(" \"", " -stdlib=libc++ \""),
    );
    let apple = machine(&sources, &[("g++", &libcxx), ("gcc", &clang)]);
    shell(&apple, &format!("{ALONE} check board old.cpp")).exits(0);
    assert!(shell(&apple, &format!("{ALONE} check board old.c")).stdout.contains("Boards: 1"));
    let rows = shell(&apple, &format!("{ALONE} judge --json vla.cpp typo.cpp")).json();
    assert_not_run(&rows[0], "clang refuses it and GCC may not");
    assert_eq!(rows[1]["verdict"], "compile-error");

    let homebrew = machine(&sources, &[("g++", &libcxx), ("g++-19", &gcc)]);
    shell(&homebrew, &format!("{ALONE} check board vla.cpp")).exits(0);
    let chosen = machine(&sources, &[("g++", &libcxx), ("gnu", &gcc)]);
    shell(&chosen, &format!("CXX='gnu -g0'; export CXX; {ALONE} check board vla.cpp")).exits(0);
}

#[test]
fn a_compiler_older_than_the_judges_blames_nobody() {
    if can_build("a.cpp") {
        let old = "case \"$*\" in *gnu++17*|*gnu++2a*) echo error: no such standard; exit 1;; esac; exec g++ \"$@\"";
        let source = "#include <optional>\nint main() { std::optional<int> none; }";
        let rows = shell(
            &machine(&[("a.cpp", source)], &[("g++", old)]),
            &format!("{ALONE} judge --json a.cpp"),
        )
        .json();
        assert_not_run(&rows[0], "older than C++17");
    }
}

#[test]
fn node_gets_a_stack_that_fits() {
    if can_build("a.js") {
        let folder = machine(&[("a.js", "(function again() { again() })()")], &[]);
        let text = shell(&folder, "ulimit -s 8192; $M check board a.js").exits(1).stdout;
        assert!(text.contains("the recursion never ends"), "{text}");
    }
}

#[test]
fn a_full_disk_is_named() {
    let folder = machine(&[C, PYTHON], &[]);
    if shell(&folder, "unshare -rm mount -t tmpfs none bin").code != 0 || !can_build("a.c") {
        return eprintln!("skipped: no small disk can be mounted here");
    }
    // With no room at all; with room for a source but not its binary; and filled during the run.
    for (size, fill, program) in [
        ("4k", "echo >bin/full", "a.py"),
        ("16k", ":", "a.c"),
        ("64k", ":", "-- sh -c \"cat /dev/zero >bin/full; echo 2\""),
    ] {
        let script = format!(
            "mount -t tmpfs -o size={size} none bin; {fill}; TMPDIR=$PWD/bin $M judge --json {program}"
        );
        let rows = shell(&folder, &format!("unshare -rm sh -c '{script}'")).exits(1).json();
        assert_not_run(&rows[0], "/bin is full");
    }
}

#[test]
fn a_read_only_folder_is_removed() {
    let folder = machine(&[], &[]);
    // Root may remove anything, until it gives up the right.
    let as_a_user = "[ $(id -u) = 0 ] && set -- setpriv --bounding-set=-all --inh-caps=-all";
    let program = "cd $TMPDIR; mkdir -p a/b; echo >a/b/c; chmod 0 a/b; chmod 500 a; echo 2";
    shell(
        &folder,
        &format!("{as_a_user}; TMPDIR=$PWD/bin \"$@\" $M check board -- sh -c '{program}'"),
    )
    .exits(0);
    assert_eq!(fs::read_dir(folder.join("bin")).unwrap().count(), 1);
}

#[test]
fn a_crash_without_a_traceback_has_its_cause() {
    let flood = "#include <stdio.h>\nint main() { static char b[1 << 20]; getchar();
        for (FILE *log = fopen(\"log\", \"w\");;) fwrite(b, 1, sizeof b, log); }";
    if can_build("a.c") {
        let text = shell(&machine(&[("flood.c", flood)], &[]), "$M judge flood.c").exits(1).stdout;
        assert!(text.contains("128 MiB to a file"), "{text}");
    }
}

#[test]
fn no_setting_of_the_users_changes_what_a_solution_prints() {
    let settings = "FORCE_COLOR=1 JAVA_TOOL_OPTIONS='-XX:+UseLargePages -Xlog:gc' \
        _JAVA_OPTIONS=-verbose:gc PYTHONINSPECT=1 PYTHONWARNINGS=error MINE=1";
    let python = "import os, warnings\nwarnings.warn('old')\nprint(os.environ.get('MINE', 2))";
    let java = "class A { public static void main(String[] a) { System.out.print(2); } }";
    for source in [("a.js", "console.log(2)"), ("a.py", python), ("a.java", java)] {
        if can_build(source.0) {
            shell(&machine(&[source], &[]), &format!("{settings} $M check board {}", source.0))
                .exits(0);
        }
    }
    if can_build("a.js") {
        let folder = machine(&[("a.js", "console.log(+process.env.MINE)")], &[]);
        shell(&folder, "FORCE_COLOR=1 MINE=2 $M check board -- node a.js").exits(0);
    }
}

#[test]
fn a_new_gcc_supplies_the_headers_that_the_judges_did() {
    if !is_installed(NEW_GCC) {
        return;
    }
    let sources = [
        ("a.cpp", "#include <iostream>\nint main() { uint32_t n = 2; std::cout << n; }"),
        ("b.cpp", "#include <iostream>\n#include <vector>
            int main() { std::vector<int> v{4, 2}; std::reverse(v.begin(), v.end()); std::cout << v[0]; }"),
        ("c.cpp", "#include <bits/stdc++.h>\nint main() { assert(true); std::cout << 2; }"),
        ("typo.cpp", "#include <iostream>\nint main() { uint32_t n = two; }"),
    ];
    let judge = format!("CXX={NEW_GCC} $M judge --json --tests board *.cpp");
    let rows = shell(&machine(&sources, &[]), &judge).json();
    let verdicts = Vec::from_iter(rows.iter().map(|row| &row["verdict"]));
    assert_eq!(verdicts, ["accepted", "accepted", "accepted", "compile-error"]);
}

#[test]
fn a_char_has_a_sign_whatever_the_compilers_default() {
    if can_build("a.c") {
        let source =
            "#include <stdio.h>\nint main() { char d[] = {-1}; printf(\"%d\", d[0] + 3); }";
        shell(&machine(&[("a.c", source)], &[]), "CC='gcc -funsigned-char' $M check board a.c")
            .exits(0);
    }
}

#[test]
fn a_compiler_that_fails_by_itself_blames_nobody() {
    let crashing_gcc = "case \"$*\" in *ice.c*) echo 'ice.c:1:1: internal compiler error: Segmentation fault' >&2; exit 4;; esac; exec gcc \"$@\"";
    let kotlinc = "echo 'error: cannot read the version of this JDK' >&2; exit 1";
    let old_kotlinc =
        "printf 'WARNING: deprecated\\n\\nexception: java.lang.Error: 25.0.2' >&2; exit 2";
    let kotlin = ("a.kt", "fun main() = println(2)");
    for (source, tool, cause) in [
        (("ice.c", C.1), ("gcc", crashing_gcc), "internal compiler error"),
        (kotlin, ("kotlinc", kotlinc), "version of this JDK"),
        (kotlin, ("kotlinc", old_kotlinc), "Error: 25.0.2"),
    ] {
        if can_build(source.0) {
            // Another GCC would be tried in its place.
            let maxtile = if tool.0 == "gcc" { ALONE } else { "$M" };
            let rows = shell(
                &machine(&[source], &[tool]),
                &format!("{maxtile} judge --json {}", source.0),
            )
            .json();
            assert_not_run(&rows[0], cause);
        }
    }
}

#[test]
fn a_crash_for_lack_of_a_judges_stack_is_no_verdict() {
    let large = "#include <stdio.h>\nint main() { volatile char big[16 << 20]; big[0] = 2; printf(\"%d\", big[0]); }";
    let null = "int main() { return *(volatile int *)0; }";
    if can_build("a.c") {
        let folder = machine(&[("large.c", large), ("null.c", null)], &[]);
        let rows =
            shell(&folder, "ulimit -s 8192; $M judge --json --tests board large.c null.c").json();
        assert_not_run(&rows[0], "8 MiB of stack");
        assert_eq!(rows[1]["verdict"], "crash");
    }
}
