use crate::analysis;
use crate::rules::{Dice, crossout, place_match};

/// The analysis that the table calls on. It is handed in, like the storage and the dice, so that
/// the page can be played before the analysis has been downloaded.
#[derive(Clone, Copy)]
pub struct Advisor {
    pub(super) crossout_hint: fn(&crossout::View) -> Option<analysis::crossout::Hint>,
    pub(super) match_hint: fn(&place_match::View) -> Option<analysis::place_match::Hint>,
    pub(super) computer_pick:
        fn(&place_match::View, place_match::Level, &mut Dice) -> Option<usize>,
}

impl Advisor {
    pub const EXACT: Self = Self {
        crossout_hint: analysis::crossout::hint,
        match_hint: analysis::place_match::hint,
        computer_pick: analysis::place_match::computer_pick,
    };
}
