//! "Predict, then see": what will a square hold after the next move?

use super::inflow::{Inflow, inflow};
use crate::board::square::Square;
use crate::knight::history::History;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct KnightQuestion {
    /// The square asked about, as it will be after the move.
    pub inflow: Inflow,
    /// In ascending order, in the units of the table before the move.
    pub choices: Vec<f64>,
    pub right: usize,
    /// What the square's sources hold together, in the same units.
    #[cfg_attr(feature = "_js", serde(rename = "sourcesTotal"))]
    pub sources_total: f64,
}

/// The question about move `made + 1`, unless no square will hold anything.
pub fn question(history: &History, made: usize) -> Option<KnightQuestion> {
    let next = (made < history.problem.k).then(|| history.grid(made + 1))?;
    let mut dice = fastrand::Rng::with_seed((made * 10_000 + history.problem.start_index()) as u64);
    let peak = next.cells[next.highest()];
    // A faint square's sources would be too faint to read.
    let bright: Vec<usize> =
        next.occupied().filter(|&index| next.cells[index] >= peak / 4.0).collect();
    let index = *bright.get(dice.u32(..bright.len().max(1) as u32) as usize)?;
    let answer = next.at(index).in_units_of(history.grid(made).exponent);
    // Times 8 forgets the eighths. The others are far enough off to rule out by mental arithmetic.
    let mut factors = vec![0.0, 0.25, 0.5, 1.0, 2.0, 8.0];
    while factors.len() > 4 {
        let dropped = usize::from(dice.u8(..factors.len() as u8));
        if factors[dropped] != 1.0 {
            factors.remove(dropped);
        }
    }
    Some(KnightQuestion {
        inflow: inflow(history, made + 1, Some(Square::at(index, history.problem.n))),
        choices: factors.iter().map(|factor| factor * answer).collect(),
        sources_total: 8.0 * answer,
        right: factors.iter().position(|&factor| factor == 1.0)?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knight::tests::problem;

    #[test]
    fn the_right_choice_is_an_eighth_of_the_sources() {
        let history = History::new(problem(8, 10, 3, 3));
        for made in 0..10 {
            let asked = question(&history, made).unwrap();
            let sources: f64 =
                asked.inflow.sources.iter().map(|source| source.probability.to_f64()).sum();
            assert_eq!(asked.choices[asked.right], sources / 8.0);
            assert!(asked.choices.is_sorted_by(|a, b| a < b));
        }
        assert_eq!(question(&history, 10), None);
        assert_eq!(question(&History::new(problem(2, 5, 0, 0)), 0), None);
    }
}
