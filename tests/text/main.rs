//! The catalogue, and the machinery that turns its messages into text.

mod countries;
mod dailies;
mod formats;
mod messages;
mod shipped;
mod usage;
