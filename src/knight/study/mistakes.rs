//! The classic knight bugs, as solvers that really have them.

use super::claim::Claim;
use crate::board::jumps::{exits, neighbours};
use crate::board::square::Square;
use crate::knight::problem::Problem;

/// A judge accepts an answer this close, so a smaller error exposes nothing.
const TOLERANCE: f64 = 1e-5;
/// Every mistake here shows on some input with n + k at most this.
const SEARCHED: usize = 22;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(rename_all = "camelCase"))]
pub enum KnightMistake {
    /// Every way of stopping is taken as equally likely.
    EqualEndings,
    Overflow,
    MoveTooFew,
    MoveTooMany,
    InPlace,
}

/// Gives a solver's answer for each of the moves 0 to k.
type Solver = fn(Problem) -> Vec<f64>;

/// One mistake can be written in several ways.
const VARIANTS: [(KnightMistake, Solver); 11] = [
    (KnightMistake::EqualEndings, equal_endings),
    (KnightMistake::Overflow, |problem| {
        in_32_bits(problem, |cells, all| f64::from(wrapping_sum(cells)) / all)
    }),
    (KnightMistake::Overflow, |problem| {
        in_32_bits(problem, |cells, all| f64::from(wrapping_sum(cells) as u32) / all)
    }),
    (KnightMistake::Overflow, |problem| {
        in_32_bits(problem, |cells, all| cells.iter().copied().map(f64::from).sum::<f64>() / all)
    }),
    // Here 8^k is a 32-bit integer too, which is 0 from k = 11 on.
    (KnightMistake::Overflow, |problem| {
        in_32_bits(problem, |cells, all| {
            f64::from(wrapping_sum(cells)) / if all > 2e9 { 0.0 } else { all }
        })
    }),
    (KnightMistake::MoveTooFew, |problem| [&[1.0], &right(problem)[..problem.k]].concat()),
    (KnightMistake::MoveTooMany, |problem| {
        right(Problem { k: problem.k + 1, ..problem }).split_off(1)
    }),
    (KnightMistake::InPlace, |problem| sending_in_place(problem, false)),
    (KnightMistake::InPlace, |problem| sending_in_place(problem, true)),
    (KnightMistake::InPlace, |problem| {
        each_move(problem, one_at_start(problem), gather_in_place, |cells, _| cells.iter().sum())
    }),
    (KnightMistake::InPlace, |problem| {
        each_move(problem, vec![1.0; problem.n.pow(2)], gather_in_place, |cells, _| {
            cells[problem.start_index()]
        })
    }),
];

fn one_at_start<T: From<u8>>(problem: Problem) -> Vec<T> {
    (0..problem.n.pow(2)).map(|index| u8::from(index == problem.start_index()).into()).collect()
}

/// Reads an answer off the table before the first move and after each.
fn each_move<T>(
    problem: Problem,
    mut cells: Vec<T>,
    advance: impl Fn(&mut Vec<T>, usize),
    mut answer: impl FnMut(&[T], i32) -> f64,
) -> Vec<f64> {
    let mut answers = vec![answer(&cells, 0)];
    for moves in 1..=problem.k as i32 {
        advance(&mut cells, problem.n);
        answers.push(answer(&cells, moves));
    }
    answers
}

fn gather(cells: &mut Vec<f64>, n: usize) {
    *cells = (0..n * n)
        .map(|index| neighbours(index, n).map(|source| cells[source] / 8.0).sum())
        .collect();
}

#[expect(clippy::ptr_arg, reason = "it stands in for `gather`, which replaces the vector")]
fn gather_in_place(cells: &mut Vec<f64>, n: usize) {
    for index in 0..n * n {
        cells[index] = neighbours(index, n).map(|source| cells[source] / 8.0).sum();
    }
}

fn right(problem: Problem) -> Vec<f64> {
    each_move(problem, one_at_start(problem), gather, |cells, _| cells.iter().sum())
}

/// Surviving walks, over those plus every walk that fell off at any move.
fn equal_endings(problem: Problem) -> Vec<f64> {
    // In units of 8^-move, as the cells are, so that no count overflows.
    let mut fallen = 0.0;
    each_move(problem, one_at_start(problem), gather, |cells, _| {
        let surviving: f64 = cells.iter().sum();
        let answer = surviving / (surviving + fallen);
        fallen = (fallen
            + cells
                .iter()
                .enumerate()
                .map(|(index, cell)| cell * exits(index, problem.n) as f64)
                .sum::<f64>())
            / 8.0;
        answer
    })
}

fn wrapping_sum(cells: &[i32]) -> i32 {
    cells.iter().fold(0, |sum, &cell| sum.wrapping_add(cell))
}

/// `answer` is given the counts of walks, and 8^move.
fn in_32_bits(problem: Problem, answer: fn(&[i32], f64) -> f64) -> Vec<f64> {
    let advance = |cells: &mut Vec<i32>, n: usize| {
        *cells = (0..n * n)
            .map(|index| {
                neighbours(index, n).fold(0, |sum: i32, source| sum.wrapping_add(cells[source]))
            })
            .collect();
    };
    each_move(problem, one_at_start(problem), advance, |cells, moves| {
        answer(cells, 8f64.powi(moves))
    })
}

fn sending_in_place(problem: Problem, clears_sender: bool) -> Vec<f64> {
    let advance = |cells: &mut Vec<f64>, n: usize| {
        for index in 0..n * n {
            let eighth = cells[index] / 8.0;
            neighbours(index, n).for_each(|landing| cells[landing] += eighth);
            cells[index] *= f64::from(!clears_sender);
        }
    };
    each_move(problem, one_at_start(problem), advance, |cells, _| cells.iter().sum())
}

/// A mistake, with the smallest input that exposes it.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(rename_all = "camelCase"))]
pub struct KnightBug {
    pub mistake: KnightMistake,
    pub n: usize,
    pub k: usize,
    pub start: Square,
    /// Missing where the solver gives NaN or an infinity.
    pub gives: Option<f64>,
    pub right: f64,
    /// On the input that was checked, the first move after which the solver is wrong.
    pub first_wrong_move: usize,
}

fn differ(given: f64, right: f64, by: f64) -> bool {
    given.is_nan() || (given - right).abs() > by
}

/// The first input, by n + k, on which a judge would fail the solver, with both answers.
fn smallest_failure(solver: Solver) -> Option<(Problem, f64, f64)> {
    let sizes = (1..=SEARCHED).flat_map(|sum| (1..=sum).map(move |n| (n, sum - n)));
    let mut inputs = sizes.flat_map(|(n, k)| {
        (0..n * n).map(move |index| Problem { n, k, start: Square::at(index, n) })
    });
    inputs.find_map(|problem| {
        let (given, right) = (solver(problem)[problem.k], right(problem)[problem.k]);
        differ(given, right, TOLERANCE).then_some((problem, given, right))
    })
}

/// The mistakes that reproduce a wrong claim.
pub fn behind(problem: Problem, claim: Claim) -> Vec<KnightBug> {
    let truth = right(problem);
    let bug = |(mistake, solver): (KnightMistake, Solver)| {
        let answers =
            Some(solver(problem)).filter(|answers| claim.agrees_with_double(answers[problem.k]))?;
        let first_wrong_move = answers
            .iter()
            .zip(&truth)
            .position(|(&given, &right)| differ(given, right, right * 1e-9))?;
        let (Problem { n, k, start }, gives, right) = smallest_failure(solver)?;
        Some(KnightBug {
            mistake,
            n,
            k,
            start,
            gives: gives.is_finite().then_some(gives),
            right,
            first_wrong_move,
        })
    };
    let mut bugs: Vec<KnightBug> = VARIANTS.into_iter().filter_map(bug).collect();
    bugs.dedup_by_key(|bug| bug.mistake);
    bugs
}

#[cfg(test)]
mod tests {
    use super::KnightMistake::*;
    use super::*;
    use crate::knight::tests::problem;

    fn found(problem: Problem, claim: &str) -> Vec<(KnightMistake, usize)> {
        behind(problem, Claim::parse(claim).unwrap())
            .iter()
            .map(|bug| (bug.mistake, bug.first_wrong_move))
            .collect()
    }

    #[test]
    fn each_known_wrong_answer_is_traced_to_its_mistake() {
        assert_eq!(found(problem(3, 2, 0, 0), "4/22"), [(EqualEndings, 2)]);
        assert_eq!(found(problem(3, 2, 0, 0), "0.18182"), [(EqualEndings, 2)]);
        assert_eq!(found(problem(3, 2, 0, 0), "0.25000"), [(MoveTooFew, 1)]);
        assert_eq!(found(problem(3, 2, 0, 0), "0.015625"), [(MoveTooMany, 0)]);
        assert_eq!(found(problem(3, 2, 0, 0), "0.31337"), []);
    }

    #[test]
    fn an_overflow_is_recognised_by_its_exact_garbage() {
        let twelve = problem(8, 12, 6, 4);
        let walks: i64 =
            crate::knight::study::exact::walks(twelve, 12).to_string().parse().unwrap();
        assert_eq!(found(twelve, &format!("{}/8^12", walks as i32)), [(Overflow, 12)]);
        assert_eq!(found(twelve, "-Infinity"), [(Overflow, 11)]);
    }

    #[test]
    fn one_table_in_place_is_recognised() {
        // From the corner, (1,2) and (2,1) get 1/8 each and pass it on in the same sweep. (0,0) gets
        // 2/64 back and (0,2) gets 1/64. (2,0) gets 1/64, and sends 1/512 to each of (0,1) and (1,2).
        assert_eq!(found(problem(3, 1, 0, 0), "26/512"), [(InPlace, 1)]);
    }

    #[test]
    fn every_variant_fails_on_some_small_input() {
        assert!(VARIANTS.iter().all(|&(_, solver)| smallest_failure(solver).is_some()));
        let (smallest, gives, right) = smallest_failure(equal_endings).unwrap();
        assert_eq!((smallest, gives, right), (problem(3, 2, 0, 0), 4.0 / 22.0, 4.0 / 64.0));
    }
}
