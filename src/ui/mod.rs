//! The Leptos components. Each folder may use those before it in this list:
//!
//! - `state`: the contexts, which hold the model and the signals over it
//! - `widgets`: what has behaviour of its own, or is really shared
//! - `world`: a country's card, and the atlas
//! - `game`: what the screens of both games have in common
//! - `crossout` and `place_match`: each game's screen, set-up and options
//! - `pages`: the screens on which no game is played
//! - `lesson`: a pupil's screens
//! - `teach`: a teacher's screens
//! - `shell`: the root, which draws the screen for each address
//!
//! No rule lives here: a component draws a `Scene`, and turns taps and keys into `Intent`s.

mod crossout;
mod game;
mod lesson;
mod pages;
mod place_match;
mod shell;
mod state;
mod teach;
mod widgets;
mod world;

pub use shell::Shell;

/// Runs the app in the page's body.
pub fn start() {
    crate::platform::page::take_over();
    leptos::mount::mount_to_body(Shell);
}
