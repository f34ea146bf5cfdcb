//! Counted things, for sentences that have several counts.

use super::messages::t;

pub fn points(count: i32) -> String {
    t!(count_points, count = count)
}

pub fn turns(count: usize) -> String {
    t!(count_turns, count = count)
}

pub fn pairs(count: usize) -> String {
    t!(count_pairs, count = count)
}

pub fn boards(count: usize) -> String {
    t!(count_boards, count = count)
}
