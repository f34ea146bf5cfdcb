//! Crossout's refusals and hints.

use crate::analysis::crossout::{Hint, Reason};
use crate::rules::crossout::{Bound, Range, Refusal, View};
use crate::rules::{Name, NameError, is_invisible};
use crate::text::format::percent;
use crate::text::t;

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Empty => t!(crossout_refused_empty),
        Refusal::NotWhole => t!(crossout_refused_not_whole),
        Refusal::TooLow => t!(crossout_refused_too_low),
        Refusal::TooHigh => t!(crossout_refused_too_high),
        Refusal::Tried(number) => t!(crossout_refused_tried, number = number),
        Refusal::Beyond(Bound::Lower, bound) => t!(crossout_refused_below, bound = bound),
        Refusal::Beyond(Bound::Upper, bound) => t!(crossout_refused_above, bound = bound),
        Refusal::NoCell(number) => t!(crossout_refused_no_cell, number = number),
        Refusal::BoundShown(Bound::Lower, bound) => t!(crossout_refused_lower_shown, bound = bound),
        Refusal::BoundShown(Bound::Upper, bound) => t!(crossout_refused_upper_shown, bound = bound),
        Refusal::Over => t!(status_board_over),
        Refusal::OutOfPlace => t!(crossout_refused_unfinished),
    }
}

pub fn name_error(error: &NameError) -> String {
    match error {
        NameError::Empty => t!(crossout_name_empty),
        NameError::TooLong(length) => {
            t!(crossout_name_too_long, count = length, most = Name::LONGEST)
        }
        NameError::Character { found, .. } => match *found {
            accent @ '\u{300}'..='\u{36f}' => t!(crossout_name_accent, accent = accent),
            unseen if unseen.is_control() || is_invisible(unseen) => t!(
                crossout_name_invisible,
                code = format!("U+{:04X}", u32::from(unseen))
            ),
            character => t!(crossout_name_character, character = character),
        },
    }
}

pub fn hint(view: &View, hint: &Hint) -> String {
    let number = hint.number;
    if view.wins_for_certain(number) {
        return t!(crossout_hint_wins, number = number);
    }
    if let Some(win) = view.certain_win() {
        return t!(crossout_hint_before_win, number = number, win = win);
    }
    match hint.reason {
        Reason::Certain => t!(crossout_hint_certain, number = number),
        Reason::Likeliest => t!(
            crossout_hint_likeliest,
            number = number,
            chance = percent(hint.chance)
        ),
        Reason::Splits {
            cells,
            range: Range { low, high },
        } => t!(
            crossout_hint_splits,
            number = number,
            low = low,
            high = high,
            count = cells
        ),
        Reason::Finishes => t!(crossout_hint_finishes, number = number),
    }
}
