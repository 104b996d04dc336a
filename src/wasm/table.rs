//! A table of probabilities as JavaScript receives it.

use crate::board::square::Square;
use crate::knight::grid::Grid;
use js_sys::Float64Array;

/// A square's probability is `cells[row * n + col] × 2^exponent`. The cells are a copy.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct Table {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Float64Array,
    exponent: i32,
    /// The first square with the largest value.
    highest: Square,
}

impl Table {
    pub fn new(grid: &Grid, n: usize) -> Self {
        let highest = Square::at(grid.highest(), n);
        Self { cells: grid.cells.as_slice().into(), exponent: grid.exponent, highest }
    }
}
