//! Answers, and the numbers that only look like them.

use maxtile_boards::read::read_answers;

use crate::{assert_all_read_as, assert_refusals};

#[test]
fn claims() {
    assert_all_read_as(
        "@=8",
        &[
            "@8",
            "@=> 8",
            "@→8",
            "@= 8",
            "@ans 8",
            "@//ans8",
            "@AC: 8\nWA: 4",
            "@Case #1: 8",
            "@Test case 1: 8",
            "@#1 8",
            "@answer (5 moves): 8",
            "@The answer for 5 moves is 8",
            "@정답은 4가 아니라 8입니다",
            "@답: 4 아님\n8",
            "@정답: 8 오답 아님",
            "@answer 5 moves: 8",
            "@예제 출력 1\n```\n8\n```",
            "@예제 출력 3\n8",
            "@# 8",
            "assert solve([[2,4],[8,0]]) == 8",
            "@The answer is 8.",
            "@정답은 8입니다",
            "@정답8",
            "@expected_output: 8",
            "@Output\n```\n8\n```",
            "@예제 출력 1 복사\n8",
            "@Output #1\n8",
            "@Output 1: 8",
            "@output1\n8",
            "@8 (correct)\n4 (my output)",
            "@output: 4\nexpected: 8",
            "@expected 8 but got 4",
            "@my code is wrong, the answer is 8",
            "@answer: 8\nans: 8",
            "The answer is 8:\n@",
            "2\n2 4\n8 0 => 8",
            "2\n2 4\n8 0 정답 8",
            "2\n2 4\n8 0 // ans: 8",
            "answer: 8\n@=> 8",
            "@answer: -1\n8",
            "{\"input\": \"2\\n2 4\\n8 0\", \"output\": \"8\"}",
        ],
    );
    assert_all_read_as(
        "@",
        &[
            "@오답: 4",
            "@my output\n4",
            "@# wrong\n4",
            "@wrong answer 4",
            "@the answer to 2048",
            "@answer, 4 or so",
            "@answer: -1 4",
            "@answer: 2^3",
            "@output4",
            "@output12",
            "@Case 1 8 or so",
            "@note 1: 8",
            "@Case of 1: 8",
        ],
    );
    assert_all_read_as("@=100", &["@100"]);
    assert_all_read_as(
        "@=8+@=16",
        &[
            "2\n@@output\n8\n16",
            "2\n@@\n#1 8\n#2 16",
            "@#1 8\n@#2 16",
            "@@Case #2: 16\nCase #1: 8",
            "@ans 8\n@Case #2: 16",
            "@@my output\n4\n4\nexpected\n8\n16",
        ],
    );
    assert_all_read_as("@+[[1,8],[2,16]]", &["@\n# 1 8\n# 2 16"]);
    assert_all_read_as("@=1+@", &["@output 1\n@", "@answer: 1\n@"]);
    assert_all_read_as("@+@=8", &["@@answer 8", "@@Output 2\n8"]);
    assert_all_read_as("@=8+@=8", &["@8\n@8", "2 4\n8 0\n8\n2 4\n8 0\n8"]);
    assert_all_read_as("@=32+[[4]]", &["@answer 32\n1\n4"]);
}

#[test]
fn moves_written_as_digits_are_no_claim() {
    assert_all_read_as(
        "@",
        &["@20312", "@# 좌상우하좌\n# 20312", "@00032", "@00000", "@the moves\n203", "@20240131"],
    );
    assert_all_read_as("@=8", &["@8\n20312", "@14232\n8", "@01230\nanswer: 8"]);
    assert_all_read_as("@+@", &["@20312\n@"]);
    assert_all_read_as("@=20312", &["@answer: 20312", "@output\n20312"]);
    assert_all_read_as("@=1024", &["@1024", "@the moves make\n1024"]);
}

#[test]
fn an_answer_file_holds_only_numbers() {
    assert_eq!(read_answers(&b"\xef\xbb\xbf16\r\n\r\n32"[..]), Ok(vec![16, 32]));
    assert_eq!(read_answers(&b"16\nx"[..]).unwrap_err().line(), Some(2));
}

#[test]
fn prose_that_only_resembles_a_board_or_a_claim() {
    assert_all_read_as(
        "@",
        &[
            "@see (2, 4) above",
            "@ab 2 4",
            "size of 3\n2 4\n8 0",
            "main() { // board = [[2,4],[8,0]]",
        ],
    );
    assert_all_read_as(
        "@=8",
        &["@ans 8 (wrong, sorry)", "@answer1 8", "@ans 8\n16", "@my code fails\n8"],
    );
    assert_all_read_as("@=1", &["@answer: 1\n8"]);
    assert_refusals(&[
        ("@x 2 4", "line 4: `x` is not a number"),
        ("@2 4x 8", "line 4: `4x` is not a number"),
        ("2\n2 4 x\n8 0", "line 2: `x` is not a number"),
        ("2\n2 4 + 4\n8 0", "line 2: `+` is not a number"),
        ("2\n2 4.\n8 0", "line 2: `.` is not a number"),
        ("2\ninput x\n2 4\n8 0", "line 2: `input` is not a number"),
    ]);
}

#[test]
fn a_lone_number_is_what_its_neighbours_make_it() {
    assert_all_read_as("[[2]]+@", &["1\n2\n\n2 4\n8 0"]);
    assert_all_read_as("[[2]]=32", &["1\n2\n32"]);
    assert_all_read_as("[[1]]=1", &["x\n1\n1\n1"]);
    assert_all_read_as("[[1]]+[[2]]", &["x\n1\n1\n1\n2"]);
    assert_all_read_as("[[1]]+@", &["x\n1\n1\n@"]);
    assert_all_read_as("@+[[1]]=32", &["@1\n1\n32"]);
    assert_all_read_as("@+[[16]]", &["@output\n1\n16"]);
    assert_all_read_as("@+@", &["@output\n@"]);
    assert_all_read_as("@+@=8", &["@@Output 1\n8"]);
    assert_all_read_as("@=8+@=16", &["answer: 8\n@@answer: 16"]);
    assert_refusals(&[
        ("output\n32\n@", "line 2: this reads as a count"),
        ("@output\n3\n2 4\n8 0", "line 6: row 1 has 2 cells"),
    ]);
}
