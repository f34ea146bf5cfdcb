use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::announcer::Announcer;
use super::lasting::Lasting;
use super::saves::Saves;
use crate::analysis::place_match::Analyst;
use crate::platform::{clock, events, page, storage};
use crate::play::{
    ClassOffer, Cue, Event, Intent, Label, Mode, Problem, Refusal, Scene, Table, Target,
};
use crate::text;

const RESTORE_AFTER_MS: u32 = 500;

/// The game on the table: a plain model, and the signal that mirrors what may be seen of it.
#[derive(Clone, Copy)]
pub struct OpenGame {
    table: StoredValue<Table, LocalStorage>,
    scene: Lasting<Option<Scene>>,
    events: Lasting<Vec<Event>>,
    saves: Saves,
    announcer: Announcer,
}

impl OpenGame {
    pub(super) fn new(
        table: StoredValue<Table, LocalStorage>,
        saves: Saves,
        announcer: Announcer,
    ) -> Self {
        let game = Self {
            table,
            scene: Lasting::new(None),
            events: Lasting::new(Vec::new()),
            saves,
            announcer,
        };
        events::listen("visibilitychange", move |_| game.catch_up());
        events::listen("storage", move |event| {
            if storage::concerns_us(&event) {
                game.catch_up();
            }
        });
        // This lists every key, so it waits until the first screen is up.
        Effect::new(move |_| {
            Timeout::new(RESTORE_AFTER_MS, move || {
                if saves.restore() {
                    game.catch_up();
                }
            })
        });
        // The settings are in the scene too: the pause, the coach and the prompts.
        Effect::watch(
            move || saves.settings(),
            move |_, _, _| game.mirror(),
            false,
        );
        game
    }

    /// Tells the table what the player wants. No component has another way to change a game.
    pub fn try_send(self, intent: impl Into<Intent>) -> Result<Vec<Event>, Refusal> {
        let answer = self.table.write_value().act(&intent.into(), clock::now());
        self.publish(answer.as_deref().unwrap_or_default());
        if untrack(|| self.label()).is_some_and(|label| label.is_over) {
            storage::ask_to_persist();
        }
        answer.inspect_err(|refusal| self.announcer.say(text::refusal(refusal)))
    }

    /// Like [`Self::try_send`], where it is enough that a refusal is announced.
    pub fn send(self, intent: impl Into<Intent>) {
        _ = self.try_send(intent);
    }

    pub fn with_scene<T>(self, read: impl FnOnce(Option<&Scene>) -> T) -> T {
        self.scene.with(|scene| read(scene.as_ref()))
    }

    /// What has just happened. After a reload, or another tab's move, it holds no move.
    pub fn events(self) -> Vec<Event> {
        self.events.get()
    }

    /// How that sounds, and whether it is celebrated.
    pub fn cue(self) -> Option<Cue> {
        let events = self.events();
        untrack(|| self.with_scene(|scene| Cue::of(scene?, &events)))
    }

    pub fn label(self) -> Option<Label> {
        self.with_scene(|scene| scene?.label().cloned())
    }

    /// A screen's own part of the scene, if that is what is on the table.
    ///
    /// In the moment before the screen is replaced, it keeps the last value that was its own.
    pub fn follow<T>(self, part: fn(&Scene) -> Option<&T>) -> Option<Signal<T>>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let (board, first) =
            self.with_scene(|scene| Some((scene?.board_id(), part(scene?)?.clone())))?;
        let own = Memo::new(move |last: Option<&T>| {
            self.with_scene(|scene| {
                let now = scene
                    .filter(|scene| scene.board_id() == board)
                    .and_then(part);
                now.or(last).unwrap_or(&first).clone()
            })
        });
        Some(own.into())
    }

    /// The link for a class, with `typed` in the set-up screen's field.
    pub fn class_link(self, mode: Mode, typed: &str) -> Result<ClassOffer, Refusal> {
        self.table.write_value().class_link(mode, typed)
    }

    pub fn another_class_link(self, mode: Mode, typed: &str) -> Result<ClassOffer, Refusal> {
        self.table.write_value().another_class_link(mode, typed)
    }

    pub fn fit_phone(self, is_phone: bool) {
        self.table.write_value().games.fit_phone(is_phone);
    }

    pub fn ask_analyst<T>(self, question: impl FnOnce(&mut Analyst) -> T) -> T {
        question(&mut self.table.write_value().games.analyst)
    }

    /// The table's position, which is empty if the table is.
    pub(super) fn position(self) -> String {
        self.with_scene(|_| self.table.read_value().position())
    }

    pub(super) fn open(
        self,
        target: Target,
        returning: bool,
        position: Option<String>,
    ) -> Result<(), Problem> {
        let now = clock::now();
        let opened = match position {
            Some(position) => self.table.write_value().reopen(target, &position, now),
            None => self.table.write_value().open(target, returning, now),
        };
        self.publish(&[Event::Opened]);
        opened
    }

    pub(super) fn close(self) {
        self.table.write_value().close();
        self.publish(&[]);
    }

    /// Says how the game stands, in a language that has just changed.
    pub(super) fn retell(self) {
        self.table.write_value().follow_language(clock::now());
        self.mirror();
        match untrack(|| self.with_scene(|scene| scene.map(text::status))) {
            Some(speech) => self.announcer.say(speech),
            None => self.announcer.reword(),
        }
    }

    /// Takes in what another tab stored, or what changed while this one slept.
    fn catch_up(self) {
        // A hidden or closing tab waits, or it would give its notices to nobody.
        if page::is_visible() {
            let event = self.table.write_value().catch_up(clock::now());
            self.publish(event.as_slice());
        }
    }

    /// Tells the rest of the page what has happened.
    fn publish(self, events: &[Event]) {
        self.mirror();
        self.saves.changed();
        self.events.update(|last| *last = events.into());
        if let Some(speech) = untrack(|| self.with_scene(|scene| text::news(scene?, events))) {
            self.announcer.say(speech);
        } else if events.contains(&Event::CaughtUp) && untrack(|| self.label()).is_none() {
            // What was said was about a game that another tab has erased.
            self.announcer.hush();
        }
    }

    fn mirror(self) {
        let scene = self.table.write_value().scene();
        self.scene.set(scene);
    }
}
