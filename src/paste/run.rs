//! Groups the values into runs, such as one row or one list, and the runs into boards.

use super::token::{Kind, Token};

/// What separates a run from the one before it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Gap {
    /// Closing brackets. These are always believed.
    pub closes: usize,
    /// Line ends and titles. These may be mere spacing.
    pub spacing: usize,
}

#[derive(Debug, Clone)]
pub struct Run<'a> {
    /// Never empty.
    pub values: Vec<Token<'a>>,
    pub gap: Gap,
    /// The innermost bracket that it stands in.
    pub bracket: Option<&'a str>,
}

impl Run<'_> {
    pub fn is_listed(&self) -> bool {
        matches!(self.bracket, Some("[" | "{"))
    }
}

/// A run ends at a bracket or a line end, and around any token for which `stands_alone` holds.
pub fn runs<'a>(
    data: &[Token<'a>],
    is_value: impl Fn(Token) -> bool,
    stands_alone: impl Fn(Token) -> bool,
) -> Vec<Run<'a>> {
    let (mut runs, mut brackets) = (Vec::<Run>::new(), Vec::new());
    let (mut gap, mut open) = (Gap::default(), false);
    let (mut after_comma, mut since_quote, mut since_break) = (false, 0, 0);
    for &token in data {
        match token.kind {
            _ if is_value(token) => {
                match runs.last_mut() {
                    Some(run) if open && !stands_alone(token) => run.values.push(token),
                    _ => runs.push(Run {
                        values: vec![token],
                        gap,
                        bracket: brackets.last().copied(),
                    }),
                }
                (gap, open, after_comma) = (Gap::default(), !stands_alone(token), false);
                since_quote += 1;
                since_break += 1;
            }
            Kind::Open => {
                brackets.push(token.text);
                open = false;
            }
            Kind::Close => {
                gap.closes += usize::from(brackets.pop().is_some());
                open = false;
            }
            // `". Q . ."` is a whole row, while `"."` is one square of a row.
            Kind::Quote => open &= std::mem::take(&mut since_quote) < 2,
            Kind::Comma => after_comma = true,
            // Between single values a semicolon is a comma, as in a European spreadsheet.
            Kind::Break if token.text == ";" && since_break == 1 => since_break = 0,
            Kind::Break => {
                since_break = 0;
                gap.spacing += 1;
                // A formatter may put each item of a list on a line of its own.
                open &= after_comma && !brackets.is_empty();
            }
            Kind::Title if brackets.is_empty() => {
                gap.spacing += 1;
                open = false;
            }
            _ => {}
        }
    }
    runs
}

/// Cuts wherever a gap is wider, by this measure, than the narrowest.
pub fn split_at_wider<T>(items: &[T], width: impl Fn(&T) -> usize) -> impl Iterator<Item = &[T]> {
    let narrowest = items.iter().skip(1).map(&width).min().unwrap_or(0);
    items.chunk_by(move |_, next| width(next) == narrowest)
}

/// The commonest length, and of equally common ones the longest.
pub fn usual(lengths: impl Iterator<Item = usize>) -> usize {
    let mut lengths: Vec<usize> = lengths.collect();
    lengths.sort_unstable();
    lengths.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).map_or(0, |same| same[0])
}
