//! Reads a folder of test cases, laid out as judges and their tools lay them out.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use maxtile_boards::read::{Case, Cases};
use maxtile_boards::text::{display_path, printable};

use super::pairing::Pairing;
use super::{PassedOver, Reason, is_archive};

/// How an executable starts on Linux, macOS and Windows. It is often called `main.out`.
const EXECUTABLES: [&[u8]; 4] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ"];

/// An input, with what its answer files say.
pub struct TestFile {
    /// Its path within the folder.
    pub name: String,
    pub cases: Cases,
    /// Each answer file that differs from the one before, with an answer for each case.
    answers: Vec<(String, Vec<u64>)>,
}

/// Every input in `folder`. `note` is told what is neither an input nor an answer.
pub fn read(folder: &Path, note: fn(String)) -> Result<Vec<TestFile>> {
    fs::read_dir(folder).with_context(|| name(folder))?;
    let mut passed_over = PassedOver::default();
    let mut files = super::walk::files(folder, &mut passed_over);
    for file in files.extract_if(.., |file| is_archive(file) || is_executable(file)) {
        passed_over
            .add(&file, if is_archive(&file) { Reason::Archive } else { Reason::NoTestCase });
    }
    let Pairing { pairs, orphans, strangers } = Pairing::of(&Vec::from_iter(
        files.iter().filter_map(|file| file.strip_prefix(folder).ok()),
    ));
    // One that holds other things than answers, as `nohup.out` does, has not lost its input.
    let holds_answers =
        |file: &&&Path| read_file(&folder.join(file), maxtile_boards::read::read_answers).is_ok();
    if let Some(orphan) = orphans.iter().find(holds_answers) {
        bail!("{}: there is no .in file or other input for it", name(&folder.join(orphan)));
    }
    for file in strangers.iter().chain(&orphans) {
        passed_over.add(&folder.join(file), Reason::NoTestCase);
    }
    passed_over.notes().for_each(note);
    ensure!(
        !pairs.is_empty(),
        "{}: this folder holds no .in files, and no other inputs such as input1.txt",
        name(folder)
    );
    pairs.iter().map(|(input, answer_files)| TestFile::read(folder, input, answer_files)).collect()
}

impl TestFile {
    fn read(folder: &Path, input: &Path, answer_files: &[&Path]) -> Result<TestFile> {
        let cases = read_file(&folder.join(input), maxtile_boards::read::read)?;
        let mut answers = Vec::new();
        for &file in answer_files {
            let version = read_file(&folder.join(file), maxtile_boards::read::read_answers)?;
            ensure!(
                version.len() == cases.iter().len(),
                "{}: expected one answer for each board in {}; it has {} for {}",
                name(&folder.join(file)),
                name(input),
                version.len(),
                cases.iter().len()
            );
            answers.push((name(file), version));
        }
        answers.dedup_by(|one, other| one.1 == other.1);
        Ok(TestFile { name: name(input), cases, answers })
    }

    pub fn lacks_answers(&self) -> bool {
        self.answers.is_empty() && self.cases.iter().any(|case| case.claimed.is_none())
    }

    /// Each case with its place, and with an answer file's answer as its claim. If `1.out` and
    /// `1.ans` differ, either could be the one that is meant, so the cases come once for each.
    pub fn claims(&self) -> Vec<(String, Case)> {
        if self.answers.is_empty() {
            return self.cases.iter().map(|case| (self.name.clone(), case)).collect();
        }
        let mut claims = Vec::new();
        for (file, answers) in &self.answers {
            let which =
                if self.answers.len() > 1 { format!(" with {file}") } else { String::new() };
            for (mut case, &answer) in self.cases.iter().zip(answers) {
                case.claimed = Some(answer);
                claims.push((format!("{}{which}", self.name), case));
            }
        }
        claims
    }
}

fn is_executable(file: &Path) -> bool {
    let mut opening = [0; 4];
    File::open(file).and_then(|mut file| file.read_exact(&mut opening)).is_ok()
        && EXECUTABLES.iter().any(|mark| opening.starts_with(mark))
}

fn name(path: &Path) -> String {
    printable(&display_path(path))
}

/// Opens `path` for `read`, and names it in any error.
pub fn read_file<T, E: Into<anyhow::Error>>(
    path: &Path,
    read: impl FnOnce(File) -> Result<T, E>,
) -> Result<T> {
    let opened = File::open(path).map_err(anyhow::Error::from);
    opened
        .and_then(|file| read(file).map_err(Into::into))
        .with_context(|| printable(&display_path(path)))
}
