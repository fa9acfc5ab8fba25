//! The notation in which maxtile's own reports show a board, as plain cells.
//!
//! An empty cell is `.`, and `/` ends a row. `explain` puts a mark after some tiles and may write 2048
//! as `2k`. `trace` puts the move before each board, and a remark after it.

use std::borrow::Cow;

use super::classify::SEPARATORS;
use super::lex::{Token, TokenKind};

const TILE_MARKS: &str = "*+#";
const MOVES: [&str; 5] = ["start", "left", "right", "up", "down"];
const UNITS: [(&str, u64); 3] = [("k", 1 << 10), ("M", 1 << 20), ("G", 1 << 30)];

/// Whether `line` is `. . .`, which is an empty row only where a board has room for one.
pub(crate) fn is_ellipsis(line: &[Token<'_>]) -> bool {
    line.len() == 3 && line.iter().all(|token| token.text == ".")
}

/// The tokens of one line, with a number for each cell. Those of other notations stay as they are.
pub(crate) fn normalised<'t, 'a>(line: &'t [Token<'a>]) -> Cow<'t, [Token<'a>]> {
    if !line.iter().any(|token| token.is_any_of("./*+#") || shortened(token).is_some()) {
        return line.into();
    }
    let roles = Vec::from_iter((0..line.len()).map(|at| role(line, at)));
    let (mut line, mut start) = (line.to_vec(), 0);
    for run in roles.chunk_by(|one, next| one.is_some() == next.is_some()) {
        let (before, tokens) = line[..start + run.len()].split_at_mut(start);
        let cells = run.iter().filter(|role| matches!(role, Some(Role::Cell(_)))).count();
        let has_rows = tokens.iter().any(|token| token.is_any_of("/"));
        // In `answer: 16 .` the dot only ends a sentence.
        if cells >= 2 && (before.is_empty() || has_rows) {
            for (token, role) in tokens.iter_mut().zip(run) {
                if let Some(Role::Cell(value)) = *role {
                    token.kind = TokenKind::Number(value);
                }
            }
            if run.len() == roles.len() || (has_rows && is_move_of_a_trace(before)) {
                let kept = tokens.iter().zip(run).filter(|(_, role)| **role != Some(Role::Mark));
                return kept.map(|(token, _)| *token).collect();
            }
        }
        start += run.len();
    }
    line.into()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Cell(u64),
    Mark,
    Separator,
}

fn role(line: &[Token<'_>], at: usize) -> Option<Role> {
    let token = &line[at];
    let before = at.checked_sub(1).map(|at| &line[at]).filter(|other| other.end() == token.start);
    let after = line.get(at + 1).filter(|other| other.start == token.end());
    let value = |token: &Token<'_>| token.number().or_else(|| shortened(token));
    if token.is_any_of(".") {
        let stands_alone = before.iter().chain(&after).all(|other| other.is_any_of(SEPARATORS));
        let starts_a_path = after.is_some_and(|other| other.is_any_of("/"));
        (stands_alone && !starts_a_path).then_some(Role::Cell(0))
    } else if token.is_any_of(TILE_MARKS) {
        (before.and_then(value).is_some() && after.is_none()).then_some(Role::Mark)
    } else {
        value(token).map(Role::Cell).or(token.is_any_of(SEPARATORS).then_some(Role::Separator))
    }
}

/// The value of `2k`.
fn shortened(token: &Token<'_>) -> Option<u64> {
    let mut units = UNITS.iter().filter(|_| token.kind == TokenKind::Word);
    units.find_map(|(unit, factor)| {
        let count: u64 = token.text.strip_suffix(unit)?.parse().ok()?;
        count.checked_mul(*factor).filter(|value| value.is_power_of_two())
    })
}

/// Such as `│ ├ left*`.
fn is_move_of_a_trace(tokens: &[Token<'_>]) -> bool {
    let mut words = tokens.iter().filter(|token| !["│", "├", "└", "*"].contains(&token.text));
    words.next().is_some_and(|word| MOVES.contains(&word.text)) && words.next().is_none()
}
