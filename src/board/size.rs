//! A validated board size. How large it may be depends on what is asked of it.

use crate::error::{Error, Range};
use crate::limits::LIMITS;

pub const MAX_STEPPED: usize = LIMITS.stepped;
pub const MAX_COUNTED: usize = LIMITS.counted;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size(usize);

impl Size {
    fn up_to(max: usize, n: impl Into<f64>) -> Result<Self, Error> {
        Ok(Self(Range::new("n", 1, max as u64).check(n)? as usize))
    }

    pub fn to_list(n: impl Into<f64>) -> Result<Self, Error> {
        Self::up_to(LIMITS.listed, n)
    }

    pub fn to_step(n: impl Into<f64>) -> Result<Self, Error> {
        Self::up_to(MAX_STEPPED, n)
    }

    pub fn to_count(n: impl Into<f64>) -> Result<Self, Error> {
        Self::up_to(MAX_COUNTED, n)
    }

    pub fn get(self) -> usize {
        self.0
    }

    /// One bit for each column.
    pub fn full(self) -> u32 {
        (1 << self.0) - 1
    }
}
