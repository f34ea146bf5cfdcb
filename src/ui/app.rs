//! The state that every component shares: a plain model, and the signals that mirror it.

use std::ops::Deref;

use leptos::prelude::*;

use super::lasting::Lasting;
use super::later::{self, Loading};
use crate::platform::{self, address, clock, page, storage, updates};
use crate::play::{Intent, Note, Problem, Route, Scene, Store, Table};
use crate::record::{Day, Settings};
use crate::text;

/// A handle to the [`State`]. It is one pointer, so closures take it by `move` at no cost.
#[derive(Clone, Copy)]
pub struct App(&'static State);

pub struct State {
    /// The model. It holds browser objects, which are not `Send`: hence `LocalStorage`.
    table: StoredValue<Table, LocalStorage>,
    pub route: Lasting<Result<Route, Problem>>,
    pub scene: Lasting<Option<Scene>>,
    pub settings: Lasting<Settings>,
    pub today: Lasting<Day>,
    /// What the live region says.
    pub status: Lasting<String>,
    pub is_status_seen: Lasting<bool>,
    pub notices: Lasting<Vec<&'static str>>,
    /// What the dialog shows, while it is open.
    pub sheet: Lasting<Option<ViewFn>>,
    /// The address of the game that the help and the settings lead back to, or of home.
    pub origin: Lasting<String>,
    pub later: Lasting<Loading>,
    pub is_visible: Lasting<bool>,
    pub is_ready_offline: Lasting<bool>,
    pub is_update_waiting: Lasting<bool>,
}

impl Deref for App {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

/// The [`App`] that the shell provides to everything below it.
pub fn use_app() -> App {
    expect_context()
}

impl App {
    pub fn new() -> Self {
        let mut store = storage::store();
        let settings = store.settings();
        // It lives as long as the page does.
        Self(Box::leak(Box::new(State {
            table: StoredValue::new_local(Table::new(store, platform::dice())),
            route: Lasting::new(Ok(Route::Home)),
            scene: Lasting::new(None),
            settings: Lasting::new(settings),
            today: Lasting::new(clock::now().day),
            status: Lasting::new(String::new()),
            is_status_seen: Lasting::new(false),
            notices: Lasting::new(Vec::new()),
            sheet: Lasting::new(None),
            origin: Lasting::new(Route::Home.address()),
            later: Lasting::new(Loading::NotAsked),
            is_visible: Lasting::new(page::is_visible()),
            is_ready_offline: Lasting::new(updates::is_ready_offline()),
            is_update_waiting: Lasting::new(updates::is_update_waiting()),
        })))
    }

    /// Opens what the address bar asks for.
    pub fn open(self, was_reloaded: bool) {
        let mut route = Route::parse(&address::hash());
        let from_aside = !matches!(
            *self.route.read_untracked(),
            Ok(Route::Home | Route::Play(_))
        );
        let mut opened = Ok(());
        self.table.write_value().close();
        if let Ok(here @ (Route::Home | Route::Play(_))) = &route {
            let returning =
                was_reloaded || (from_aside && *self.origin.read_untracked() == here.address());
            self.origin.set(here.address());
            if let Route::Play(target) = here {
                opened = self
                    .table
                    .write_value()
                    .open(target.clone(), returning, clock::now());
            }
        }
        if let Err(problem) = opened {
            route = Err(problem);
        }
        page::release_focus("body");
        self.sheet.set(None);
        self.route.set(route);
        self.say("");
        self.refresh(None);
    }

    /// Goes to an address, and opens it afresh even if it is this one.
    pub fn go(self, hash: &str) {
        if address::hash() == hash {
            self.open(false);
        } else {
            self.origin.set(Route::Home.address());
            address::go(hash);
        }
    }

    /// The one way in which a game changes. Returns the answer, if the intent made no move.
    pub fn send(self, intent: &Intent) -> Option<Note> {
        let note = self.table.write_value().act(intent, clock::now());
        self.refresh(note.as_ref());
        // The history and the coach are already on the screen, so nothing else would ask again.
        if matches!(self.later.get_untracked(), Loading::Failed) {
            later::load(self);
        }
        note
    }

    /// Takes in what another tab stored, or what changed while this one slept.
    pub fn catch_up(self) {
        // A hidden or closing tab waits, or it would give its notices to nobody.
        if !page::is_visible() {
            return;
        }
        self.table.write_value().catch_up(clock::now());
        self.refresh(None);
    }

    pub fn change_settings(self, change: &dyn Fn(&mut Settings)) {
        self.store(|store| store.change_settings(change));
        self.refresh(None);
    }

    /// Works on the table directly, for what is not a move.
    pub fn table<T>(self, work: impl FnOnce(&mut Table) -> T) -> T {
        let result = work(&mut self.table.write_value());
        self.show_notices();
        result
    }

    pub fn store<T>(self, work: impl FnOnce(&mut Store) -> T) -> T {
        self.table(|table| work(&mut table.store))
    }

    pub fn say(self, sentence: &str) {
        // A screen reader speaks a repeated sentence only if the region's text has changed.
        let repeats = *self.status.read_untracked() == sentence && !sentence.is_empty();
        self.status
            .set(sentence.to_owned() + if repeats { "\u{a0}" } else { "" });
        self.is_status_seen.set(!sentence.is_empty());
    }

    /// Speaks a sentence that the screen already shows elsewhere.
    pub fn say_unseen(self, sentence: &str) {
        self.say(sentence);
        self.is_status_seen.set(false);
    }

    /// Copies the model into the signals, touching only those that differ.
    fn refresh(self, note: Option<&Note>) {
        let (scene, settings) = self.table(|table| (table.scene(), table.store.settings()));
        let sentence = scene.as_ref().map(|scene| text::status(scene, note));
        let before = self
            .scene
            .read_untracked()
            .as_ref()
            .map(|scene| text::status(scene, None));
        let is_news =
            note.is_some() || sentence != before || self.status.read_untracked().is_empty();
        let steps = |scene: &Option<Scene>| {
            scene
                .as_ref()
                .and_then(Scene::label)
                .map(|label| label.steps)
        };
        if let Some(sentence) =
            sentence.filter(|_| is_news || steps(&scene) != steps(&self.scene.read_untracked()))
        {
            self.say(&sentence);
        }
        if *self.scene.read_untracked() != scene {
            let stage = |scene: &Option<Scene>| scene.as_ref().map(Scene::stage);
            if stage(&scene) != stage(&self.scene.read_untracked()) {
                page::release_focus(".controls");
            }
            self.scene.set(scene);
        }
        if *self.settings.read_untracked() != settings {
            self.settings.set(settings);
        }
        if self.today.get_untracked() != clock::now().day {
            self.today.set(clock::now().day);
        }
    }

    fn show_notices(self) {
        let notices = self.table.write_value().store.take_notices();
        for notice in notices {
            self.notices.write().push(text::data::notice(notice));
        }
    }
}
