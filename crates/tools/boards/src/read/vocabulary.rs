//! The English and Korean words that say something about a number.

use super::lex::{Token, TokenKind};

/// How a text presents a value. Where several stand for one board, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// As an output. That is a claim unless something else is called the right one.
    Output,
    /// Under a label that cannot be read. It may be the right answer, so an output that differs is no claim.
    Unclear,
    /// As the right answer.
    Right,
    /// As a mistake, or as what the writer's own program printed. That is no claim.
    Wrong,
}

/// Words with spaces between them.
#[derive(Clone, Copy)]
pub(crate) struct Words(pub(crate) &'static str);

const OUTPUT: Words = Words("output out result stdout 출력 결과 최댓");
const RIGHT: Words =
    Words("answer ans expected expect correct should ac 정답 답 기댓 기대 예상 올바른");
const WRONG: Words = Words(
    "wrong incorrect got get actual received my mine your prints printed wa \
     오답 틀린 실제 내 제 나의 잘못된",
);

pub(crate) const INPUT: Words = Words("input in stdin board grid 입력");
pub(crate) const SIDE: Words = Words("n side size 크기");
pub(crate) const CASE: Words = Words("case test tc 케이스 테스트");

/// These may stand between a keyword and its number.
pub(crate) const FILLERS: Words = Words("is be was value 복사");

/// These surround a number that counts something else, as in `after 5 moves`.
pub(crate) const PREPOSITIONS: Words = Words("after for in with within");
pub(crate) const UNITS: Words = Words("move moves times steps 번 회");

/// These deny the number before them, as in `16이 아니라`.
pub(crate) const DENIALS: Words = Words("아니라 아니고 아닌 아님 아니다 아닙니다");

/// Korean endings that leave a keyword's meaning alone.
pub(crate) const ENDINGS: [&str; 5] = ["은", "는", "이", "가", "값"];

impl Words {
    /// Whether a word of the token is one of these. `expected_output` is two, and `정답은` is `정답`.
    pub(crate) fn has(self, token: &Token<'_>) -> bool {
        token.kind == TokenKind::Word
            && token
                .text
                .split('_')
                .map(stem)
                .any(|word| self.0.split(' ').any(|own| own.eq_ignore_ascii_case(word)))
    }
}

fn stem(word: &str) -> &str {
    let word = ENDINGS.iter().fold(word, |word, ending| word.strip_suffix(ending).unwrap_or(word));
    without_digits(word.strip_prefix("예제").unwrap_or(word))
}

fn without_digits(word: &str) -> &str {
    word.trim_end_matches(|last: char| last.is_ascii_digit())
}

/// The 32 of `ans32`.
pub(crate) fn number_ending(token: &Token<'_>) -> Option<u64> {
    token.text[without_digits(token.text).len()..].parse().ok()
}

pub(crate) fn is_keyword(token: &Token<'_>) -> bool {
    [OUTPUT, RIGHT, WRONG, INPUT, SIDE, CASE].iter().any(|words| words.has(token))
}

/// Whether a wrong encoding has left its traces: `��`, `??`, `Á¤´ä` or `占쏙옙`.
pub(crate) fn is_garbled(tokens: &[Token<'_>]) -> bool {
    let is_trace = |each: char| matches!(each, '\u{fffd}' | '쏙' | '\u{80}'..='¶' | '¸'..='¿');
    tokens.first().is_some_and(|first| first.is_any_of("?"))
        || tokens.iter().any(|token| !token.text.is_ascii() && token.text.contains(is_trace))
}

pub(crate) fn role_of(token: &Token<'_>) -> Option<Role> {
    let roles = [(Role::Wrong, WRONG), (Role::Right, RIGHT), (Role::Output, OUTPUT)];
    roles.into_iter().find(|(_, words)| words.has(token)).map(|(role, _)| role)
}
