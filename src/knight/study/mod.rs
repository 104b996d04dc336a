//! What the page's panels, quizzes and checks compute about the knight.

pub mod claim;
pub mod cost;
pub mod exact;
pub mod inflow;
pub mod mistakes;
pub mod navigation;
pub mod quiz;
pub mod release;
pub mod starts;
