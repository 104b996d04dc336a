//! A learner's N-Queens: finding the board in a run by how it behaves, and the first wrong step on it.

mod board;
mod choice;
mod choose;
mod forms;
mod marks;
mod result;
mod search;
mod timeline;

use super::fault::WrongStep;
use super::record::Returned;
use super::replay::Watched;

pub use choose::QueensStudy;
pub use timeline::Timeline;

/// For a run whose result is wrong.
pub fn wrong_step(watched: &Watched, timeline: &Timeline, returned: Returned) -> Option<WrongStep> {
    let search = search::Search::new(watched, timeline, returned);
    let in_search =
        [search.attacked(), search.refused()].into_iter().flatten().min_by_key(|wrong| wrong.step);
    // A mark that is left behind shows only later, as a square refused or a queen too many.
    let cause = marks::outliving(&search).or(in_search);
    let found =
        [cause, result::changed(&search)].into_iter().flatten().min_by_key(|wrong| wrong.step);
    found.or_else(|| result::wrong(&search))
}
