//! What the page's panels, quizzes and checks compute about the queens.

pub mod check;
pub mod gallery;
pub mod mistakes;
pub mod practice;
pub mod quiz;
pub mod race;
pub mod scene;
pub mod tree;
