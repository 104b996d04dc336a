use super::{Content, Hints, MAX_BYTES, Topic, read};
use crate::queens::plain;
use crate::queens::size::Size;
use crate::seeded;
use crate::square::Square;
use proptest::prelude::*;

/// Forms seen in public problem statements, tests and program output, each with its reading. A
/// board is its rows' columns, `=` leads a claim, and `+` says that more cases followed.
const SAMPLES: &[(&str, &str)] = &[
    ("Input: n = 6, k = 4, row = 1, column = 2\nOutput: 0.5", "knight 6 4 1 2 =0.5"),
    ("**Input:** `n = 6, k = 4, row = 1, column = 2`", "knight 6 4 1 2"),
    ("6\n4\n1\n2", "knight 6 4 1 2"),
    ("Input: 6, 4, 1, 2", "knight 6 4 1 2"),
    ("示例 3：\n\n输入：n = 6，k = 4，row = 1，column = 2", "knight 6 4 1 2"),
    ("knightProbability(6, 4, 1, 2)", "knight 6 4 1 2"),
    ("N := 6\n\tK := 4\n\tr := 1\n\tc := 2", "knight 6 4 1 2"),
    ("N = 6, x = 1, y = 2, K = 4", "knight 6 4 1 2"),
    ("输入：n = 6", "queens 6"),
    (
        "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]",
        "queens 4 1/3/0/2 2/0/3/1",
    ),
    (
        "[ [\"..Q.\", // 第 1 种 \"Q...\", \"...Q\", \".Q..\"], [\".Q..\", // 第 2 种 \"...Q\", \"Q...\", \"..Q.\"] ]",
        "queens 4 2/0/3/1 1/3/0/2",
    ),
    ("[['..Q.', 'Q...', '...Q', '.Q..']]", "queens 4 2/0/3/1"),
    ("[[..Q., Q..., ...Q, .Q..], [.Q.., ...Q, Q..., ..Q.]]", "queens 4 2/0/3/1 1/3/0/2"),
    ("[1, 3, 0, 2]\n[2, 0, 3, 1]\n共 2 种", "queens 4 1/3/0/2 2/0/3/1 =2"),
    ("[2 4 1 3 ] [3 1 4 2 ]", "queens 4 1/3/0/2 2/0/3/1"),
    ("2413\n3142", "queens 4 1/3/0/2 2/0/3/1"),
    ("[(0, 2), (1, 0), (2, 3), (3, 1)]", "queens 4 2/0/3/1"),
    ("0 1 0 0\n\n0 0 0 1\n\n1 0 0 0\n\n0 0 1 0", "queens 4 1/3/0/2"),
    ("{0, 0, 1, 0}\n{1, 0, 0, 0}\n{0, 0, 0, 1}\n{0, 1, 0, 0}", "queens 4 2/0/3/1"),
    (
        "Solution 1:\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n\nSolution 2:\n. . Q .\nQ . . .\n. . . Q\n. Q . .",
        "queens 4 1/3/0/2 2/0/3/1",
    ),
    ("2Q5/4Q3/1Q6/7Q/Q7/6Q1/3Q4/5Q2 w - - 0 1", "queens 8 2/4/1/7/0/6/3/5"),
    ("d5, b4", "queens 8 -/-/-/3/1/-/-/-"),
    ("[\"QQ..\",\"....\",\"...Q\",\".Q..\"]", "queens 4 01/-/3/1"),
    (
        "Example 1:\n\nInput: n = 3, k = 2, row = 0, column = 0\nOutput: 0.06250\nExplanation: Two moves (to (1,2), (2,1)) stay on it.\n\nExample 2:\nInput: n = 1, k = 0, row = 0, column = 0",
        "knight 3 2 0 0 =0.06250 +",
    ),
    (
        "On an n x n board, cell (0, 0) is 0-indexed.\nInput\nn =\n3\nk =\n2\nrow =\n0\ncolumn =\n0\nOutput\n0.18182\nExpected\n0.06250",
        "knight 3 2 0 0 =0.18182",
    ),
    ("{\"n\": 3, \"k\": 2, \"row\": 0, \"column\": 0}", "knight 3 2 0 0"),
    ("int n = 3; int k = 2; int startRow = 0, start_col = 0;", "knight 3 2 0 0"),
    ("let n: i32 = 3;\nk: int = 2\nfrom (0, 0)", "knight 3 2 0 0"),
    ("assert s.knightProbability(3, 2, 0, 0) == 0.0625", "knight 3 2 0 0 =0.0625"),
    ("3\n2\n0\n0\n1\n0\n0\n0", "knight 3 2 0 0 +"),
    ("3 2 0 0\n1/16", "knight 3 2 0 0 =1/16"),
    (
        "**n** = 3, **k** = 2, **row** = 0, **column** = 0\n**Output:** **6.25%**",
        "knight 3 2 0 0 =6.25%",
    ),
    ("n = 8, k = 12, row = 6, column = 4 输出：-0.02985", "knight 8 12 6 4 =-0.02985"),
    ("0.00019", "claim =0.00019"),
    ("Total: 92", "claim =92"),
    ("724", "claim =724"),
    ("8", "queens 8"),
    ("4\n1", "queens 4 +"),
    ("solveNQueens(6)", "queens 6"),
    ("totalNQueens(8) // 92", "queens 8 =92"),
    ("Input: n = 4\nOutput: 7", "queens 4 =7"),
    ("8 皇后共有 92 种解法", "queens 8 =92"),
    ("Found 40 solutions on a 7x7 board.", "queens 7 =40"),
    ("Input: n = 3\nOutput: []", "queens 3"),
    ("n = 2\n[[], []]", "queens 2 -/- -/-"),
    ("Input: n = 1\nOutput: [[\"Q\"]]", "queens 1 0"),
    ("[[0]]", "queens 1 0"),
    ("[[\"...\",\"...\",\"...\"]]", "queens 3 -/-/-"),
    (
        "[['.', 'Q', '.', '.'], ['.', '.', '.', 'Q'], ['Q', '.', '.', '.'], ['.', '.', 'Q', '.']]",
        "queens 4 1/3/0/2",
    ),
    ("[\". Q . .\", \". . . Q\", \"Q . . .\", \". . Q .\"]", "queens 4 1/3/0/2"),
    ("[[.Q.. ...Q Q... ..Q.] [..Q. Q... ...Q .Q..]]", "queens 4 1/3/0/2 2/0/3/1"),
    ("[\".Q..\",\"…Q\",\"Q…\",\"..Q.\"]", "queens 4 1/3/0/2"),
    ("[\\\".Q..\\n...Q\\nQ...\\n..Q.\\\"]", "queens 4 1/3/0/2"),
    (
        "- Q - -\n- - - Q\nQ - - -\n- - Q -\n-------\n- - Q -\nQ - - -\n- - - Q\n- Q - -",
        "queens 4 1/3/0/2 2/0/3/1",
    ),
    (
        "  0 1 2 3\n+---+\n0 | . | ♛ | . | . |\n1 | . | . | . | ♛ |\n2 | ♛ | . | . | . |\n3 | . | . | ♛ | . |",
        "queens 4 1/3/0/2",
    ),
    ("0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0", "queens 4 1/3/0/2"),
    (".X..\n...X\nX...\n..X.", "queens 4 1/3/0/2"),
    ("```\n0100\n0001\n1000\n0010\n```", "queens 4 1/3/0/2"),
    (
        "array([[0., 1., 0., 0.],\n [0., 0., 0., 1.],\n [1., 0., 0., 0.],\n [0., 0., 1., 0.]])",
        "queens 4 1/3/0/2",
    ),
    ("[[False, True], [True, False]]", "queens 2 1/0"),
    ("1: 2 4 1 3\n2: 3 1 4 2", "queens 4 1/3/0/2 2/0/3/1"),
    ("1) [1, 3, 0, 2]\n2) [2, 0, 3, 1]", "queens 4 1/3/0/2 2/0/3/1"),
    ("1. [1, 3, 0, 2]\n2. [2, 0, 3, 1]", "queens 4 1/3/0/2 2/0/3/1"),
    ("Solution #1: 1 3 0 2\nSolution #2: 2 0 3 1\nTime: 12 ms", "queens 4 1/3/0/2 2/0/3/1"),
    ("4\n2 4 1 3\n3 1 4 2\n2", "queens 4 1/3/0/2 2/0/3/1 =2"),
    ("[\n  [\n    1,\n    3,\n    0,\n    2\n  ]\n]", "queens 4 1/3/0/2"),
    ("[1, 3, -1, -1]", "queens 4 1/3/-/-"),
    ("1;3;0;2\n2;0;3;1", "queens 4 1/3/0/2 2/0/3/1"),
    ("[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]", "queens 4 1/3/0/2"),
    ("1.0e+00 3.0e+00 0.0e+00 2.0e+00", "queens 4 1/3/0/2"),
    ("1302", "queens 4 1/3/0/2"),
    ("2 4 1 3", "queens 4 1/3/0/2"),
    ("(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)", "queens 4 1/3/0/2 2/0/3/1"),
    ("(3, 3), (4, 1)", "queens 8 -/-/-/3/1/-/-/-"),
    ("1Q2/3Q/Q3/2Q1", "queens 4 1/3/0/2"),
    ("4x4: Qb4 Qd3 Qa2 Qc1", "queens 4 1/3/0/2"),
];

fn summary(text: &str, hints: Hints) -> String {
    let reading = match read(text, hints) {
        Ok(reading) => reading,
        Err(refusal) => return refusal.to_string(),
    };
    let content = match reading.content {
        Content::Knight(p) => format!("knight {} {} {} {}", p.n, p.k, p.start.row, p.start.col),
        Content::Size(size) => format!("queens {}", size.get()),
        Content::Claim => "claim".to_owned(),
        Content::Boards(found) => {
            found.boards.iter().fold(format!("queens {}", found.n), |text, board| {
                let row = |row| {
                    board
                        .iter()
                        .filter(|queen| queen.row == row)
                        .map(|queen| queen.col.to_string())
                        .collect::<String>()
                };
                let rows = (0..found.n as i32)
                    .map(row)
                    .map(|row| if row.is_empty() { "-".to_owned() } else { row });
                format!("{text} {}", rows.collect::<Vec<_>>().join("/"))
            })
        }
    };
    let claim = reading.claim.map_or(String::new(), |claim| format!(" ={claim}"));
    format!("{content}{claim}{}", if reading.more { " +" } else { "" })
}

fn full_width(text: &str) -> String {
    let widen = |letter: char| {
        char::from_u32(letter as u32 + 0xfee0)
            .filter(|_| letter.is_ascii_graphic() && letter != '\\')
    };
    text.chars()
        .map(|letter| widen(letter).unwrap_or(letter))
        .collect::<String>()
        .replace("\\ｎ", "\\n")
}

#[test]
fn every_sample_reads_the_same_however_it_was_typed() {
    let mut wrong = Vec::new();
    for &(text, expected) in SAMPLES {
        let variants = [
            text.to_owned(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}\n  {text}  \n\n"),
            text.replace(' ', "\u{a0}"),
            text.replace(' ', " \t").replace(',', " , "),
            text.replace(['"', '\''], "”"),
            text.to_lowercase(),
            text.to_uppercase().replace("\\N", "\\n"),
            full_width(text),
        ];
        let readings = variants.map(|variant| (summary(&variant, Hints::default()), variant));
        wrong.extend(readings.into_iter().find(|(reading, _)| reading != expected));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let cases = [
        (
            "n = 3, k = 2, row = 3, column = 0",
            "line 1, character 21: row must be 0 to 2; rows count from 0",
        ),
        ("n = 8, k = 3", "line 1, character 12: row and column are missing"),
        ("n = 8, k = 2.5, row = 0, column = 0", "2.5 is not a whole number"),
        ("knightProbability(8, 3)", "row and column are missing"),
        (
            r#"[".Q..","...Q","Q..","..Q."]"#,
            "character 17: in board 1, row 2 has 3 squares where the others have 4",
        ),
        (
            ".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n.Q..",
            "line 1, character 1: board 1 has 3 rows where it needs 4",
        ),
        (".Q..\n..zQ\nQ...\n..Q.", "line 2, character 1: \"z\" is neither"),
        ("[1, 3, 0, 2]\n[2, 0, 3]", "line 2, character 2: board 2 has 3 rows"),
        ("[1, 3, 0, 2, 9]", "column must be 0 to 4"),
        ("n = 5\n[1, 3, 0, 2]", "n is 5, but the boards are 4 wide"),
        ("n = 40", "n must be 1 to 18"),
        ("a1 j9", "j9 is off the 8×8 board"),
        ("4 2 1 3", "either a knight input or a queens board"),
        ("hello <b>world</b>", "no test case or board was found"),
        ("", "no test case or board was found"),
    ];
    for (text, message) in cases {
        let said = summary(text, Hints::default());
        assert!(said.contains(message), "{text:?} gave {said:?}");
    }
}

#[test]
fn hints_settle_what_can_be_read_in_two_ways() {
    let expecting = |topic| Hints { expect: Some(topic), ..Hints::default() };
    assert_eq!(summary("4 2 1 3", expecting(Topic::Knight)), "knight 4 2 1 3");
    assert_eq!(summary("4 2 1 3", expecting(Topic::Queens)), "queens 4 3/1/0/2");
    assert_eq!(summary("d5", expecting(Topic::Knight)), "this is not a knight input");
    let others = |text| {
        read(text, Hints::default())
            .unwrap()
            .others
            .iter()
            .map(|&hints| summary(text, hints))
            .collect::<Vec<_>>()
    };
    assert_eq!(others("[2 4 1 3 ]"), ["queens 4 2/0/3/1"]);
    assert_eq!(others("[1, 2, 2]"), ["queens 3 0/1/1", "queens 3 -/0/12"]);
    assert_eq!(others("3 2 0 0"), ["queens 4 3/2/0/0"]);
}

#[test]
fn large_and_deep_texts_are_read_or_refused() {
    let all = crate::solve_n_queens(12).unwrap();
    let Content::Boards(found) = read(&format!("{all:?}"), Hints::default()).unwrap().content
    else {
        panic!()
    };
    assert_eq!(found.boards.len(), 14_200);
    let deep = format!("{}1,3,0,2{}", "[".repeat(1_000_000), "]".repeat(1_000_000));
    assert_eq!(summary(&deep, Hints::default()), "queens 4 1/3/0/2");
    assert_eq!(summary(&" ".repeat(MAX_BYTES + 1), Hints::default()), "the text is over 5 MB");
}

/// Writes boards in one of the forms that people use.
fn written(boards: &[Vec<u8>], form: usize) -> String {
    let n = boards[0].len();
    let each = |write: &dyn Fn(&[u8]) -> String, between: &str| {
        boards.iter().map(|board| write(board)).collect::<Vec<_>>().join(between)
    };
    let spaced = |board: &[u8]| {
        plain::rows(board)
            .iter()
            .map(|row| row.replace('.', ". ").replace('Q', "Q ") + "\n")
            .collect::<String>()
    };
    let empties = |count: usize| if count == 0 { String::new() } else { count.to_string() };
    let rank = |&col: &u8| format!("{}Q{}", empties(col.into()), empties(n - 1 - usize::from(col)));
    let square = |(row, col): (usize, &u8)| format!("{}{} ", char::from(b'a' + col), n - row);
    match form {
        0 => format!("[{}]", each(&|board| format!("{:?}", plain::rows(board)), ",")),
        1 => format!("{:#?}", boards.iter().map(|board| plain::rows(board)).collect::<Vec<_>>()),
        2 => each(&|board| plain::rows(board).join("\n"), "\n"),
        3 => each(&|board| format!("Solution:\n{}", spaced(board)), "\n"),
        4 => each(&|board| spaced(board).replace('.', "0").replace('Q', "1"), "\n"),
        5 => format!("{boards:?}"),
        6 => each(
            &|board| {
                format!("[{}]", board.iter().map(|col| format!("{} ", col + 1)).collect::<String>())
            },
            " ",
        ),
        7 => each(&|board| format!("{:?}", board.iter().enumerate().collect::<Vec<_>>()), "\n"),
        8 => {
            each(&|board| board.iter().map(rank).collect::<Vec<_>>().join("/") + " w - - 0 1", "\n")
        }
        _ => format!(
            "n = {n}\n{}",
            each(&|board| board.iter().enumerate().map(square).collect(), "\n")
        ),
    }
}

fn permutations() -> impl Strategy<Value = Vec<Vec<u8>>> {
    (4..=16u8).prop_flat_map(|n| {
        prop::collection::vec(Just((0..n).collect::<Vec<_>>()).prop_shuffle(), 1..5)
    })
}

const SCRAPS: &[&str] = &[
    "[",
    "]",
    "(",
    ")",
    ",",
    "\"",
    "\n",
    " ",
    "=",
    ":",
    "n",
    "k",
    "row",
    "x",
    "Q",
    ".",
    "..Q.",
    "0",
    "1",
    "2",
    "4",
    "-1",
    "0100",
    "2413",
    "1e999",
    "99999999999999999999",
    "/",
    "d5",
    "Input",
    "Output",
    "共",
    "为",
    "*",
    "-",
    "true",
    "é",
];

proptest! {
    #![proptest_config(seeded::cases(2000))]

    #[test]
    fn boards_in_any_form_read_back_the_same(boards in permutations(), form in 0..10usize) {
        let Content::Boards(found) = read(&written(&boards, form), Hints::default()).unwrap().content else { panic!() };
        let expected: Vec<Vec<Square>> = boards.iter().map(|board| crate::queens::line::squares(board).collect()).collect();
        prop_assert_eq!((found.n, found.boards), (boards[0].len(), expected));
    }

    #[test]
    fn any_text_is_refused_or_gives_queens_on_the_board(scraps in prop::collection::vec(prop::sample::select(SCRAPS), 0..24), noise: String) {
        for text in [scraps.concat(), scraps.join(" "), noise] {
            if let Ok(Content::Boards(found)) = read(&text, Hints::default()).map(|reading| reading.content) {
                prop_assert!(Size::to_count(found.n as u32).is_ok());
                prop_assert!(found.boards.concat().iter().all(|queen| queen.index(found.n).is_some()));
            }
        }
    }
}
