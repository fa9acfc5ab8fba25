//! What stands around a board in a post: sentences, programs, and labels that an encoding has spoiled.

use crate::{assert_all_read_as, assert_refusals};

#[test]
fn a_sentence_may_quote_a_row() {
    for sentence in [
        "참고로 4 4 8 8을 오른쪽으로 밀면 두 쌍이 따로 합쳐져요.",
        "4 4 8 8을 밀면 틀립니다",
        "Note that 2 2 2 2 must not merge twice.",
        "The row 2 2 4 8 0 has one pair.",
        "The row `2 2 2 2` has two pairs.",
        "The row \"2, 2, 2, 2\" has two pairs.",
        "The row [2, 2, 4, 4] becomes [4, 8, 0, 0].",
        "So `[2, 2, 4]` has one pair.",
        "Think of the row {2, 2, 4, 4}.",
        "[2, 2] becomes [4, 0]",
        "[2, 2, 2] -> [4, 2, 0]",
        "2 2 2 becomes 4 2 0",
        "2 2 2 2 -> 4 4 0 0",
        "예) 2 2 2 2 → 4 4 0 0",
        "2 2 2 2 => 4 4 0 0 (O), 8 0 0 0 (X)",
        "2 2 should be 4 0",
        "The row should be 4, 4, 0, 0 then.",
        "정답은 4 4 0 0 이 되어야 합니다",
        "Take this row: 4 4 8 8",
        "Take this row: 4 4 8 8\nIt turns into: 8 16 0 0",
        "4 4 8 8 (a row with two pairs)",
        "I try the directions 0 1 2 3 in turn.",
    ] {
        let posts =
            ["@답: 8\n\n#", "#\n@답: 8", "@#\n답: 8"].map(|post| post.replace('#', sentence));
        assert_all_read_as("@=8", &posts.each_ref().map(String::as_str));
    }
}

#[test]
fn a_sentence_hides_no_board_and_no_damage() {
    assert_all_read_as("@", &["the first row: 2 4\nthe second row: 8 0", "2 4 // was 4 2\n8 0"]);
    assert_all_read_as("@=8", &["2\n2 4\n8 0 => 8 (5 moves)"]);
    assert_refusals(&[
        ("@Then try 3 2 2 2 4 4 4 8 8 8 as well.", "line 4: `Then` is not a number"),
        ("@Then try 2 2 / 4 4 as well.", "line 4: `Then` is not a number"),
        ("2\n2 4\nthe row 8 0 0 0", "line 3: `the` is not a number"),
        ("@\nthe next board: 2 4 8\n2 4\n2 2", "line 6: row 2 has 2 cells"),
        ("first row: 2 4\nsecond row: 8 0\nthird row: 2 2", "line 3: the board above"),
    ]);
}

#[test]
fn a_fenced_program_is_passed_over() {
    for program in [
        "int dx[4] = {0, 0, 1, -1};",
        "dx = [0, 0, 1, -1]\ndy = [1, -1, 0, 0]\n\nans = 0\n\nprint(ans)",
        "int ans = 0;",
        "int seen[20][20] = {{0}};\n\nint turn[2][2] = {{0, 1}, {1, 0}};",
        "int ways[4][2] = {\n  {0, 1},\n  {0, -1},\n};\n\nint main() {\n  // 0 1 2 3\n}",
        "N = 20\nboard = [[0] * N for _ in range(N)]",
    ] {
        let posts =
            ["@8\n```cpp\n#\n```", "```\n#\n```\n@8", "~~~\n@~~~\noutput\n```\n8\n```\n~~~\n#"];
        for post in posts.map(|post| post.replace('@', crate::ROWS).replace('#', program)) {
            assert_all_read_as(
                "@=8",
                &[&post, &post.replace('\n', "\r\n"), &post.replace('\n', "\r")],
            );
        }
    }
}

#[test]
fn a_board_in_a_fenced_program_is_read() {
    assert_all_read_as(
        "@=8",
        &[
            "```cpp\nint dx[] = {0, -1}, ans = 0;\n\n/*\n@\n=> 8\n*/\n```",
            "```python\ndx = [0, -1]\n\na = [[2, 4], [8, 0]]\nassert solve(a) == 8 # expected 8\n```",
        ],
    );
    assert_refusals(&[
        ("```\na = [[2, 4], [8, 6]]\n```", "line 2: tile 6"),
        ("@```\nf();\n\n2\n2 4\n8 6\n```", "line 9: tile 6"),
        ("@```cpp\nN = 2\n2 4\n8 6\n```", "line 7: tile 6"),
    ]);
}

#[test]
fn a_garbled_label_makes_no_claim_of_a_wrong_output() {
    for label in ["��", "??", "?", "Á¤´ä", "ì •ë‹µ", "占쏙옙", "?뺣떟"] {
        let posts = [
            "@# : 16\noutput: 8",
            "@output: 8\n# 16",
            "@#: 16, output: 8",
            "@#\n16\noutput\n8",
            "@#\n```\n8\n```",
            "@#\n16\n#\n8",
            "@# output: 8",
            "@# output\n8",
            "#: 16\noutput: 8\n@",
        ];
        assert_all_read_as(
            "@",
            &posts.map(|post| post.replace('#', label)).each_ref().map(String::as_str),
        );
        let posts = ["@# : 16\nanswer: 8", "@# : 8\noutput: 8", "# 1\n@output: 8", "1\n#: 1\n@8"];
        assert_all_read_as(
            "@=8",
            &posts.map(|post| post.replace('#', label)).each_ref().map(String::as_str),
        );
    }
    assert_all_read_as("@", &["@ : 16\noutput: 8", "@正解: 16\noutput: 8", "@16 (��)\noutput: 8"]);
    assert_all_read_as("@=8", &["@seed: 16\noutput: 8", "@输出\n8"]);
    assert_all_read_as("@+@=8", &["@��: 16\noutput: 8\n@output: 8"]);
}
