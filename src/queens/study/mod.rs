//! What the page's panels, quizzes and checks compute about the queens.
//!
//! Each is compiled only into the wasm module that exports it, and for the tests.

#[cfg(any(test, feature = "_steps"))]
pub mod bit_tricks;
#[cfg(any(test, feature = "_tools", feature = "_judge"))]
pub mod check;
#[cfg(any(test, feature = "_steps"))]
pub mod density;
#[cfg(any(test, feature = "_tools"))]
pub mod gallery;
#[cfg(any(test, feature = "_tools"))]
pub mod mistakes;
#[cfg(any(test, feature = "_steps"))]
pub mod navigation;
#[cfg(any(test, feature = "_tools"))]
pub mod practice;
#[cfg(any(test, feature = "_steps"))]
pub mod quiz;
#[cfg(any(test, feature = "_steps"))]
pub mod race;
#[cfg(any(test, feature = "_steps"))]
pub mod scene;
#[cfg(any(test, feature = "_steps"))]
pub mod sizes;
#[cfg(any(test, feature = "_tools"))]
pub mod timing;
#[cfg(any(test, feature = "_steps"))]
pub mod tree;
