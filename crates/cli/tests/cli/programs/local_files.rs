//! Programs that read their board from a file. Each prints the board's side.

use maxtile_judge::Runner;

use super::support::{Folder, can_build, on_sample};

fn c_reading(opening: &str) -> String {
    format!(
        "#include <stdio.h>
        int main() {{ int n = 0; char name[40]; {opening}; scanf(\"%d\", &n); printf(\"%d\", n); }}"
    )
}

/// Its answer on the sample, and its notes.
fn outcome(name: &str, source: &str) -> Option<(Option<u64>, String)> {
    can_build(name).then(|| {
        let folder = Folder::with(&[(name, source), ("input.txt", "99")]);
        let program = folder.build(name);
        let answer = on_sample(&program).answer();
        if answer == Some(3) {
            assert_eq!(program.run("1\n2\n", &|| false).unwrap().unwrap().answer(), Some(1));
        }
        assert_eq!(folder.read("input.txt"), "99");
        (answer, program.notes().join(" "))
    })
}

#[test]
fn the_board_is_found_under_any_relative_name() {
    let java = r#"class A { public static void main(String[] a) { try { System.out.println(
        new java.util.Scanner(new java.io.File("src/in.txt")).next()); } catch (Exception e) {} } }"#;
    let computed =
        c_reading(r#"sprintf(name, "../../data/%d.in", 12100); freopen(name, "r", stdin)"#);
    let beside =
        "import os\nprint(open(os.path.join(os.path.dirname(__file__), 'input.txt')).readline())";
    let above = "from pathlib import Path
print((Path(__file__).resolve().parent.parent / 'data' / 'in').read_text()[0])";
    let node = "console.log(require('fs').readFileSync(__dirname + '/my input', 'utf8')[0])";
    for (name, source, file) in [
        ("a.c", computed.as_str(), "../../data/12100.in"),
        ("a.py", beside, "input.txt"),
        ("a.py", above, "../data/in"),
        (
            "a.py",
            "import sys\nread = sys.stdin.readline\nsys.stdin = open('in')\nprint(read())",
            "in",
        ),
        ("a.py", "input()\nopen('b')\nprint(open('a').readline())", "b and a"),
        ("a.js", node, "my input"),
        ("a.java", java, "src/in.txt"),
    ] {
        // Elsewhere, a name that C puts together is not found.
        let is_findable = cfg!(target_os = "linux") || source != computed;
        if let Some(outcome) = is_findable.then(|| outcome(name, source)).flatten() {
            assert_eq!(
                outcome,
                (Some(3), format!("It reads {file}, which a judge will not have."))
            );
        }
    }
}

#[test]
fn a_file_that_a_judge_would_not_miss_gets_no_note() {
    let guarded =
        c_reading("\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n");
    let optional = "import os, sys
if os.path.exists('input.txt'): sys.stdin = open('input.txt')
print(input())";
    for (name, source) in [("a.c", guarded.as_str()), ("a.py", optional)] {
        if let Some(outcome) = outcome(name, source) {
            assert_eq!(outcome, (Some(3), String::new()));
        }
    }
}

#[test]
fn an_answer_in_a_file_is_read_and_noted() {
    let source = c_reading(r#"freopen("a.in", "r", stdin); freopen("a.out", "w", stdout)"#);
    if let Some((answer, notes)) = outcome("a.c", &source) {
        assert_eq!(answer, Some(3));
        assert!(notes.contains("reads a.in") && notes.contains("answer to a.out"), "{notes}");
    }
}

#[test]
fn any_other_path_is_named_as_the_cause_and_not_written() {
    let elsewhere = Folder::with(&[("old.txt", "99")]);
    let [missing, present] =
        ["input.txt", "old.txt"].map(|name| elsewhere.join(name).display().to_string());
    for (name, source, path) in [
        ("a.c", c_reading(&format!("freopen({missing:?}, \"r\", stdin)")), missing.as_str()),
        ("a.py", format!("print(open({present:?}).read())"), &present),
        ("a.py", r"open('C:\\Users\\me\\input.txt')".to_owned(), r"C:\Users\me\input.txt"),
    ] {
        if let Some((answer, notes)) = outcome(name, &source) {
            assert_ne!(answer, Some(3));
            assert!(notes.starts_with("It fails because") && notes.contains(path), "{notes}");
        }
    }
    assert!(!elsewhere.join("input.txt").exists());
    assert_eq!(elsewhere.read("old.txt"), "99");
}

#[test]
fn no_run_sees_the_files_of_another() {
    if can_build("a.py") {
        let source = "import os\ninput()\nprint(int(os.path.exists('mark')))\nopen('mark', 'w')";
        let program = Folder::with(&[("a.py", source)]).build("a.py");
        assert_eq!([on_sample(&program).answer(), on_sample(&program).answer()], [Some(0); 2]);
    }
}
