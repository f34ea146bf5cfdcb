//! Hash routes, which are few enough to need no router.

use leptos::ev;
use leptos::prelude::*;

use super::announcer::Announcer;
use super::dialog::Dialog;
use super::history::History;
use super::open_game::OpenGame;
use crate::platform::{address, events};
use crate::play::teach::Sorting;
use crate::play::{Intent, Mode, Problem, Route, Scene, Screen, Spot, Way};
use crate::record::Language;

#[derive(Clone, Copy)]
pub struct Navigation {
    /// Private, since a link's route holds its deal.
    history: History,
    /// The address that the player has just come back from, whose link is to get the focus.
    came_from: StoredValue<Option<String>>,
    game: OpenGame,
    announcer: Announcer,
    dialog: Dialog,
}

impl Navigation {
    pub(super) fn new(
        history: History,
        game: OpenGame,
        announcer: Announcer,
        dialog: Dialog,
    ) -> Self {
        let navigation = Self {
            history,
            came_from: StoredValue::default(),
            game,
            announcer,
            dialog,
        };
        let follow_the_address = move || navigation.open(address::kept(), Way::Link);
        follow_the_address();
        events::listen(ev::hashchange, move |_| follow_the_address());
        // No `hashchange` comes between two entries with one address, nor after a link to the address
        // that is open, which wipes its entry.
        events::listen(ev::popstate, move |_| match address::kept() {
            Some(_) if history.is_here() => follow_the_address(),
            _ => history.keep(),
        });
        navigation
    }

    pub fn screen(self) -> Screen {
        self.history
            .with(|visit| self.game.with_scene(|scene| Screen::of(visit, scene)))
    }

    pub(super) fn route(self) -> Option<Route> {
        self.history.with(|visit| visit.route.clone().ok())
    }

    /// The language that the open lesson is played in, if it has one of its own.
    pub(super) fn lesson_language(self) -> Option<Language> {
        self.history
            .with(|visit| Language::parse(visit.lesson()?.language()?))
    }

    pub fn problem(self) -> Option<Problem> {
        self.game.problem()
    }

    /// The address of the screen from which this one was opened, or else of `otherwise`.
    pub fn back(self, otherwise: Route) -> String {
        self.history
            .peek()
            .previous()
            .unwrap_or(&otherwise)
            .address()
    }

    /// The address of the lesson from which a pupil came to this screen.
    pub fn way_back_to_lesson(self) -> Option<String> {
        self.history.peek().way_back_to_lesson().map(Route::address)
    }

    /// Whether the player has just come back from this address. It is true only once.
    pub fn take_return_from(self, hash: &str) -> bool {
        // A set board has another address once it is open.
        let leads_there =
            |from: &mut String| Route::parse(hash).is_ok_and(|to| to.address() == *from);
        self.came_from.write_value().take_if(leads_there).is_some()
    }

    /// A screen's place in what it pages through, which it gets back when the player returns.
    pub fn bookmark(self, first: usize) -> RwSignal<usize> {
        let page = self
            .history
            .change(|visit| *visit.spot.page.get_or_insert(first));
        self.kept(page, |spot, page| spot.page = Some(page))
    }

    /// Likewise, how many of a finished board's moves are shown.
    pub fn step_on(self, board: usize, most: usize) -> RwSignal<usize> {
        let kept = self.history.peek().spot.step.filter(|(on, _)| *on == board);
        let moves = kept.map_or(most, |(_, moves)| moves.min(most));
        self.kept(moves, move |spot, moves| spot.step = Some((board, moves)))
    }

    /// Likewise, the order of a table.
    pub fn sorting(self) -> RwSignal<Sorting> {
        self.kept(self.history.peek().spot.sorting, |spot, sorting| {
            spot.sorting = sorting
        })
    }

    /// Goes to an address, and opens it afresh even if it is this one.
    pub fn go(self, hash: &str) {
        if address::hash() != hash {
            address::push(hash);
        }
        self.open(None, Way::Afresh);
    }

    /// Goes to an address, and leaves this one out of the history.
    pub fn replace(self, hash: &str) {
        address::replace(hash);
        self.open(None, Way::Instead);
    }

    /// Goes to a new game of a mode. If one is under way, the set-up screen offers both.
    pub fn play_another(self, mode: Mode) {
        self.go(&mode.address());
        // An untouched Crossout is as good as new, but the player may know a dealt country.
        let is_old = |scene: &Scene| match scene {
            Scene::SetUp(_) => false,
            Scene::Crossout(scene) => scene.label.steps > 0,
            Scene::Match(_) => true,
        };
        if untrack(|| self.game.with_scene(|scene| scene.is_some_and(is_old))) {
            self.game.send(Intent::SetUp);
        }
    }

    /// A signal whose every change is noted in the visit.
    fn kept<T>(self, first: T, note: impl Fn(&mut Spot, T) + 'static) -> RwSignal<T>
    where
        T: Copy + Send + Sync + 'static,
    {
        let value = RwSignal::new(first);
        let keep = move |value: &T, _: Option<&_>, _| {
            self.history.change(|visit| note(&mut visit.spot, *value));
            self.came_from.set_value(None);
        };
        Effect::watch(move || value.get(), keep, false);
        value
    }

    fn open(self, kept: Option<String>, way: Way) {
        let left = self.history.peek();
        self.history.arrive(kept, way);
        let came_from = left.opened_from(&self.history.peek()).map(Route::address);
        self.came_from.set_value(came_from);
        self.dialog.close();
        self.announcer.hush();
        self.game.open();
    }
}
