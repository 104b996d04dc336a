use super::ladder::{Rung, by_recursion};
use super::{Counter, total};
use crate::board::size::Size;

/// OEIS A000170, from n=1.
const SOLUTIONS: [u64; 16] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596, 2_279_184, 14_772_512];

fn sizes(up_to: u32) -> impl Iterator<Item = (Size, u64)> {
    (1..=up_to).map(|n| Size::to_count(n).unwrap()).zip(SOLUTIONS)
}

#[test]
fn matches_the_published_counts() {
    for (size, solutions) in sizes(16) {
        assert_eq!(total(size), solutions, "{size:?}");
    }
}

#[test]
fn each_job_matches_the_plain_recursion() {
    for (size, _) in sizes(13) {
        let mut counter = Counter::new(size);
        for job in counter.plan.jobs() {
            assert_eq!(counter.count(job), by_recursion(&counter.plan, job), "{size:?} {job:?}");
        }
    }
}

#[test]
fn every_rung_of_the_ladder_adds_up() {
    let mut counter = None;
    for (size, solutions) in sizes(11) {
        for (name, rung) in Rung::NAMED {
            let sum: u64 =
                (0..rung.jobs(size)).map(|job| rung.count(size, job, &mut counter)).sum();
            assert_eq!(sum, solutions, "{size:?} {name}");
        }
    }
}
