//! What Crossout says.

mod answers;
mod difference;
mod labels;
mod ranges;
mod status;

pub use answers::{hint, name_error, refusal};
pub use difference::difference;
pub use labels::{
    bound_button, cell, chance, chart, choice, column, history_entry, prompt, range, range_summary,
    reset_question, result, row, show_question, show_title, stakes, tried, use_spelling,
};
pub use ranges::{aimed, group, nudged, place_in_range, would_clear};
pub use status::status;
