//! The Leptos components. Start with [`shell`], which draws the screen for each route, and
//! [`app`], which holds the signals that they share.
//!
//! No rule lives here: a component draws a `Scene`, and turns taps and keys into `Intent`s.

mod app;
mod crossout;
mod game;
mod history;
mod kit;
mod lasting;
mod later;
mod notices;
mod pages;
mod place_match;
mod result;
mod set_up;
mod sharing;
mod shell;

pub use shell::Shell;

/// Runs the app in the page's body.
pub fn start() {
    crate::platform::page::take_over();
    leptos::mount::mount_to_body(Shell);
}
