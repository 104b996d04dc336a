//! The ways to work out the knight's chance.

pub mod bfs;
