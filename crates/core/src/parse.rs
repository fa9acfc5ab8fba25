//! `FromStr` for the vocabulary: each type reads what it prints. Pasted text is `maxtile-boards`' job.

use std::fmt;
use std::str::FromStr;

use crate::{Board, BoardError, Depth, Direction, Tile};

/// Why some text is not a tile, a board, a direction or a depth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// A word stands where a number should.
    Number(String),
    /// The side that the text gives is not its number of rows.
    Rows {
        /// The side given.
        side: u64,
        /// The rows that follow it.
        rows: usize,
    },
    /// The numbers are not a tile or a board.
    Board(BoardError),
    /// The text names no direction.
    Direction,
    /// The text is no number of moves.
    Depth,
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ParseError::Number(word) => {
                write!(formatter, "`{word}` is not a tile; expected 0, 1, 2, 4, 8, ...")
            }
            ParseError::Rows { side, rows } => {
                write!(formatter, "the side is given as {side}, but the number of rows is {rows}")
            }
            ParseError::Board(error) => error.fmt(formatter),
            ParseError::Direction => {
                formatter.write_str("expected left, right, up or down, or L, R, U or D")
            }
            ParseError::Depth => formatter.write_str("expected 0 to 255, or `unlimited`"),
        }
    }
}

impl std::error::Error for ParseError {}

impl From<BoardError> for ParseError {
    fn from(error: BoardError) -> ParseError {
        ParseError::Board(error)
    }
}

fn number(word: &str) -> Result<u64, ParseError> {
    word.parse().map_err(|_| ParseError::Number(word.to_owned()))
}

impl FromStr for Tile {
    type Err = ParseError;

    /// A value that [`Tile::new`] accepts.
    fn from_str(text: &str) -> Result<Tile, ParseError> {
        Ok(Tile::new(number(text)?)?)
    }
}

impl FromStr for Board {
    type Err = ParseError;

    /// Rows that end at a line break or a slash, as in `2 2 / 4 8`. The side may come first.
    fn from_str(text: &str) -> Result<Board, ParseError> {
        let lines = text.split(['\n', '/']).filter(|line| !line.trim().is_empty());
        let lines: Vec<Vec<u64>> = lines
            .map(|line| line.split_whitespace().map(number).collect())
            .collect::<Result<_, _>>()?;
        match &lines[..] {
            [first, rows @ ..] if first.len() == 1 && !rows.is_empty() => {
                if first[0] != rows.len() as u64 {
                    return Err(ParseError::Rows { side: first[0], rows: rows.len() });
                }
                Ok(Board::from_rows(rows)?)
            }
            rows => Ok(Board::from_rows(rows)?),
        }
    }
}

impl FromStr for Direction {
    type Err = ParseError;

    /// A name or its letter, in either case.
    fn from_str(text: &str) -> Result<Direction, ParseError> {
        let is_named = |direction: &Direction| -> bool {
            let name = direction.name();
            text.eq_ignore_ascii_case(name) || text.eq_ignore_ascii_case(&name[..1])
        };
        Direction::ALL.into_iter().find(is_named).ok_or(ParseError::Direction)
    }
}

impl FromStr for Depth {
    type Err = ParseError;

    /// 0 to 255, or `unlimited`.
    fn from_str(text: &str) -> Result<Depth, ParseError> {
        match text {
            "unlimited" => Ok(Depth::Unlimited),
            _ => text.parse().map(Depth::Moves).map_err(|_| ParseError::Depth),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_type_reads_what_it_prints() {
        for rows in [vec![vec![2]], vec![vec![2, 0], vec![16, 1]]] {
            let board = Board::from_rows(&rows).unwrap();
            assert_eq!(board.to_string().parse(), Ok(board));
        }
        assert_eq!("2 0 / 4 8".parse::<Board>().unwrap().to_rows(), [[2, 0], [4, 8]]);
        assert_eq!("1024".parse::<Tile>().unwrap().value(), 1024);
        for direction in Direction::ALL {
            assert_eq!(direction.to_string().parse(), Ok(direction));
            assert_eq!(direction.letter().to_string().parse(), Ok(direction));
        }
        for depth in [Depth::Moves(255), Depth::Unlimited] {
            assert_eq!(depth.to_string().parse(), Ok(depth));
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        let refusal = |text: &str| text.parse::<Board>().unwrap_err();
        assert_eq!(refusal("3 / 2 2 / 4 8"), ParseError::Rows { side: 3, rows: 2 });
        assert_eq!(refusal("2 x / 4 8"), ParseError::Number("x".into()));
        assert_eq!(refusal("2 6 / 4 8"), BoardError::NotPowerOfTwo(6).into());
        assert_eq!(refusal(""), BoardError::Side(0).into());
        assert_eq!("256".parse::<Depth>(), Err(ParseError::Depth));
        assert_eq!("le".parse::<Direction>(), Err(ParseError::Direction));
    }
}
