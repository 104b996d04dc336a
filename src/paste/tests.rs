use super::samples::SAMPLES;
use super::{Content, Hints, MAX_BYTES, Topic, read};
use crate::board::size::Size;
use crate::board::square::Square;
use crate::queens::plain;
use crate::seeded;
use proptest::prelude::*;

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
        ("| |Q| | |\n| | | |Q|", "the empty squares are blank"),
        ("n = 3\n[1, 3, 0, 2]", "n is 3, but the boards are 4 wide"),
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
fn numbers_are_read_as_the_page_and_textbooks_print_them() {
    let read = |text| summary(text, Hints::default());
    assert_eq!(read("n = 8, k = 1,000, row = 0, column = 0"), "knight 8 1000 0 0");
    assert_eq!(read("n = 12\nOutput: 14,200"), "queens 12 =14200");
    assert_eq!(read("8,100,0,0"), "knight 8 100 0 0");
    assert_eq!(read("Output: 6.25 × 10^-2"), "claim =6.25e-2");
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
