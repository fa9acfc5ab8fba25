//! Runs the binary.

use std::io::Write;

use serde_json::Value;

pub(crate) const SAMPLE: &str = "3\n2 2 2\n4 4 4\n8 8 8\n";

pub(crate) struct Finished {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Finished {
    pub(crate) fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Finished {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }
}

pub(crate) fn command() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_maxtile"))
}

pub(crate) fn run(command: &mut assert_cmd::Command) -> Finished {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Finished { code: output.status.code().unwrap(), stdout, stderr }
}

/// `words` is split at spaces. `paths` follow as they are.
pub(crate) fn maxtile(
    words: &str,
    paths: &[&std::path::Path],
    input: impl Into<Vec<u8>>,
) -> Finished {
    run(command().args(words.split_whitespace()).args(paths).write_stdin(input))
}

pub(crate) fn is_installed(tool: &str) -> bool {
    is_present(tool, which::which(tool).is_ok())
}

/// Gives back `is_there`. If it is false, that is said, and in CI it is an error.
pub(crate) fn is_present(tool: &str, is_there: bool) -> bool {
    if !is_there {
        assert!(std::env::var_os("CI").is_none(), "CI must have {tool}");
        let _ = writeln!(std::io::stderr(), "skipped: {tool} is not installed");
    }
    is_there
}
