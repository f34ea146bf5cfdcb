use crate::analysis;
use crate::analysis::place_match::Analyst;
use crate::rules::{Dice, crossout, place_match};

/// The analysis that the table calls on. It is handed in, like the storage and the dice, so that
/// the page can be played before the analysis has been downloaded.
pub struct Advisor {
    /// The page has it study between moves, so that a hint or the computer's pick is a look-up.
    pub analyst: Analyst,
    pub(super) crossout_hint: fn(&crossout::View) -> Option<analysis::crossout::Hint>,
    pub(super) match_hint:
        fn(&mut Analyst, &place_match::View) -> Option<analysis::place_match::Hint>,
    pub(super) computer_pick:
        fn(&mut Analyst, &place_match::View, place_match::Level, &mut Dice) -> Option<usize>,
}

impl Advisor {
    pub const EXACT: Self = Self {
        analyst: Analyst::new(),
        crossout_hint: analysis::crossout::hint,
        match_hint: Analyst::hint,
        computer_pick: Analyst::computer_pick,
    };
}
