//! What the words around a number say about it.

use maxtile_core::MAX_SIDE;

use super::lex::{Token, TokenKind};
use super::part::Part;
use super::vocabulary::{
    CASE, DENIALS, ENDINGS, FILLERS, INPUT, PREPOSITIONS, Role, SIDE, UNITS, is_garbled,
    is_keyword, number_ending, role_of,
};

/// The sides, claims and headings in some words. Empty for plain prose.
pub(crate) fn read(tokens: &[Token<'_>]) -> Vec<Part> {
    let unquoted: Vec<Token<'_>> =
        tokens.iter().copied().filter(|token| !token.is_quote()).collect();
    if is_input_heading(&unquoted) {
        vec![Part::Edge]
    } else if let Some(claim) = numbered_claim(&unquoted) {
        vec![claim]
    } else {
        stated_side(&unquoted).into_iter().chain(claims(&without_asides(tokens))).collect()
    }
}

/// `input:` by itself.
fn is_input_heading(tokens: &[Token<'_>]) -> bool {
    tokens.split_first().is_some_and(|(keyword, rest)| {
        (INPUT.has(keyword) || SIDE.has(keyword)) && rest.iter().all(|mark| mark.is_any_of(":=;,"))
    })
}

/// `Case #2: 32`, as judges that take many boards have it printed.
fn numbered_claim(tokens: &[Token<'_>]) -> Option<Part> {
    let [word, between @ .., board, colon, value] = tokens else { return None };
    let is_label = CASE.has(word)
        && colon.is_any_of(":")
        && between.iter().all(|token| token.is_any_of("#") || CASE.has(token));
    is_label.then_some(Part::NumberedClaim { board: board.number()?, value: value.number()? })
}

/// `N = 3`, as a whole line or as an item of a list.
fn stated_side(tokens: &[Token<'_>]) -> Option<Part> {
    tokens.split(|token| token.is_any_of(",;(){}")).find_map(|item| match item {
        [.., name, sign, side] if SIDE.has(name) && sign.is_any_of(":=") => {
            side.number().filter(|side| (1..=MAX_SIDE as u64).contains(side)).map(Part::Side)
        }
        _ => None,
    })
}

/// Leaves out numbers that stand where an answer could, but are none: `after 5 moves`, `16이 아니라`, `2^5`.
fn without_asides<'a>(mut tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept = Vec::new();
    while let Some(&first) = tokens.first() {
        let aside = match tokens {
            [at, n, unit, ..] if PREPOSITIONS.has(at) && n.is_numeric() && UNITS.has(unit) => 3,
            _ if !first.is_numeric() => 0,
            [_, word, ..] if UNITS.has(word) || DENIALS.has(word) => 2,
            [_, ending, word, ..] if ENDINGS.contains(&ending.text) && DENIALS.has(word) => 3,
            [_, caret, _, ..] if caret.is_any_of("^") => 3,
            _ => 0,
        };
        kept.extend((aside == 0).then_some(first));
        tokens = &tokens[aside.max(1)..];
    }
    kept
}

fn claims(tokens: &[Token<'_>]) -> Vec<Part> {
    let mut parts = Vec::new();
    // The garbled word may have been "my", as in `my output`.
    let garbled = is_garbled(tokens);
    let doubted = |role: Role| -> Role { if garbled { role.max(Role::Unclear) } else { role } };
    // The role of the phrase so far; whether a number here would take it; whether a colon says so.
    let (mut phrase, mut expects_number, mut explicit) = (None, false, false);
    for (index, token) in tokens.iter().enumerate() {
        let following = &tokens[index + 1..];
        match token.kind {
            // An arrow points at an answer if nothing but the end of a call stands before it.
            TokenKind::Arrow | TokenKind::Mark('=')
                if tokens[..index].iter().all(|before| before.is_any_of(")")) =>
            {
                (phrase, expects_number, explicit) = (Some(Role::Right), true, true)
            }
            TokenKind::Arrow | TokenKind::Mark(':' | '=') => explicit = true,
            TokenKind::Word if FILLERS.has(token) => {}
            TokenKind::Word => {
                let role = role_of(token);
                (phrase, expects_number, explicit) = (phrase.max(role), role.is_some(), false);
            }
            TokenKind::Mark(',' | '.' | ';' | '?' | '!') => {
                (phrase, expects_number) = (None, false)
            }
            // The 1 of `Output #1` or `Output 1:` numbers a heading.
            TokenKind::Number(_) if !explicit && numbers_a_heading(&tokens[..index], following) => {
            }
            TokenKind::Number(_) if continues_as_a_row(following) => expects_number = false,
            TokenKind::Number(value) => {
                let stated = role_in_parentheses(following).or(phrase.filter(|_| expects_number));
                // Small numbers without a colon are mostly those of headings.
                let is_unclear = (value > 1 && value.is_power_of_two())
                    && ((garbled && value > 4) || is_foreign_label(&tokens[..index]));
                if let Some(role) = stated.map(doubted).or(is_unclear.then_some(Role::Unclear)) {
                    let may_number_a_heading = !explicit && !is_unclear;
                    parts.push(Part::Claim { role, value, may_number_a_heading });
                }
                (phrase, expects_number, explicit) = (None, false, false);
            }
            TokenKind::BadNumber(_) => (phrase, expects_number) = (None, false),
            _ => {}
        }
    }
    if let Some(role) = phrase.filter(|_| parts.is_empty() && expects_number).map(doubted) {
        // `ans32` is a claim, but `output2` is a heading.
        let ending = tokens.last().and_then(number_ending);
        parts.push(match ending.filter(|&value| value > 4 && value.is_power_of_two()) {
            Some(value) => Part::Claim { role, value, may_number_a_heading: true },
            None => Part::Heading(role),
        });
    }
    parts
}

/// Whether these tokens end in a label that is lost, or neither English nor known.
fn is_foreign_label(tokens: &[Token<'_>]) -> bool {
    let [label @ .., sign] = tokens else { return false };
    let is_known =
        |last: &Token<'_>| (last.text.is_ascii() && last.text != "?") || is_keyword(last);
    sign.is_any_of(":") && !label.last().is_some_and(is_known)
}

/// The first 4 of `it should be 4 4 0 0` is a cell, and no answer.
fn continues_as_a_row(after_number: &[Token<'_>]) -> bool {
    let cells = after_number.iter().filter(|token| !token.is_any_of(",")).take(2);
    cells.filter(|token| token.is_numeric()).count() == 2
}

fn numbers_a_heading(before: &[Token<'_>], after: &[Token<'_>]) -> bool {
    // `the answer is 32:` may lead up to a board, so a colon counts only straight after a keyword.
    let after_keyword = before.last().is_some_and(|last| role_of(last).is_some());
    before.last().is_some_and(|last| last.is_any_of("#"))
        || (after_keyword && after.first().is_some_and(|next| next.is_any_of(":")))
}

/// The role in `32 (correct)` or `16 (my output)`.
fn role_in_parentheses(after_number: &[Token<'_>]) -> Option<Role> {
    let (open, rest) = after_number.split_first()?;
    let length = rest.iter().take_while(|token| token.kind == TokenKind::Word).count();
    let enclosed = open.is_any_of("(") && rest.get(length)?.is_any_of(")");
    rest[..length].iter().filter(|_| enclosed).filter_map(role_of).max()
}
