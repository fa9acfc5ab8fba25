//! Runs the binary.

use serde_json::Value;

pub const SAMPLE: &str = "3\n2 2 2\n4 4 4\n8 8 8\n";

pub struct Finished {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Finished {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }
}

pub fn command() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_maxtile"))
}

pub fn run(command: &mut assert_cmd::Command) -> Finished {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Finished { code: output.status.code().unwrap(), stdout, stderr }
}

/// `words` is split at spaces. `paths` follow as they are.
pub fn maxtile(words: &str, paths: &[&std::path::Path], input: impl Into<Vec<u8>>) -> Finished {
    run(command().args(words.split_whitespace()).args(paths).write_stdin(input))
}
