use leptos::ev;
use leptos::prelude::*;

use super::announcer::Announcer;
use super::dialog::{Dialog, Popup};
use super::history::History;
use super::lasting::Lasting;
use super::saves::Saves;
use super::while_there;
use crate::analysis::place_match::Analyst;
use crate::platform::storage::Change;
use crate::platform::{clock, events, page, storage};
use crate::play::{
    ClassOffer, Command, Cue, Event, Intent, Label, Mode, Problem, Refusal, Scene, Stamp, Table,
    Visit, place_match,
};
use crate::record::Settings;
use crate::text::{self, Question};

/// The game on the table: a plain model, and the signal that mirrors what may be seen of it.
#[derive(Clone, Copy)]
pub struct OpenGame {
    table: StoredValue<Table, LocalStorage>,
    scene: Lasting<Result<Option<Scene>, Problem>>,
    events: Lasting<Vec<Event>>,
    history: History,
    saves: Saves,
    announcer: Announcer,
    dialog: Dialog,
}

impl OpenGame {
    pub(super) fn new(
        table: StoredValue<Table, LocalStorage>,
        history: History,
        saves: Saves,
        announcer: Announcer,
        dialog: Dialog,
    ) -> Self {
        let game = Self {
            table,
            scene: Lasting::new(Ok(None)),
            events: Lasting::new(Vec::new()),
            history,
            saves,
            announcer,
            dialog,
        };
        events::listen(ev::visibilitychange, move |_| game.catch_up());
        events::listen(ev::storage, move |event| {
            if let Some(change) = storage::change_in(&event) {
                if change == Change::Removed {
                    table.write_value().hear_of_removal();
                }
                game.catch_up();
            }
        });
        // The settings are in the scene too: the pause, the coach and the prompts.
        let follow = move |now: &Settings, before: Option<&Settings>, _| {
            game.refresh();
            let request = |settings: &Settings| (settings.deck, settings.match_size);
            if before.map(request) != Some(request(now)) {
                game.ask_afresh();
            }
        };
        Effect::watch(move || saves.settings(), follow, false);
        game
    }

    /// Does what the player wants, or first asks if that cannot be taken back.
    pub fn try_send(self, intent: impl Into<Intent>) -> Result<Vec<Event>, Refusal> {
        let intent = intent.into();
        match untrack(|| self.with_scene(|scene| Question::before(&intent, scene?))) {
            Some(question) => {
                self.dialog.open(Popup::Ask(question, intent));
                Ok(Vec::new())
            }
            None => self.carry_out(intent),
        }
    }

    /// Like [`Self::try_send`], where it is enough that a refusal is announced.
    pub fn send(self, intent: impl Into<Intent>) {
        _ = self.try_send(intent);
    }

    /// Does what the player has been asked about.
    pub fn agree_to(self, intent: Intent) {
        _ = self.carry_out(intent);
    }

    /// Says that the time is up, of a timer that was set in this position.
    pub fn wake(self, stamp: Stamp) {
        _ = self.command(&Command {
            stamp: Some(stamp),
            intent: place_match::Intent::Wake.into(),
        });
    }

    pub fn with_scene<T>(self, read: impl FnOnce(Option<&Scene>) -> T) -> T {
        self.scene
            .with(|scene| read(scene.as_ref().ok().and_then(Option::as_ref)))
    }

    /// Why the address opens nothing.
    pub(super) fn problem(self) -> Option<Problem> {
        self.scene.with(|scene| scene.as_ref().err().cloned())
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
    pub fn scene_of<T>(self, part: fn(&Scene) -> Option<&T>) -> Option<Signal<T>>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let board = self.with_scene(|scene| Some(scene?.board_id()))?;
        let own = move || {
            self.with_scene(|scene| part(scene.filter(|it| it.board_id() == board)?).cloned())
        };
        while_there(own).map(Signal::from)
    }

    /// The link for a class, with `typed` in the set-up screen's field.
    pub fn class_link(self, mode: Mode, typed: &str) -> Result<ClassOffer, Refusal> {
        self.at_table(|table, visit| table.class_link(visit, mode, typed))
    }

    pub fn another_class_link(self, mode: Mode, typed: &str) -> Result<ClassOffer, Refusal> {
        self.at_table(|table, visit| table.another_class_link(visit, mode, typed))
    }

    pub fn fit_phone(self, is_phone: bool) {
        self.table.write_value().games.is_phone = is_phone;
    }

    pub fn ask_analyst<T>(self, question: impl FnOnce(&mut Analyst) -> T) -> T {
        question(&mut self.table.write_value().games.analyst)
    }

    /// Turns to the visit that the history has arrived at.
    pub(super) fn open(self) {
        self.at_table(|table, visit| table.open(visit, clock::now()));
        self.publish(&[Event::Opened]);
    }

    /// Says how the game stands, in a language that has just changed.
    pub(super) fn retell(self) {
        self.refresh();
        match untrack(|| self.with_scene(|scene| scene.map(text::status))) {
            Some(speech) => self.announcer.say(speech),
            None => self.announcer.reword(),
        }
    }

    /// Takes in what another tab stored, or what changed while this one slept.
    pub fn catch_up(self) {
        // A hidden or closing tab waits, or it would give its notices to nobody.
        if page::is_visible() {
            let event = self.at_table(|table, visit| table.catch_up(visit, clock::now()));
            self.publish(event.as_slice());
        }
    }

    /// A command for the position that is on the screen.
    fn carry_out(self, intent: Intent) -> Result<Vec<Event>, Refusal> {
        // The answer would not be heard behind the game's menu.
        self.dialog.close();
        let stamp = untrack(|| self.with_scene(|scene| scene?.stamp()));
        let events = self.command(&Command { stamp, intent })?;
        if let Some(Event::AskedToReplace(asked)) = events.last() {
            self.send(Intent::Replace(asked.clone().into()));
        }
        Ok(events)
    }

    fn command(self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let answer = self.at_table(|table, visit| table.act(visit, command, clock::now()));
        self.publish(answer.as_deref().unwrap_or_default());
        if untrack(|| self.label()).is_some_and(|label| label.is_over) {
            storage::ask_to_persist();
        }
        answer.inspect_err(|refusal| self.announcer.say(text::refusal(refusal)))
    }

    /// Tells the rest of the page what has happened.
    fn publish(self, events: &[Event]) {
        self.mirror();
        self.saves.changed();
        // A question was asked about the game as it stood.
        if events.contains(&Event::CaughtUp) {
            self.dialog.close();
        }
        self.events.update(|last| *last = events.into());
        if let Some(speech) = untrack(|| self.with_scene(|scene| text::news(scene?, events))) {
            self.announcer.say(speech);
        } else if events.contains(&Event::CaughtUp) && untrack(|| self.label()).is_none() {
            // What was said was about a game that another tab has erased.
            self.announcer.hush();
        }
    }

    /// Follows a change that is no news of the game, such as one of the settings.
    fn refresh(self) {
        match self.at_table(|table, visit| table.catch_up(visit, clock::now())) {
            Some(event) => self.publish(&[event]),
            None => self.mirror(),
        }
    }

    /// What was said on a set-up screen was about the countries that it wanted then.
    fn ask_afresh(self) {
        let set_up = |scene: Option<&Scene>| {
            scene
                .filter(|it| it.as_set_up().is_some())
                .map(text::status)
        };
        if let Some(speech) = untrack(|| self.with_scene(set_up)) {
            self.announcer.say(speech);
        }
    }

    fn mirror(self) {
        let visit = self.history.peek();
        self.scene.set(Scene::at(
            &visit,
            &self.table.read_value().store,
            clock::now(),
        ));
    }

    fn at_table<T>(self, work: impl FnOnce(&mut Table, &mut Visit) -> T) -> T {
        self.history
            .change(|visit| work(&mut self.table.write_value(), visit))
    }
}
