//! Paints a table as an image with one pixel for each square.

use super::Js;
use crate::knight::grid::largest;
use std::sync::LazyLock;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

const SHADES: usize = 256;

/// From the faintest shade to the strongest, for the light theme and the dark. Both stop short of
/// the scale's ends, so that the smallest value still stands out from an empty square.
static RAMPS: LazyLock<[[[u8; 4]; SHADES]; 2]> = LazyLock::new(|| {
    [(0.97, 0.27), (0.24, 0.96)].map(|(faint, strong)| {
        std::array::from_fn(|shade| {
            let along = shade as f64 / (SHADES - 1) as f64;
            let colour = colorous::MAGMA.eval_continuous(faint + (strong - faint) * along);
            [colour.r, colour.g, colour.b, u8::MAX]
        })
    })
});

#[wasm_bindgen]
pub fn peak(cells: &[f64]) -> f64 {
    largest(cells)
}

/// Shades run from 0 to `peak`. A square that holds nothing stays transparent.
#[wasm_bindgen]
pub fn heatmap(cells: &[f64], width: u32, peak: f64, dark: bool) -> Js<ImageData> {
    let ramp = &RAMPS[usize::from(dark)];
    let pixel = |&cell: &f64| {
        let shade = (cell / peak * (SHADES - 1) as f64) as usize;
        if cell > 0.0 { ramp[shade.min(SHADES - 1)] } else { [0; 4] }
    };
    let pixels: Vec<[u8; 4]> = cells.iter().map(pixel).collect();
    // Copied first: an image made straight from a slice would be a view into wasm memory.
    let copy = js_sys::Uint8ClampedArray::from(pixels.as_flattened());
    ImageData::new_with_js_u8_clamped_array(&copy, width)
}
