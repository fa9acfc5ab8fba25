//! Damage and limits, and what the messages say.

use std::io::{Read, repeat};

use maxtile_boards::read::{parse, read};

use crate::{assert_refusals, reading};

#[test]
fn damaged_boards() {
    assert_refusals(&[
        ("", "the input holds no board"),
        ("just words", "the input holds no board"),
        ("0\n", "line 1: side 0 is outside"),
        ("\r\n21\r\n2 2", "line 2: side 21 is outside"),
        ("3\n2 2 2\n", "the input ends after 1 of 3 rows"),
        ("2\n2 4\n8", "line 3: row 2 has 1 cell"),
        ("2\n2 4\n8\n8", "line 3: row 2 has 1 cell"),
        ("3\n2 2\n2 4 4 4\n8 8 8", "line 2: row 1 has 2 cells"),
        ("4 2 2 2 2\n2 2 2 2\n2 2 2 2\n2 2 2 2", "line 2: row 2 has 4 cells"),
        ("2\n2 4 8 0 2\n2 4 8 0", "line 3: the board above"),
        ("N = 3\n2 4\n8 0", "line 2: line 1 gives the side as 3, but this row has 2 cells"),
        ("n = 3, board = [[2,4],[8,0]]", "line 1: line 1 gives the side as 3"),
        (
            "{\"n\": 3,\n\"moves\": 5,\n\"board\": [[2,4],[8,0]]}",
            "line 3: line 1 gives the side as 3",
        ),
        ("@Case #2: 8", "line 4: this reads as the answer for board 2"),
        ("@Case #0: 8", "line 4: this reads as the answer for board 0"),
        ("@@@output\n8\n16", "line 12: this claims 16 and line 11 claims 8"),
        ("@3\n2 4\n8 0", "line 5: row 1 has 2 cells"),
        (
            &format!("{}2 0 0 0 0", "0 0 0 0 0\n".repeat(5)),
            "line 6: the board above already has its 5 rows",
        ),
        ("@2 2", "line 4: the board above already has its 2 rows"),
        ("2 4\n\n8 0\n\n2 4\n\n8 0", "line 5: the board above"),
        ("2\n2 4\n```\n8 0", "line 3: the board on line 1 ends after 1 of 2 rows"),
        ("2\n2 6\n8 0", "line 2: tile 6 is not a power of two"),
        ("2\n2 −4\n8 0", "line 2: tile −4 is negative"),
        ("2\n2 4\n--8 0", "line 3: tile -8 is negative"),
        ("2\n2 4.5\n8 0", "line 2: tile 4.5 is not a whole number"),
        ("2\n2 4.000\n8 0", "line 2: tile 4.000 is not a whole number"),
        ("1\n2147483648", "line 2: tile 2147483648 is too large"),
        ("1\n18446744073709551618", "line 2: tile 18446744073709551618 is too large"),
        ("2\n2 4x\n8 0", "line 2: `4x` is not a number"),
        ("2\n2 4\nsome words\n8 0", "line 3: `some` is not a number"),
        ("2\n2,,4\n8,0", "line 2: a cell is left empty"),
        (",2,4\n8,0,\n", "line 2: a cell is left empty"),
        ("@\n2 .. 4\n. 8 2\n2 2 .", "line 5: `.` is not a number"),
        ("2 .\n. 4\n. .", "line 3: the board above already has"),
        ("It fails on 2 . / . 4 for me", "line 1: `It` is not a number"),
        ("@try 2 2 4 8 0 next", "line 4: `try` is not a number"),
        ("@2", "line 4: 2 stands alone"),
        ("@12", "line 4: 12 stands alone"),
        ("@@16", "line 7: 16 stands alone"),
        ("@32\n64", "line 5: 64 stands alone"),
        ("@ans 8\nans 16", "line 5: this claims 16 and line 4 claims 8"),
        ("3\n@@", "line 1: this reads as a count of 3 boards, but the input holds 2"),
        ("[[2,4],\n[8,0", "line 1: the input ends inside this array"),
        ("[[2,4],\n[8,x]]", "line 2: `x` is not a number"),
        ("[[2,4],\n[]]", "line 2: row 2 has 0 cells"),
        ("@[[null, 4], [null, 0]]", "line 4: `null` is not a number"),
        ("[[\"n/a\", 4], [8, 0]]", "line 1: `n` is not a number"),
        ("NaN,2,4,8\n2,2,2,2", "line 1: `NaN` is not a number"),
        ("[[[2]],[[]]]", "line 1: side 0"),
        ("[[2,4]]", "line 1: the board on line 1 ends after 1 of 2 rows"),
        (&"2 2 4 8 0\n".repeat(5), "line 1: these 5 lines could be one board or 5"),
    ]);
}

#[test]
fn limits() {
    let nested = |depth: usize| format!("{}2{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(reading(nested(16)), "[[2]]");
    assert_refusals(&[
        (&nested(17), "line 1: brackets nest more than 16 deep"),
        (&"[".repeat(5000), "line 1: brackets nest more than 16 deep"),
        (&format!("[[2],{}", "[".repeat(16)), "line 1: brackets nest more than 16 deep"),
        (&"4 ".repeat(402), "line 1: more than 401 numbers"),
        (&format!("[[{}]]", "4,".repeat(402)), "line 1: more than 401 numbers"),
        (&"4 ".repeat(21), "line 1: side 21 is outside 1 to 20 (there is no side line"),
        (&"a ".repeat(10_001), "line 1: this line has more than 10000"),
    ]);
    assert_eq!(parse(format!("Case: 20 {}", "2 ".repeat(400)).as_bytes()).unwrap().iter().len(), 1);
}

#[test]
fn input_may_reach_the_limit_but_not_pass_it() {
    let zeros = |count| read(repeat(0).take(count)).unwrap_err().to_string();
    assert!(zeros(256 << 20).starts_with("line 1: these bytes are not text"));
    assert_eq!(zeros(u64::MAX), "the input is larger than the limit of 256 MiB");
}

#[test]
fn a_message_quotes_its_line_safely_and_points_at_the_fault() {
    let message = |text: &str| parse(text.as_bytes()).unwrap_err().to_string();
    assert!(message("2\n입력: 2 4\n8 0\n정답: 8\n답 16").ends_with("\n  | 답 16\n  |    ^^"));
    assert!(message("2\n2 4\n8 빈칸").ends_with("\n  | 8 빈칸\n  |   ^^^^"));
    assert!(
        message("2\n2\t\u{1b}[2J\u{202e}\n8 0")
            .ends_with("\n  | 2 \\u{1b}[2J\\u{202e}\n  |   ^^^^^^")
    );
    assert!(message("2\n2 4 8\n8 0").ends_with("the side is 2\n  | 2 4 8"));
    let long = message(&format!("20\n{}6 {}", "1024 ".repeat(19), ""));
    assert!(
        long.contains("\n  | ... 1024 ") && long.ends_with(&format!("| {}^", " ".repeat(64))),
        "{long}"
    );
    assert!(message(&format!("1\n{}", "x".repeat(999))).len() < 400);
}
