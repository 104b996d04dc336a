//! A position among the tokens, with ways to look around it.

use super::token::{Kind, Token};

#[derive(Clone, Copy)]
pub struct Cursor<'t, 'a> {
    pub tokens: &'t [Token<'a>],
    pub at: usize,
}

/// Quotes and Markdown's marks, which can stand anywhere between a name and its value.
fn is_decoration(token: Token) -> bool {
    token.kind == Kind::Quote
        || (token.kind == Kind::Cells && token.text.bytes().all(|mark| b"*#".contains(&mark)))
}

impl<'a> Cursor<'_, 'a> {
    pub fn token(self) -> Token<'a> {
        self.tokens[self.at]
    }

    pub fn is(self, kind: Kind) -> bool {
        self.token().kind == kind
    }

    fn first_of(self, mut places: impl Iterator<Item = usize>, skipping: &[Kind]) -> Option<Self> {
        let wanted = |&at: &usize| {
            !is_decoration(self.tokens[at]) && !skipping.contains(&self.tokens[at].kind)
        };
        places.find(wanted).map(|at| Self { at, ..self })
    }

    pub fn next(self, skipping: &[Kind]) -> Option<Self> {
        self.first_of(self.at + 1..self.tokens.len(), skipping)
    }

    pub fn previous(self, skipping: &[Kind]) -> Option<Self> {
        self.first_of((0..self.at).rev(), skipping)
    }

    /// The next token, if it is of this kind.
    pub fn then(self, kind: Kind) -> Option<Self> {
        self.next(&[]).filter(|next| next.is(kind))
    }

    pub fn starts_line(self) -> bool {
        self.previous(&[]).is_none_or(|before| before.is(Kind::Break))
    }

    /// Whether this number has no other beside it, so that it cannot be part of a list.
    pub fn is_alone(self, across: &[Kind]) -> bool {
        ![self.previous(&[Kind::Comma]), self.next(across)]
            .into_iter()
            .flatten()
            .any(|other| other.is(Kind::Number))
    }

    /// The number given to the name here: `n = 6`, `"n": 6`, `n: int = 6`, or `n =` above a `6`.
    pub fn assigned(self) -> Option<Self> {
        let sign = self
            .next(&[])
            .filter(|next| next.is(Kind::Assign) || next.token().is_one_of(&["is"]))?;
        let mut value = sign.next(&[Kind::Assign, Kind::Break])?;
        if value.token().is_one_of(&["int", "number", "i32", "u32", "usize"]) {
            value = value.next(&[Kind::Assign])?;
        }
        // In `n, k = 8, 3`, the 8 is not k's.
        let ends_names = self
            .previous(&[])
            .filter(|comma| comma.is(Kind::Comma))
            .and_then(|comma| comma.previous(&[]))
            .is_some_and(|name| name.is(Kind::Word));
        (value.is(Kind::Number) && (!ends_names || value.is_alone(&[Kind::Comma]))).then_some(value)
    }

    /// The numbers in the brackets that follow, as in `f(6, 4)` or `a[4]`, and the closing bracket.
    pub fn arguments(self) -> Option<(Vec<Token<'a>>, Self)> {
        let (mut numbers, mut here) = (Vec::new(), self.then(Kind::Open)?);
        loop {
            here = here.next(&[Kind::Comma])?;
            match here.token().kind {
                Kind::Number => numbers.push(here.token()),
                Kind::Close => return Some((numbers, here)),
                _ => return None,
            }
        }
    }

    /// The `=` or `:` that makes this a variable's name, as in `q =`, `int b[4][4] =` or `Out[3]:`.
    pub fn declaration(self) -> Option<Self> {
        let past_index = |name: &Self| {
            name.arguments().filter(|(numbers, _)| numbers.len() <= 1).map(|(_, close)| close)
        };
        std::iter::successors(Some(self), past_index).take(4).last()?.then(Kind::Assign)
    }
}
