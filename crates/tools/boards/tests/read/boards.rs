//! The ways that a board is written.

use maxtile_boards::read::read;

use crate::{BOARD, assert_all_read_as, assert_refusals, reading};

#[test]
fn spacing_and_line_ends() {
    assert_all_read_as(
        "@",
        &[
            "@",
            "2\r2 4\r8 0",
            "2\r\n2\t4\r\n8\t0\r\n\u{1a}",
            "\n 2 \n\n  2   4\n\n8 0\n\n",
            "2 2 4 8 0",
            "2\n2 4 8 0",
            "2\n2 4 \\\n8 0 \\",
            "2\n2\n4\n8\n0",
            "2\u{2028}2\u{a0}4\u{85}8\u{3000}\u{200b}0",
            "2<br>2&nbsp;4<br/>8\u{3164}0",
            "２\n２ ４\n８ ０",
            "2 / 2 4 / 8 0",
            "2 4; 8 0",
            "2 4, 8 0",
            "2, 2 4, 8 0",
            "<p>2</p><p>2 4</p><p>8 0</p>",
            "<pre>2 4\n8 0</pre>",
            "2\n02 4.0\n8.00 0",
            "2\\r\\n2\\t4\\n8 0",
        ],
    );
    assert_all_read_as(
        "@+@",
        &["@@", "2 2 4 8 0 2 2 4 8 0", "2 2 4 8 0\n2 2 4 8 0", "2\n2 4 8 0\n2\n2 4 8 0"],
    );
    assert_all_read_as(
        "[[2,2,2],[4,4,4],[8,8,8]]",
        &["3 2 2 2\n4 4 4\n8 8 8", "3\n2 2 2 4 4 4\n8 8 8", "3\n2 2\n2 4\n4 4\n8 8\n8"],
    );
    assert_all_read_as(
        "[[16]]",
        &[
            "1\n1\u{200b}6",
            "N = 1\n16",
            "1\n1\n16",
            "[[16]]",
            "[List[16]]",
            "# 1\n# 16\n",
            "Board\n1\n16",
        ],
    );
}

#[test]
fn spreadsheets_and_tables() {
    assert_all_read_as(
        "@",
        &[
            "2,\n2,4\n8,0\n,\n",
            "sep=;\n2;\n2;4\n8;0",
            "\"2\"\n\"2\",\"4\"\n“8”,“0”",
            "| 2 | 4 |\n|---|---|\n| 8 | 0 |",
            ",2,4\n,8,0",
            "┌───┬───┐\n│ 2 │ 4 │\n│ 8 │ 0 │",
            "2、4\n8、0",
            "2\n,2,4\n8,0",
        ],
    );
    assert_all_read_as(
        "[[1024,2],[128,1048576]]=2048",
        &["2\n1,024 2\n128 \"1,048,576\"\n답: 2,048", "1024,2\n128,1048576\n=> 2048"],
    );
    assert_all_read_as("[[2,128],[0,256]]", &["2,128\n0,256"]);
}

#[test]
fn comments_titles_and_fences() {
    assert_all_read_as(
        "@",
        &[
            "// 2\n// 2 4\n// 8 0",
            "#2\n#2 4\n#8 0",
            "/* 2\n * 2 4\n * 8 0 */",
            "> 2\n> 2 4\n> 8 0",
            "-- 2\n-- 2 4\n-- 8 0",
            "\"\"\"\n@\"\"\"",
            "2 // side\n2 4 # top\n8 0 (bottom)",
            "**2**\n2 4\n8 0",
            "[12100] 2048 (Easy)\n@",
            "12100 2048 (Easy)\n@",
            "백준 12100번 반례\n@",
            "Date: 2024-01-02\n@",
            "Date: 2020 11 30\n@",
            "#1\n@",
            "1.\n@",
            "(1)\n@",
            "1)\n@",
            "```text\n@```",
            "2\n~~~\n2 4\n8 0\n~~~",
            "N = 2\n2 4\n8 0",
            "입력: 2\n2 4\n8 0",
            "2\nboard:\n2 4\n8 0",
            "2\ngrid\n2 4\n8 0",
            "N = 20\n@",
            "int n = 0;\n2 4\n8 0",
            "2×2\n2 4\n8 0",
            "• 2 4\n• 8 0",
            "Case 1: @",
            "Test 2: 2 2 4 8 0",
            "`2\n2 4\n8 0`.split()",
            "echo \"2\n2 4\n8 0\" | ./a.out",
            "Wrong answer\n@",
            "output\n@",
            "Case 1: 2 2 4 8 0",
            "if (x) { dp[1] = 2; }\n@",
            "x 3 5\n@",
            "[[a, b]]\n@",
            "[{\"n\": x, 2}]\n@",
            "[[a] 2]\n@",
            "[a, 2]\n@",
            "@at move 2 a 4 is left",
            "solve(\"2\\n2 4\\n8 0\");",
            "s = \"2\\n\" +\n\"2 4\\n\" +\n\"8 0\\n\";",
        ],
    );
    assert_all_read_as(
        "@+@",
        &[
            "2\n@@",
            "2\n\nCase 1\n@Case 2\n@",
            "2\nCase\n2 2 4 8 0\n2 2 4 8 0",
            "#1\n@#2\n@",
            "2 4\n8 0\n\n2 4\n8 0",
            "2 4\n\n8 0\n\n\n2 4\n\n8 0",
            "2 4\n8 0\nand\n2 4\n8 0",
            "2\n\n2 4\n8 0\n\n2 4\n8 0",
        ],
    );
    assert_all_read_as("@", &["1\n@"]);
}

#[test]
fn arrays() {
    let rows_like_boards = format!("[{}]", ["[2,2,4,8,0]"; 5].join(","));
    assert_all_read_as(
        &rows_like_boards,
        &[&rows_like_boards, &format!("N = 5\n{}", "2 2 4 8 0\n".repeat(5))],
    );
    assert_all_read_as(
        "[[16]]+@",
        &[
            "{\"board\": [[16]], \"n\": 1}\n{\"board\": [[2,4],[8,0]], \"n\": 2}",
            "n=1, [[16]]\nn=2, [[2,4],[8,0]]",
        ],
    );
    assert_all_read_as(
        "@",
        &[
            "[[2,4],[8,0]]",
            "int a[2][2] = {{2, 4},\n {8, 0}};",
            "new int[][] {new int[] {2, 4}, new int[] {8, 0}}",
            "vec![vec![2, 4], vec![8, 0]]",
            "List.of(List.of(2, 4), List.of(8, 0))",
            "((2, 4), (8, 0))",
            "x = ((2, 4), (8, 0))",
            "(2, 4)\n(8, 0)",
            "[2, 4]\n[8, 0]",
            "a = [2, 4]\nb = [8, 0]",
            "np.array([[2 4]\n [8 0]])",
            "[2 4; 8 0]",
            "['2 4', '8 0']",
            "['2', '2 4', '8 0']",
            "array([[2., 4.],\n [8., 0.]])",
            "{{2L, 4L}, {8L, 0L}}",
            "solve(new int[][] {{2, 4}, {8, 0}})",
            "[[2, 4], List[8, 0]]",
            "grid = { // rows\n{2, 4},\n{8, 0}};",
            "{\n2, 4,\n8, 0\n}",
            "[\n [\n  2,\n  4\n ],\n [\n  8,\n  0\n ]\n]",
            "[[\"2\",\"4\"],[\"8\",\"0\"]]",
            "[[2, 4], # top\n // 16\n [8, /* 16 */ 0]]",
            "# [[2, 4],\n#  [8, 0]]",
            "// [[2, 4],\n//  [8, 0]]",
            "2\n[[2,4],[8,0]]",
            "{\"n\": 2, \"board\": [[2,4],[8,0]]}",
        ],
    );
    assert_all_read_as(
        "@+@",
        &["[[[2,4],[8,0]],[[2,4],[8,0]]]", "[[2,4],[8,0]] [[2,4],[8,0]]", "@[[2,4],[8,0]]"],
    );
    assert_all_read_as(
        "@=8+@=16",
        &[
            "[{\"board\": [[2,4],[8,0]], \"answer\": 8}, {\"board\": [[2,4],[8,0]], \"answer\": 16}]",
            "{\"answer\": 8, \"board\": [[2,4],[8,0]]}\n{\"answer\": 16, \"board\": [[2,4],[8,0]]}",
            "[([[2,4],[8,0]], 8), ([[2,4],[8,0]], 16)]",
        ],
    );
}

#[test]
fn encodings() {
    let text = "입력\r\n2\r\n2 4\r\n8 0\r\n정답 8";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{text}");
    let long = "가".repeat(5000) + "\n" + text;
    let saved = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16("\u{feff}2\n2 4\n8 0\n8", u16::to_le_bytes),
        encoding_rs::EUC_KR.encode(&long).0.into_owned(),
    ];
    for bytes in saved {
        assert_eq!(reading(bytes), format!("{BOARD}=8"));
    }
    for bytes in [&b"2\n2 4\n8\0 0"[..], b"\xef\xbb\xbf2\n2 4\n\xc1\xa4", b"2\n2 4\n\0"] {
        assert!(reading(bytes).starts_with("line 3: these bytes are not text"), "{bytes:?}");
    }
    for unmarked in [utf16(text, u16::to_le_bytes), utf16("2\n2 4\n8 0\n", u16::to_be_bytes)] {
        assert!(reading(unmarked).contains("UTF-16 without a byte-order mark"));
    }
    assert!(reading(b"2\n2 4\n8 \xff\xff").starts_with("line 3: "));
    assert_eq!(reading(b"caf\xe9 \n2\n2\xa04\n8 0\nanswer: 8"), format!("{BOARD}=8"));
}

#[test]
fn one_korean_word_is_enough_to_tell_cp949() {
    let labels = "답 정답 오답 출력 결과 기댓값 기대값 예상 최댓값 실제 틀린 내 제 나의 올바른 잘못된 정답은 답은 똠";
    for label in labels.split(' ') {
        for form in ["@# : 8", "@#:8", "@# 8", "@#8", "@#\n8", "@output: 4\n# 8", "#\n@", "@// # 8"]
        {
            let text = form.replace('@', crate::ROWS).replace('#', label);
            assert_eq!(reading(encoding_rs::EUC_KR.encode(&text).0), reading(&text), "{text:?}");
        }
    }
}

#[test]
fn boards_know_their_lines() {
    let lines = |text: &str| {
        read(text.as_bytes()).unwrap().iter().map(|case| case.line).collect::<Vec<_>>()
    };
    assert_eq!(lines("\r\n1\r\n2\r\n\r\n1\n2"), [2, 5]);
    assert_eq!(lines("title\n1\n2\n\n[\n[2]]"), [2, 6]);
}

#[test]
fn rows_may_be_joined_or_wrapped_but_not_half_and_half() {
    let row = "2 2 2 2\n";
    assert_eq!(reading(format!("4\n{row}{row}2 2 2 2 {row}")), reading(row.repeat(4)));
    assert_refusals(&[(
        &format!("4\n{row}{row}{}", "2 2\n".repeat(4)),
        "line 4: row 3 has 2 cells",
    )]);
}

#[test]
fn the_notation_of_the_reports() {
    assert_all_read_as(
        "[[0,0,0],[0,4,0],[2048,0,8]]",
        &[
            ". . . / . 4 . / 2048 . 8",
            "board: `. . . / . 4 . / 2048 . 8`",
            "3\n. . .\n. 4 .\n2048 . 8",
            "2. up\n  .  .  .\n  .  4# .\n 2k* .  8+\n\n+ just merged   * ends up in the 8   # both",
            "│ ├ left*  . . . / . 4 . / 2048 . 8  [3 boards, 2 cuts]",
            ".,.,.\n.,4,.\n2048,.,8",
        ],
    );
    assert_all_read_as("@+@", &["@. . .\n@", "2 4\n8 .\n. . .\n2 4\n8 .", "@.\n...\n@"]);
    assert_all_read_as("@=8", &["@answer: 8 .", "2 4# top\n8 0\nanswer: 8"]);
}
