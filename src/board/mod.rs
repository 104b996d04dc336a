//! What both problems know of a chessboard: squares, sizes and the knight's jumps.

pub mod jumps;
pub mod size;
pub mod square;
