//! Programs in the shapes in which people keep them, and the line at which one crashes.

use std::fs;

use maxtile_judge::program::{Error, RunOptions};
use maxtile_judge::{Fault, Runner};

use super::support::{Folder, can_build, has_recent_gcc, on_sample};
use crate::common::{SAMPLE, is_installed};

const JAVA_MAIN: &str = "public static void main(String[] a) { System.out.println(Help.n()); }";
const JAVA_HELP: &str = "class Help { static int n() { return 16; } }";

/// The first file prints 16, with a note that has these words or with none.
#[track_caller]
fn assert_runs(files: &[(&str, &str)], note: Option<&str>) {
    let name = files[0].0;
    if can_build(name) {
        let folder = Folder::with(files);
        let before = fs::read_dir(folder.path()).unwrap().count();
        let program = folder.build(name);
        let run = on_sample(&program);
        assert_eq!(run.answer(), Some(16), "{name}: {run:?}");
        let notes = program.notes().concat();
        assert!(note.map_or(notes.is_empty(), |note| notes.contains(note)), "{name}: {notes}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), before);
    }
}

#[test]
fn native_programs_get_their_dialect_and_a_judges_stack() {
    let old_c = "#include <stdio.h>\ntypedef int bool;
        int main() { volatile char big[16 << 20]; big[0] = 16; printf(\"%d\", big[0]); }";
    assert_runs(&[("a.c", old_c)], None);
    let cpp = "#include <stdio.h>\nvoid set(int &n) { n = 16; }
        int main() { int n; set(n); printf(\"%d\", n); }";
    assert_runs(&[("a.c", cpp)], Some("It is C++"));
    let new_cpp = "#include <cstdio>\nconsteval int f() { return 16; }
        int main() { std::printf(\"%d\", f()); }";
    if has_recent_gcc() {
        assert_runs(&[("new.cpp", new_cpp)], None);
    }
    let deep = "fn main() { let mut big = [16u8; 1 << 24]; println!(\"{}\", std::hint::black_box(&mut big)[0]); }";
    assert_runs(&[("my answer.rs", deep)], None);
}

#[test]
fn rust_may_be_of_any_edition() {
    let let_chain = "fn main() { if let Some(n) = Some(16) && n > 0 { println!(\"{n}\"); } }";
    let old_panic = "fn main() { let gen = 16; if gen < 0 { panic!(gen) } println!(\"{}\", gen); }";
    for source in [let_chain, old_panic] {
        assert_runs(&[("a.rs", source)], None);
    }
}

#[test]
fn void_main_gets_one_verdict_whatever_is_left_in_a_register() {
    for last in ["printf(\"16\");", "printf(\"16\"); fflush(stdout);"] {
        let source = format!("#include <stdio.h>\nvoid  main() {{ {last} }}");
        assert_runs(&[("a.c", &source)], Some("Its `main` is `void`"));
    }
}

#[test]
fn java_may_have_any_class_name_package_and_helpers() {
    let renamed = format!(
        "// public class Old\npackage boj.gold;\nimport java.util.*;\n{JAVA_HELP}
        public final class Game{{ public static class Inner {{ Queue<Inner> q; }} {JAVA_MAIN} }}"
    );
    assert_runs(&[("12100 (2).java", &renamed)], None);
    let split = format!("package boj;\nclass Solution {{ {JAVA_MAIN} }}");
    let helper = format!("package boj;\n{JAVA_HELP}");
    assert_runs(&[("boj/A.java", &split), ("boj/Help.java", &helper)], Some("other files"));
}

#[test]
fn what_lies_beside_a_script_does_not_change_it() {
    let deep = "require('fs'); const f = n => n && 1 + f(n - 1); console.log(f(160000) / 10000)";
    // On Windows, node's stack is fixed.
    let deep = if cfg!(windows) { "require('fs'); console.log(16)" } else { deep };
    assert_runs(&[("a.js", deep), ("package.json", r#"{"type": "module"}"#)], None);
    assert_runs(&[("a.js", "import fs from 'fs'; console.log(16)"), ("package.json", "{")], None);
    let imports = [("a.js", "console.log(require('./n'))"), ("n.js", "module.exports = 16")];
    assert_runs(&imports, Some("imports another file"));
    let python = "from copy import deepcopy\nfrom mine import n\nprint(deepcopy(n))";
    assert_runs(&[("a.py", python), ("mine.py", "n = 16"), ("copy.py", "exit(1)")], None);
}

#[test]
fn a_source_need_not_be_utf8() {
    let c = "\u{feff}#include \"n.h\"\n#include <stdio.h>\nint main() { printf(\"%d\", N); }";
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let rest = format!("; class A {{ {JAVA_MAIN} }} {JAVA_HELP}");
    let cp949 = [b"package \xb9\xe9\xc1\xd8", rest.as_bytes()].concat();
    for (name, bytes) in [("a.c", utf16(c)), ("a.c", c.into()), ("A.java", cp949)] {
        if can_build(name) {
            let folder =
                Folder::with(&[("n.h", "#include \"more/wide.h\"\n"), ("more/wide.h", "")]);
            fs::write(folder.join("more/wide.h"), utf16("\u{feff}#define N 16\n")).unwrap();
            fs::write(folder.join(name), bytes).unwrap();
            match folder.build(name).run(SAMPLE, &|| false) {
                // Only a Korean Windows can pass Java the name of that package.
                Err(Error::Undecided { .. }) if cfg!(windows) && name == "A.java" => {}
                run => assert_eq!(run.unwrap().unwrap().answer(), Some(16), "{name}"),
            }
        }
    }
}

#[test]
fn pypy_is_used_on_request() {
    if is_installed("pypy3") && is_installed("python3") {
        let source = "import sys\nprint(16 if sys.implementation.name == 'pypy' else 8)";
        let folder = Folder::with(&[("a.py", source), ("board", SAMPLE)]);
        folder.maxtile("check board a.py --pypy").exits(0);
        folder.maxtile("check board a.py").exits(1);
    }
}

#[test]
fn a_compile_error_quotes_the_users_file() {
    for name in ["a.c", "a.cpp", "a.rs", "a.py", "Boj.java", "a.js"] {
        if can_build(name) && (name != "a.cpp" || has_recent_gcc()) {
            let folder = Folder::with(&[(name, "x = 16(( \"\n")]);
            let error = RunOptions::default().compile(&folder.join(name), &|| false).unwrap_err();
            let Error::Compile { message, .. } = error else { panic!("{error}") };
            assert!(message.contains(name) && message.contains("16(("), "{message}");
            assert!(!message.contains("-Wno-"), "{message}");
        }
    }
}

#[test]
fn a_traceback_gives_the_users_line() {
    let java = "public class Game { public static void main(String[] a) {\n f(); }
        static void f() { new java.util.ArrayList<Integer>().get(7); } }";
    for (name, source, what) in [
        (
            "a.py",
            "import json\ndef f():\n    json.loads(str(7) * 2 + chr(7))\nf()",
            "JSONDecodeError",
        ),
        ("a.js", "const b = [];\nfunction f() {\n  return b[7][0];\n}\nf();", "TypeError"),
        ("a.rs", "fn main() {\n let b = vec![0; 2];\n println!(\"{}\", b[7]);\n}", "index out of"),
        ("a.java", java, "java.lang.IndexOutOfBoundsException"),
        ("a.kt", "fun main() {\n val b = IntArray(2)\n println(b[7])\n}", "OutOfBounds"),
    ] {
        if can_build(name) {
            let run = on_sample(&Folder::with(&[(name, source)]).build(name));
            assert_eq!(run.failure(), Some(Fault::Crash));
            let location = run.location.expect(&run.stderr);
            assert!(location.file.ends_with(name) && location.what.contains(what), "{location}");
            assert!(location.line == 3 && location.text.contains('7'), "{location}");
        }
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "a compiler here may have no sanitizers")]
fn sanitizers_give_the_line_of_undefined_behaviour_and_only_that() {
    let c = "#include <stdio.h>\n#include <stdlib.h>\nint main() { int n, *b = calloc(3, 4);
        scanf(\"%d\", &n);\n printf(\"%d\", 16 + (b[n] == 12345)); }";
    let cpp = "#include <cstdio>\n#include <vector>\nint main() { int n; std::scanf(\"%d\", &n);
        std::vector<int> b(9); b.resize(3);\n std::printf(\"%d\", 16 + b[n]); }";
    for (name, source) in [("a.c", c), ("a.cpp", cpp)] {
        if can_build(name) {
            let folder = Folder::with(&[(name, source)]);
            let program = folder.build(name);
            assert_eq!(on_sample(&program).answer(), Some(16));
            let location = program.inspect(SAMPLE, &|| false).unwrap();
            assert!(location.line == 5 && location.text.contains("b[n]"), "{location}");
            assert_eq!(program.inspect("1\n2\n", &|| false), None);
            assert_eq!(program.notes(), [""; 0]);
        }
    }
}

#[test]
fn missing_sanitizers_are_a_note() {
    if can_build("a.c") {
        // Apple's clang has only `__has_feature`, and older GCCs only the macro.
        let refuses = "#ifndef __has_feature\n#define __has_feature(name) 0\n#endif
#if defined __SANITIZE_ADDRESS__ || __has_feature(address_sanitizer)\n#error none\n#endif\nint main() {}";
        let folder = Folder::with(&[("a.c", refuses)]);
        let program = folder.build("a.c");
        assert_eq!(program.inspect(SAMPLE, &|| false), None);
        assert!(program.notes().concat().contains("Sanitizers are missing"));
    }
}
