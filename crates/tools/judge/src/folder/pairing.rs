//! Pairs each input with its answer, by their paths alone.
//!
//! A word of the path gives a file its role, and the other words say which case it belongs to. That
//! one rule covers `1.in` with `1.ans`, `input1.txt` with `output1.txt`, `in/1.txt` with `out/1.txt`,
//! and `1/input.txt` with `1/output.txt`.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use maxtile_boards::text::display_path;
use unicode_normalization::UnicodeNormalization;

const INPUT_WORDS: [&str; 5] = ["in", "inp", "input", "inputs", "입력"];
const ANSWER_WORDS: [&str; 12] = [
    "out", "output", "outputs", "ans", "answer", "answers", "expected", "출력", "정답", "답",
    "답안", "예상",
];

/// These are found within a longer word too, as in `예제입력` or `sampleinput`. The first means both
/// input and output, and so neither.
const JOINED_WORDS: [&str; 12] = [
    "입출력",
    "입력",
    "출력",
    "정답",
    "예상",
    "inputs",
    "input",
    "outputs",
    "output",
    "answers",
    "answer",
    "expected",
];

/// These are too common to mean an answer anywhere but at the end of a name.
const ANSWER_EXTENSIONS: [&str; 3] = ["a", "ok", "sol"];
const PLAIN_EXTENSIONS: [&str; 2] = ["txt", "dat"];
const BACKUP_EXTENSIONS: [&str; 4] = ["bak", "old", "orig", "tmp"];

#[derive(Debug, Default)]
pub(crate) struct Pairing<'a> {
    /// Each input, with its answer files.
    pub(crate) pairs: BTreeMap<&'a Path, Vec<&'a Path>>,
    /// `.out` and `.ans` files without an input.
    pub(crate) orphans: Vec<&'a Path>,
    /// All the other files.
    pub(crate) strangers: Vec<&'a Path>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Input,
    Answer,
    /// Such as `01`, which is an input if there is a `01.a`.
    Unnamed,
}

impl<'a> Pairing<'a> {
    pub(crate) fn of(files: &[&'a Path]) -> Pairing<'a> {
        let all: HashSet<&Path> = files.iter().copied().collect();
        let mut pairing = Pairing::default();
        let mut cases: BTreeMap<Vec<String>, Vec<(Role, &Path)>> = BTreeMap::new();
        for &file in files {
            match classify(file, &all) {
                Some((role, case)) => cases.entry(case).or_default().push((role, file)),
                None => pairing.strangers.push(file),
            }
        }
        cases.values().for_each(|files| pairing.add_case(files));
        pairing
    }

    fn add_case(&mut self, files: &[(Role, &'a Path)]) {
        let with = |wanted: Role| -> Vec<&'a Path> {
            files.iter().filter(|(role, _)| *role == wanted).map(|&(_, file)| file).collect()
        };
        let (mut inputs, answers, mut unnamed) =
            (with(Role::Input), with(Role::Answer), with(Role::Unnamed));
        if inputs.is_empty() && !answers.is_empty() {
            inputs.append(&mut unnamed);
        }
        self.strangers.extend(unnamed);
        self.pairs.extend(inputs.iter().map(|&input| (input, Vec::new())));
        for answer in answers {
            // Where the words do not tell inputs apart, as in `a-1.in` and `a_1.in`, the stem must.
            let owner = inputs.iter().find(|input| {
                inputs.len() == 1 || input.with_extension("") == answer.with_extension("")
            });
            match owner {
                Some(input) => self.pairs.entry(input).or_default().push(answer),
                // That is a compiler's output, not a test's.
                None if answer.ends_with("a.out") => self.strangers.push(answer),
                None if ["out", "ans"].contains(&&*extension(answer)) => self.orphans.push(answer),
                None => self.strangers.push(answer),
            }
        }
    }
}

/// A file's role, and the words that name its case. `None` for a source file or the like.
fn classify(file: &Path, all: &HashSet<&Path>) -> Option<(Role, Vec<String>)> {
    let (mut words, extension) = (words(file), extension(file));
    let is_label = ends_in_a_label(file, all);
    let is_answer = !is_label && ANSWER_EXTENSIONS.contains(&&*extension);
    if is_answer || PLAIN_EXTENSIONS.contains(&&*extension) {
        words.pop();
    } else if !is_label
        && role_of(&extension).is_none()
        && extension.starts_with(char::is_alphabetic)
    {
        return None;
    }
    let named = words.iter().rev().find_map(|word| role_of(word)).unwrap_or(Role::Unnamed);
    words.retain(|word| role_of(word).is_none());
    Some((if is_answer { Role::Answer } else { named }, words))
}

/// Whether the extension names the case, as in `game.in.a`. Only a `game.out.a` tells that from a
/// kind of file, as in `make.in.py`.
fn ends_in_a_label(file: &Path, all: &HashSet<&Path>) -> bool {
    let (stem, label) = (file.with_extension(""), file.extension().unwrap_or_default());
    let others: &[&str] = match role_of(&extension(&stem)) {
        Some(Role::Input) => &ANSWER_WORDS,
        Some(_) => &INPUT_WORDS,
        None => &[],
    };
    let exists = |role: &&str| {
        all.contains(&*stem.with_extension(format!("{role}._")).with_extension(label))
    };
    !BACKUP_EXTENSIONS.contains(&&*extension(file)) && others.iter().any(exists)
}

fn role_of(word: &str) -> Option<Role> {
    let answer = ANSWER_WORDS.contains(&word).then_some(Role::Answer);
    INPUT_WORDS.contains(&word).then_some(Role::Input).or(answer)
}

/// The runs of letters and the runs of digits, in lower case. A capital starts a new word.
fn words(file: &Path) -> Vec<String> {
    // macOS may keep a Korean syllable as its separate letters.
    let characters: Vec<char> = display_path(file).nfc().collect();
    let belong_together = |one: &char, next: &char| -> bool {
        let letters = one.is_alphabetic() && next.is_alphabetic();
        (letters && !(one.is_lowercase() && next.is_uppercase()))
            || (one.is_numeric() && next.is_numeric())
    };
    let runs = characters.chunk_by(belong_together).filter(|run| run[0].is_alphanumeric());
    runs.flat_map(|run| parted(&String::from_iter(run).to_lowercase())).collect()
}

/// `word`, cut before and after each of the [`JOINED_WORDS`] in it.
fn parted(word: &str) -> Vec<String> {
    match JOINED_WORDS.iter().find_map(|&joined| Some((joined, word.split_once(joined)?))) {
        Some((joined, (before, after))) => {
            [parted(before), vec![joined.into()], parted(after)].concat()
        }
        None if word.is_empty() => Vec::new(),
        None => vec![word.into()],
    }
}

fn extension(file: &Path) -> String {
    display_path(file.extension().unwrap_or_default().as_ref())
        .nfc()
        .collect::<String>()
        .to_lowercase()
}
