//! The contexts that components share. Each has one job, and is `Copy`, so closures `move` it.
//!
//! The model is private to this folder, which gives components only what a player may see.

mod announcer;
mod device;
mod dialog;
mod focus;
mod history;
mod languages;
mod lasting;
mod lessons;
mod navigation;
mod open_game;
mod open_lesson;
mod pictures;
mod saves;
mod transfers;
mod while_there;

pub use announcer::Announcer;
pub use device::Device;
pub use dialog::{Chore, Dialog, Popup};
pub use focus::{Claim, Focus};
pub use languages::Languages;
pub use lessons::{HandedIn, Lessons};
pub use navigation::Navigation;
pub use open_game::OpenGame;
pub use open_lesson::OpenLesson;
pub use pictures::Pictures;
pub use saves::Saves;
pub use transfers::{Task, Transfers};
pub use while_there::while_there;

use leptos::prelude::*;

use crate::platform::{self, storage};
use crate::play::Table;

/// Makes the contexts, and provides them to every component below the caller.
pub fn provide_state() {
    // The model holds browser objects, which are not `Send`: hence `new_local`.
    let table = StoredValue::new_local(Table::new(storage::store(), platform::dice()));
    let announcer = Announcer::new();
    let dialog = Dialog::new();
    let focus = Focus::new();
    let saves = Saves::new(table);
    let languages = Languages::new(saves);
    let history = history::History::new();
    let game = OpenGame::new(table, history, saves, announcer, dialog);
    let navigation = Navigation::new(history, game, announcer, dialog);
    Effect::new(move || languages.overrule(navigation.lesson_language()));
    languages.follow(game, dialog, focus);
    provide_context(languages);
    provide_context(navigation);
    provide_context(OpenLesson::new(navigation, saves));
    provide_context(game);
    provide_context(saves);
    provide_context(Lessons::new(saves));
    provide_context(Transfers::new(saves, announcer));
    provide_context(announcer);
    provide_context(dialog);
    provide_context(Pictures::new());
    provide_context(Device::new());
    provide_context(focus);
}
