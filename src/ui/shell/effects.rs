//! What the whole page does as the screen, the game and the settings change.

use leptos::prelude::*;

use crate::platform::{audio, page};
use crate::play::Screen;
use crate::ui::state::{Device, Dialog, OpenGame, Saves};

pub fn follow_the_theme() {
    let saves = expect_context::<Saves>();
    Effect::new(move || page::set_theme(saves.settings().theme));
}

pub fn start_each_screen_afresh(screen: Memo<Screen>) {
    let dialog = expect_context::<Dialog>();
    let start = move |_: &Screen, _: Option<&Screen>, _| {
        dialog.close();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    Effect::watch(move || screen.get(), start, false);
}

/// Each new address and each move is a chance to notice a clock that has been changed.
pub fn watch_the_date() {
    let game = expect_context::<OpenGame>();
    let device = expect_context::<Device>();
    Effect::watch(
        move || game.events(),
        move |_, _, _| device.read_the_date(),
        false,
    );
    // A board that was asked for too early opens when its day comes.
    Effect::watch(
        move || device.today(),
        move |_, _, _| game.catch_up(),
        false,
    );
}

pub fn sound_the_events() {
    let game = expect_context::<OpenGame>();
    let saves = expect_context::<Saves>();
    let cue = move || game.cue().filter(|_| untrack(|| saves.settings().sound));
    Effect::watch(cue, |cue, _, _| cue.map(audio::play), false);
}
