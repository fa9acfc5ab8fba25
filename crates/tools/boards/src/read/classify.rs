//! Says of one line whether it is numbers, a label or prose.

use std::mem::take;

use maxtile_core::{MAX_SIDE, Tile};

use super::error::ReadError;
use super::label;
use super::lex::{Token, TokenKind};
use super::part::{MAX_NUMBERS, Part, empty_cell, is_whole_board, too_many_numbers};
use super::vocabulary::role_of;

/// Marks that may stand between the cells of a row, or around them.
pub(crate) const SEPARATORS: &str = ",;|/\"'`";

pub(crate) fn classify(tokens: &[Token<'_>]) -> Result<Vec<Part>, ReadError> {
    if matches!(tokens, [a, b, c, ..] if ["`", "~"].contains(&a.text) && a.text == b.text && b.text == c.text)
        && !tokens.iter().any(Token::is_numeric)
    {
        return Ok(vec![Part::Edge]);
    } else if !tokens.iter().any(|token| token.is_numeric() || token.kind == TokenKind::Word) {
        return Ok(Vec::new());
    } else if shows_a_move(tokens) || spells_moves(tokens) {
        return Ok(vec![prose(tokens)]);
    }
    let after_name =
        tokens.iter().rposition(|token| token.is_any_of(":=")).map(|sign| &tokens[sign + 1..]);
    // `Case 1: 2 4 4 8 8` holds a board, but `Date: 2020 11 30` does not.
    let named = after_name.filter(|rest| resembles_a_row(rest));
    for candidate in [Some(tokens), named].into_iter().flatten() {
        if let Some((cells, remark)) = split_off_remark(candidate) {
            let is_claim = |part: &Part| matches!(part, Part::Claim { .. }) && !part.is_prose();
            let claims = label::read(remark).into_iter().filter(is_claim);
            return Ok(rows(cells)?.into_iter().chain(claims).collect());
        }
    }
    if let Some(culprit) = damage(tokens) {
        return Err(ReadError::not_a_cell(culprit));
    }
    let labels = label::read(tokens);
    let prose = labels.iter().all(Part::is_prose).then(|| prose(tokens));
    Ok(prose.into_iter().chain(labels).collect())
}

pub(crate) fn prose(tokens: &[Token<'_>]) -> Part {
    Part::Prose(ReadError::not_a_cell(first_non_cell(tokens).unwrap_or(&tokens[0])))
}

fn first_non_cell<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    tokens.iter().find(|token| token.number().is_none() && !token.is_any_of(SEPARATORS))
}

fn numbers(tokens: &[Token<'_>]) -> Vec<u64> {
    tokens.iter().filter_map(Token::number).collect()
}

fn count_numeric(tokens: &[Token<'_>]) -> usize {
    tokens.iter().filter(|token| token.is_numeric()).count()
}

fn are_tiles(values: &[u64]) -> bool {
    values.iter().all(|&value| Tile::new(value).is_ok())
}

/// Whether there are several numbers, all tiles, except that the first may be a side.
fn resembles_a_row(tokens: &[Token<'_>]) -> bool {
    matches!(&numbers(tokens)[..], [first, rest @ ..] if !rest.is_empty()
        && are_tiles(rest) && (*first <= MAX_SIDE as u64 || are_tiles(&[*first])))
}

/// The numbers that start a line and the rest of it, if the rest is no more than a remark.
fn split_off_remark<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(&'t [Token<'a>], &'t [Token<'a>])> {
    let (cells, remark) = tokens.split_at(runs(tokens).next()?.len());
    // `2048 (Easy)` is a title, and `1)` and `32 (wrong)` are labels.
    let is_row = resembles_a_row(cells);
    let closes_a_string =
        cells.iter().rev().take_while(|token| !token.is_numeric()).any(Token::is_quote);
    let is_remark = match remark.first() {
        None => true,
        Some(Token {
            kind: TokenKind::CommentMark | TokenKind::Arrow | TokenKind::Mark('#'),
            ..
        }) => true,
        Some(first) if first.is_any_of("*\\+") => !remark.iter().any(Token::is_numeric),
        // As in `"...".split()`.
        Some(first) if first.is_any_of(".") => closes_a_string,
        Some(first) => {
            (is_row || closes_a_string) && (first.is_any_of("()") || role_of(first).is_some())
        }
    };
    (count_numeric(cells) > 0 && is_remark).then_some((cells, remark))
}

/// One row, or several where marks stand between groups of cells: `2 2 / 4 4`, or `2 2, 4 4`.
fn rows(cells: &[Token<'_>]) -> Result<Vec<Part>, ReadError> {
    let groups = |marks: &'static str| {
        cells.split(move |token| token.is_any_of(marks)).filter(|group| count_numeric(group) > 0)
    };
    let is_row = |group: &[Token<'_>]| -> bool { count_numeric(group) >= 2 };
    if groups(",").all(is_row) && groups(",").count() > 1 {
        groups(",").map(row).collect()
    } else if groups("/;").any(is_row) {
        groups("/;").map(row).collect()
    } else {
        Ok(vec![row(cells)?])
    }
}

fn row(cells: &[Token<'_>]) -> Result<Part, ReadError> {
    let (mut values, mut commas, mut empty_cells_before) = (Vec::new(), 0, 0);
    for token @ &Token { line, .. } in cells {
        match token.kind {
            TokenKind::BadNumber(_) => return Err(ReadError::not_a_cell(token)),
            TokenKind::Number(_) if values.len() == MAX_NUMBERS => {
                return Err(too_many_numbers(line));
            }
            TokenKind::Number(_) if values.is_empty() => empty_cells_before = take(&mut commas),
            TokenKind::Number(_) if take(&mut commas) > 1 => return Err(empty_cell(line)),
            _ => commas += usize::from(token.is_any_of(",;|")),
        }
        values.extend(token.number());
    }
    Ok(Part::Numbers { values, bracketed: false, empty_cells_before })
}

/// The stretches of numbers and separators between the other tokens.
fn runs<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.split(|token| !token.is_numeric() && !token.is_any_of(SEPARATORS))
}

/// Single letters and the likes of `4O` are rather slips than words.
pub(crate) fn count_words(tokens: &[Token<'_>]) -> usize {
    let words = tokens.iter().filter(|token| token.kind == TokenKind::Word && token.text.len() > 1);
    words.filter(|word| !word.text.contains(|each: char| each.is_ascii_digit())).count()
}

/// A row before and after, as in `2 2 4 -> 4 4 0` or `[2, 2] becomes [4, 0]`.
fn shows_a_move(tokens: &[Token<'_>]) -> bool {
    let said =
        tokens.split(|mark| mark.kind == TokenKind::CommentMark || mark.is_any_of("#")).take(1);
    let joins = |token: &Token<'_>| token.kind == TokenKind::Arrow || count_words(&[*token]) > 0;
    let longest = |side| runs(side).map(count_numeric).max().filter(|&cells| cells > 0);
    let mut rows = said.flat_map(|said| said.split(joins)).filter_map(longest);
    matches!((rows.next(), rows.next()), (Some(before @ 2..), Some(after)) if before == after)
        && !tokens.iter().any(|token| token.is_any_of("\""))
}

/// Five moves or more as digits, which would pass for a small number: `00032`.
fn spells_moves(tokens: &[Token<'_>]) -> bool {
    matches!(tokens, [Token { text, .. }] if text.len() >= 5 && text.starts_with('0')
        && text.bytes().all(|digit| (b'0'..=b'4').contains(&digit)))
}

/// Whether words go on after a row in brackets, as in `so [2, 2, 4] has one pair`.
pub(crate) fn quotes_in_brackets(line: &[Token<'_>]) -> bool {
    let row = line.iter().skip_while(|token| !token.is_numeric());
    let next = row.skip_while(|end| !end.is_any_of("]})")).find(|mark| !mark.is_any_of("]})`*,"));
    let goes_on = next.is_some_and(|next| next.kind == TokenKind::Word && role_of(next).is_none());
    let is_data = line.iter().any(|token| token.is_any_of("=;\"'"));
    !is_data && (shows_a_move(line) || (goes_on && count_words(line) >= 2))
}

/// What spoils a line that is more like a row or a board than like prose. Skipping it could lose a board.
fn damage<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    let (values, words) = (numbers(tokens), count_words(tokens));
    let mostly_tiles = are_tiles(&values) && matches!((values.len(), words), (2.., 0) | (3.., 1));
    // A sentence may quote a row, but not a whole board.
    let too_long = |run: &[Token<'_>]| -> bool {
        let cells = numbers(run);
        let has_rows =
            run.split(|mark| mark.is_any_of("/;")).filter(|row| resembles_a_row(row)).count() > 1;
        let is_board = has_rows || (is_whole_board(&cells) && (words < 3 || !are_tiles(&cells)));
        cells.len() > MAX_SIDE || (cells.len() >= 4 && (words < 2 || is_board))
    };
    first_non_cell(tokens).filter(|_| mostly_tiles || runs(tokens).any(too_long))
}
