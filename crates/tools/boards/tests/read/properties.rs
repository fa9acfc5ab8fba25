//! Boards printed in a random form read back as they were, and damage never makes other boards.

use maxtile_core::{Board, Tile};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
struct Form {
    side_line: bool,
    /// Around the board, and around each row.
    brackets: [&'static str; 4],
    separator: &'static str,
    comment: &'static str,
    line_end: &'static str,
    title: &'static str,
    claim: Option<&'static str>,
}

fn forms() -> impl Strategy<Value = Form> {
    let brackets = select(vec![
        ["", "", "", ""],
        ["", "", "", ""],
        ["", "", "[", "]"],
        ["b = [", "]", "[", "],"],
        ["int[][] b = {", "};", "{", "},"],
    ]);
    (
        any::<bool>(),
        brackets,
        select(vec![" ", "   ", "\t", ",", ", ", "\u{a0}"]),
        select(vec!["", "", "// ", "# ", " * ", "> "]),
        select(vec!["\n", "\r\n", "\r", " \n"]),
        select(vec!["", "Case 7", "반례", "예제 입력 1", "input"]),
        prop::option::of(select(vec!["", "=> ", "answer: ", "정답 : ", "expected "])),
    )
        .prop_map(|(side_line, brackets, separator, comment, line_end, title, claim)| Form {
            side_line,
            brackets,
            separator,
            comment,
            line_end,
            title,
            claim,
        })
}

fn boards(smallest_side: usize) -> impl Strategy<Value = Vec<Board>> {
    let ranks = prop::collection::vec(prop_oneof![Just(0), 2..=4u8, 2..=31u8], 400);
    let board = (prop_oneof![3 => smallest_side..=4, 1 => 5..=20usize], ranks);
    prop::collection::vec(
        board.prop_map(|(side, ranks)| {
            Board::from_fn(side, |row, column| Tile::from_rank(ranks[20 * row + column]))
        }),
        1..4,
    )
}

type Rows = Vec<Vec<String>>;

fn cells(board: &Board) -> Rows {
    board.rows().map(|row| row.iter().map(Tile::to_string).collect()).collect()
}

fn claim(board: &Board) -> u64 {
    board.largest().value().max(32)
}

fn print(form: &Form, boards: &[(&Board, Rows)]) -> String {
    let [open, close, open_row, close_row] = form.brackets;
    let mut lines = Vec::new();
    for (board, rows) in boards {
        lines.push(form.title.to_owned());
        // `[2]` could be anything, so a 1×1 board has a side line and no brackets.
        if board.side() == 1 && open.is_empty() {
            lines.extend(["1".to_owned(), rows.concat().join(" ")]);
        } else {
            lines.extend((form.side_line && open.is_empty()).then(|| board.side().to_string()));
            lines.extend((!open.is_empty()).then(|| open.to_owned()));
            lines.extend(
                rows.iter().map(|row| format!("{open_row}{}{close_row}", row.join(form.separator))),
            );
            lines.extend((!close.is_empty()).then(|| close.to_owned()));
        }
        lines.extend(form.claim.map(|label| format!("{label}{}", claim(board))));
    }
    lines.iter().map(|line| format!("{}{line}{}", form.comment, form.line_end)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_form_reads_back(form in forms(), boards in boards(1)) {
        let text = print(&form, &boards.iter().map(|board| (board, cells(board))).collect::<Vec<_>>());
        let cases = match maxtile_boards::read::parse(text.as_bytes()) {
            Err(error) if form.brackets[0].is_empty() && error.to_string().contains("could be one board or") => return Ok(()),
            result => result.map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?,
        };
        let expected: Vec<_> = boards.iter().map(|board| (board.clone(), form.claim.map(|_| claim(board)))).collect();
        prop_assert_eq!(cases.iter().map(|case| (case.board, case.claimed)).collect::<Vec<_>>(), expected, "{}", text);
    }

    #[test]
    fn damage_gives_an_error_or_the_same_boards(form in forms(), boards in boards(2), place in any::<[Index; 3]>(), damage in 0..5, garbage in select(vec!["x", "-2", "6", "2.5", "4O", "?", "없음", "99999999999"])) {
        let mut printed: Vec<_> = boards.iter().map(|board| (board, cells(board))).collect();
        let rows = &mut place[0].get_mut(&mut printed).1;
        let (row, column) = (place[1].index(rows.len()), place[2].index(rows.len()));
        match damage {
            0 => drop(rows.remove(row)),
            1 => rows.insert(row, rows[row].clone()),
            2 => drop(rows[row].remove(column)),
            3 => rows[row].insert(column, "2".to_owned()),
            _ => rows[row][column] = garbage.to_owned(),
        }
        let text = print(&form, &printed);
        if let Ok(cases) = maxtile_boards::read::parse(text.as_bytes()) {
            prop_assert_eq!(&cases.iter().map(|case| case.board).collect::<Vec<_>>(), &boards, "{}", text);
        }
    }
}
