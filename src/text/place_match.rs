//! What Place Match says. Letters are listed apart and in alphabetical order, never as a word.

mod answers;
mod deck;
mod ending;
mod face;
mod labels;
pub mod mystery;
mod status;
mod turn;

pub use answers::{country_error, hint, refusal};
pub use deck::{aim, continent, deal_error, deck, mode_and_deck};
pub use face::{card_width, printing, writing};
pub use labels::{
    can_list, card, card_notes, chosen_so_far, deal_for, history_entry, pairs_found, par, place,
    places, places_in_sentence, player, request, standing, starter, starts, to_play, turns_unit,
    unnamed,
};
pub use status::status;
