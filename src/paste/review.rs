//! "Check my answer": reads a pasted text, judges the answer in it, and names the likely bug.

use crate::board::size::Size;
use crate::board::square::Square;
use crate::knight::problem::Problem;
use crate::knight::scaled::Scaled;
use crate::knight::study::claim::Claim;
use crate::knight::study::mistakes::{self as knight_mistakes, KnightBug};
use crate::knight::table;
use crate::paste::refusal::{Cause, Refusal};
use crate::paste::{self, Boards, Content, Form, Hints};
use crate::queens::Method;
use crate::queens::count;
use crate::queens::index::Index;
use crate::queens::seek::Seeker;
use crate::queens::study::check::{self, Fault};
use crate::queens::study::mistakes::{self as queens_mistakes, QueensBug};

/// The wrong boards and the repeats that are reported one by one. The rest are counted.
const REPORTED: usize = 96;

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "_js",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum Input {
    Knight { n: usize, k: usize, start: Square },
    Queens { n: usize },
    Boards { n: usize, count: usize, form: Form, from_one: bool },
}

/// Boards count from 1 here, as people number them.
#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "_js",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum Verdict {
    Probability {
        claim: String,
        right: bool,
        answer: Scaled,
        bugs: Vec<KnightBug>,
    },
    Count {
        claim: String,
        right: bool,
        answer: u64,
        bugs: Vec<QueensBug>,
    },
    /// A single board. It is a solution if it has a number.
    Board {
        queens: Vec<Square>,
        fault: Option<Fault>,
        number: Option<u64>,
        total: u64,
    },
    Boards {
        right: bool,
        total: u64,
        wrong_count: usize,
        wrong: Vec<(usize, Vec<Square>, Fault)>,
        repeat_count: usize,
        repeats: Vec<(usize, usize)>,
        missing_count: u64,
        missing: Vec<(u64, Vec<u8>)>,
        bugs: Vec<QueensBug>,
    },
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct Review {
    pub input: Input,
    pub more: bool,
    pub others: Vec<Hints>,
    pub verdicts: Vec<Verdict>,
}

fn judge_probability(problem: Problem, claim: String) -> Result<Verdict, Refusal> {
    let parsed = Claim::parse(&claim).ok_or_else(|| {
        Cause::NotProbability { text: claim.chars().take(20).collect() }.nowhere()
    })?;
    let answer = table::answer(problem);
    let right = parsed.agrees_with(answer);
    let bugs = if right { Vec::new() } else { knight_mistakes::behind(problem, parsed) };
    Ok(Verdict::Probability { claim, right, answer, bugs })
}

fn judge_count(size: Size, claim: String) -> Result<Verdict, Refusal> {
    let claimed: u64 = claim
        .parse()
        .map_err(|_| Cause::NotWhole { text: claim.chars().take(20).collect() }.nowhere())?;
    let answer = count::total(size);
    let bugs =
        if claimed == answer { Vec::new() } else { queens_mistakes::behind_count(size, claimed) };
    Ok(Verdict::Count { claim, right: claimed == answer, answer, bugs })
}

fn judge_board(size: Size, queens: &[Square]) -> Verdict {
    let fault = check::fault(queens, size.get());
    let number = fault.is_none().then(|| {
        let mut run = Seeker { index: &mut Index::new(size), method: Method::Bitmask };
        run.seek_path(&check::columns(queens)).progress.counts.solutions + 1
    });
    Verdict::Board { queens: queens.to_vec(), fault, number, total: count::total(size) }
}

fn judge_boards(size: Size, boards: &[Vec<Square>]) -> Verdict {
    let checked = check::check(size, boards);
    Verdict::Boards {
        right: checked.correct,
        total: checked.total,
        wrong_count: checked.wrong.len(),
        wrong: checked
            .wrong
            .iter()
            .take(REPORTED)
            .map(|&(place, fault)| (place + 1, boards[place].clone(), fault))
            .collect(),
        repeat_count: checked.repeated.len(),
        repeats: checked
            .repeated
            .iter()
            .take(REPORTED)
            .map(|&(place, first)| (place + 1, first + 1))
            .collect(),
        missing_count: checked.missing,
        missing: checked.first_missing,
        bugs: if checked.correct {
            Vec::new()
        } else {
            queens_mistakes::behind_boards(size, boards)
        },
    }
}

/// An answer that comes with no input is judged against `on_page`, the run that the page shows.
pub fn review(text: &str, hints: Hints, on_page: Content) -> Result<Review, Refusal> {
    let reading = paste::read(text, hints)?;
    let refused = |error| Cause::from(error).nowhere();
    let (input, verdicts) =
        match if reading.content == Content::Claim { on_page } else { reading.content } {
            Content::Knight(problem @ Problem { n, k, start }) => (
                Input::Knight { n, k, start },
                vec![reading.claim.map(|claim| judge_probability(problem, claim))],
            ),
            Content::Size(size) => (
                Input::Queens { n: size.get() },
                vec![reading.claim.map(|claim| judge_count(size, claim))],
            ),
            Content::Boards(Boards { n, boards, form, from_one }) => {
                let size = Size::to_step(n as u32).map_err(refused)?;
                // A count that only sums up the boards needs no verdict of its own.
                let count = reading.claim.filter(|claim| *claim != boards.len().to_string());
                let single = boards.first().filter(|_| boards.len() == 1);
                let verdicts = vec![
                    count.map(|claim| judge_count(size, claim)),
                    single.map(|queens| Ok(judge_board(size, queens))),
                    (single.is_none() || reading.is_whole_answer)
                        .then(|| Ok(judge_boards(size, &boards))),
                ];
                (Input::Boards { n, count: boards.len(), form, from_one }, verdicts)
            }
            Content::Claim => return Err(Cause::Nothing.nowhere()),
        };
    let verdicts = verdicts.into_iter().flatten().collect::<Result<_, _>>()?;
    Ok(Review { input, more: reading.more, others: reading.others, verdicts })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdicts(text: &str) -> Vec<Verdict> {
        review(text, Hints::default(), Content::Size(Size::to_step(8).unwrap())).unwrap().verdicts
    }

    #[test]
    fn one_valid_board_gets_its_number() {
        assert!(matches!(
            verdicts("4 6 0 3 1 7 5 2")[..],
            [Verdict::Board { number: Some(58), total: 92, .. }]
        ));
    }

    #[test]
    fn one_board_given_as_the_whole_output_is_also_judged_as_that() {
        let found = verdicts("Input: n = 4\nOutput: [[1, 3, 0, 2]]");
        assert!(
            matches!(&found[..], [Verdict::Board { .. }, Verdict::Boards { missing_count: 1, bugs, .. }] if !bugs.is_empty())
        );
    }

    #[test]
    fn a_bare_answer_is_judged_against_the_page() {
        assert!(matches!(verdicts("92")[..], [Verdict::Count { right: true, .. }]));
    }

    #[test]
    fn an_input_alone_has_no_verdict_and_an_empty_list_has_one() {
        assert_eq!(verdicts("n = 4"), []);
        assert!(
            matches!(&verdicts("n = 4\n[]")[..], [Verdict::Boards { missing_count: 2, bugs, .. }] if !bugs.is_empty())
        );
    }
}
