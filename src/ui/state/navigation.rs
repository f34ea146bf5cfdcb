//! Hash routes, which are few enough to need no router.

use leptos::prelude::*;

use super::announcer::Announcer;
use super::dialog::Dialog;
use super::lasting::Lasting;
use super::open_game::OpenGame;
use crate::platform::{address, events};
use crate::play::{
    BoardId, Intent, Kind, Mode, Problem, Replay, Route, Scene, Target, Trail, teach,
};
use crate::record::Language;

/// What is on the page. A screen is drawn afresh when this changes, and at no other time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Home,
    SetUp(Mode),
    Crossout(BoardId),
    Match(BoardId),
    /// A lesson's cover or a pupil's work, by its address.
    Lesson(String),
    /// The answer to a challenge, by its code.
    Reply(String),
    Calendar(Kind),
    Review(String),
    Help(Option<Kind>),
    Statistics,
    Settings,
    About,
    Atlas,
    Teach(teach::Page),
    /// The address of a hand-in for a lesson.
    Arrival(String),
    /// An address that opens nothing; [`Navigation::problem`] says why.
    Problem,
}

#[derive(Clone, Copy)]
pub struct Navigation {
    /// Private, since a link's route holds its deal.
    route: Lasting<Result<Route, Problem>>,
    /// The route as the address bar gave it, until the address is seen to have moved on.
    hash: StoredValue<Option<String>>,
    trail: StoredValue<Trail>,
    game: OpenGame,
    announcer: Announcer,
    dialog: Dialog,
}

impl Navigation {
    pub(super) fn new(game: OpenGame, announcer: Announcer, dialog: Dialog) -> Self {
        let navigation = Self {
            route: Lasting::new(Ok(Route::Home)),
            hash: StoredValue::default(),
            trail: StoredValue::default(),
            game,
            announcer,
            dialog,
        };
        navigation.open(address::mark());
        events::listen("hashchange", move |_| navigation.open(address::mark()));
        // A link to the address that is already open wipes its mark, and has no `hashchange`.
        events::listen("popstate", move |_| navigation.mark());
        let position = Memo::new(move |_| game.position());
        Effect::watch(
            move || position.get(),
            move |_, _, _| navigation.mark(),
            false,
        );
        navigation
    }

    pub fn screen(self) -> Screen {
        self.route.with(|route| match route {
            // A board that nobody on this device has reached asks who is playing.
            Ok(route @ Route::Play(Target::Lesson(_))) if self.game.label().is_none() => {
                Screen::Lesson(route.address())
            }
            Ok(route @ Route::Lesson(..)) => Screen::Lesson(route.address()),
            Ok(Route::HandIn(reply)) if reply.lesson().is_none() => Screen::Reply(reply.write()),
            Ok(Route::Play(_)) => self.game.with_scene(screen_of),
            Ok(Route::Home) => Screen::Home,
            Ok(Route::Calendar(kind)) => Screen::Calendar(*kind),
            Ok(Route::Review(id)) => Screen::Review(id.clone()),
            Ok(Route::Help(kind)) => Screen::Help(*kind),
            Ok(Route::Statistics) => Screen::Statistics,
            Ok(Route::Settings) => Screen::Settings,
            Ok(Route::Atlas) => Screen::Atlas,
            Ok(Route::Teach(page)) => Screen::Teach(page.clone()),
            Ok(route @ Route::HandIn(_)) => Screen::Arrival(route.address()),
            Ok(Route::About) => Screen::About,
            Err(_) => Screen::Problem,
        })
    }

    pub(super) fn route(self) -> Option<Route> {
        self.route.with(|route| route.as_ref().ok().cloned())
    }

    /// The language that the open lesson is played in, if it has one of its own.
    pub(super) fn lesson_language(self) -> Option<Language> {
        self.route()?;
        Language::parse(self.trail.read_value().lesson()?.language()?)
    }

    pub fn problem(self) -> Option<Problem> {
        self.route.with(|route| route.as_ref().err().cloned())
    }

    /// The address of the screen from which this one was opened, or else of `otherwise`.
    pub fn back(self, otherwise: Route) -> String {
        self.trail
            .read_value()
            .previous()
            .unwrap_or(&otherwise)
            .address()
    }

    /// The address of the lesson from which a pupil came to this screen.
    pub fn way_back_to_lesson(self) -> Option<String> {
        self.trail.read_value().way_back_to_lesson()
    }

    /// A stored game, set against the challenge that the player came from, if that is its board's.
    pub fn as_challenged(self, replay: Replay) -> Replay {
        match self.trail.read_value().previous() {
            Some(Route::Play(Target::Link(link))) => replay.opened_by(link),
            _ => replay,
        }
    }

    pub fn has_come_back_from(self, hash: &str) -> bool {
        self.trail
            .read_value()
            .came_from()
            .is_some_and(|route| route.address() == hash)
    }

    /// Forgets where the player came back from, so that a redraw does not go there again.
    pub fn move_on(self) {
        self.trail.write_value().move_on();
    }

    /// A screen's place in what it pages through, which it gets back when the player returns.
    pub fn bookmark(self, first: usize) -> RwSignal<usize> {
        let kept = self
            .trail
            .write_value()
            .bookmark()
            .map(|kept| *kept.get_or_insert(first));
        let place = RwSignal::new(kept.unwrap_or(first));
        let keep = move |place: &usize, _: Option<&_>, _| {
            if let Some(kept) = self.trail.write_value().bookmark() {
                *kept = Some(*place);
            }
            self.move_on();
            self.mark();
        };
        Effect::watch(move || place.get(), keep, false);
        place
    }

    /// Goes to an address, and opens it afresh even if it is this one.
    pub fn go(self, hash: &str) {
        if address::hash() == hash {
            self.open(None);
        } else {
            self.trail.write_value().begin_again();
            address::go(hash);
        }
    }

    /// Goes to an address at once, and leaves this one out of the history.
    pub fn replace(self, hash: &str) {
        self.trail.write_value().step_off();
        address::replace(hash);
        self.open(None);
    }

    /// Goes to a new game of a mode. If one is under way, the set-up screen offers both.
    pub fn play_another(self, mode: Mode) {
        self.trail.write_value().begin_again();
        address::push(&mode.address());
        self.open(None);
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

    /// Opens what the address bar asks for, as it was left if it has been marked.
    fn open(self, mark: Option<String>) {
        self.hash.set_value(Some(address::hash()));
        let mut route = Route::parse(&address::hash());
        if let Some(mark) = &mark {
            self.trail.write_value().restore(mark);
        }
        if let Ok(route) = &route {
            self.trail.write_value().arrive(route);
        }
        let returning = mark.is_some() || self.trail.read_value().came_from().is_some();
        self.dialog.close();
        self.announcer.hush();
        match &route {
            Ok(Route::Play(target)) => {
                let position = self.trail.read_value().position().map(String::from);
                let position = position.filter(|_| returning);
                let opened = self.game.open(target.clone(), returning, position);
                route = opened.and(route);
            }
            _ => self.game.close(),
        }
        self.route.set(route);
        self.mark();
    }

    /// Notes the trail in the tab's history, unless the address has already moved on.
    fn mark(self) {
        if self.hash.get_value() == Some(address::hash()) {
            let mut trail = self.trail.write_value();
            trail.note_position(untrack(|| self.game.position()));
            address::set_mark(&trail.write());
        } else {
            self.hash.set_value(None);
        }
    }
}

fn screen_of(scene: Option<&Scene>) -> Screen {
    match (scene, scene.and_then(Scene::board_id)) {
        (Some(Scene::SetUp(set_up)), _) => Screen::SetUp(set_up.mode),
        (Some(Scene::Crossout(_)), Some(board)) => Screen::Crossout(board),
        (Some(Scene::Match(_)), Some(board)) => Screen::Match(board),
        _ => Screen::Problem,
    }
}
