//! The knight's four numbers, by name or in order.

use super::prose::Sifted;
use super::refusal::{Cause, Refusal};
use super::token::{Kind, Token};
use super::{Content, Reading};
use crate::knight::problem::Problem;

pub fn in_order(values: [Token; 4]) -> Result<Reading, Refusal> {
    if let Some(token) = values.into_iter().find(|token| token.whole().is_none()) {
        return Err(Cause::NotWhole { text: token.quoted() }.at(token));
    }
    let [n, k, row, col] = values.map(Token::value);
    let problem = Problem::checked(n, k, row, col).map_err(|error| {
        let culprit = ["n", "k", "row", "col"].iter().position(|&name| name == error.range.name);
        Cause::from(error).near(culprit.map(|index| values[index]))
    });
    problem.map(|problem| Reading::of(Content::Knight(problem)))
}

/// Numbers without names fill the gaps in order, as in `n=6, k=4, from (1, 2)`.
pub fn by_name(sifted: &Sifted) -> Result<Reading, Refusal> {
    let mut spare = sifted.data.iter().copied().filter(|token| token.kind == Kind::Number);
    let named = [sifted.n, sifted.k, sifted.row, sifted.col];
    let gaps = named.iter().filter(|value| value.is_none()).count();
    // With numbers left over, there is no telling which were meant.
    let fills = spare.clone().count() <= gaps;
    let values = named.map(|value| value.or_else(|| spare.next().filter(|_| fills)));
    let [Some(n), Some(k), Some(row), Some(col)] = values else {
        let missing = ["n", "k", "row", "column"]
            .into_iter()
            .zip(values)
            .filter(|(_, value)| value.is_none());
        let names = missing.map(|(name, _)| name.to_owned()).collect();
        return Err(Cause::Missing { names }
            .near(values.into_iter().flatten().max_by_key(|token| token.offset)));
    };
    let claim = spare.next().filter(|_| spare.next().is_none());
    Ok(in_order([n, k, row, col])?.claiming(claim))
}
