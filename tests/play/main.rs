//! The mid-end, on storage that is a map: saves, tabs, days, statistics and imports.

mod aiming;
mod attempts;
#[path = "../simulated/class.rs"]
mod class;
mod classes;
mod cues;
mod daily_links;
mod days;
mod decks;
mod finding;
mod full;
mod languages;
mod lessons;
mod limits;
mod many_tabs;
mod marking;
mod mystery;
mod planning;
mod positions;
mod questions;
mod random_player;
mod replies;
mod results;
mod saves;
mod sentences;
mod statistics;
mod tabs;
mod teaching;
mod transfer;
mod turns;
mod typing;
mod verdicts;
mod version_one;
mod visits;
mod world;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use facedown::play::crossout::Intent as Crossout;
use facedown::play::place_match::Intent as Match;
use facedown::play::{
    Command, CrossoutScene, Event, Intent, MatchScene, Now, Problem, Refusal, Route, Scene,
    Seating, Storage, StorageError, Store, Table, Target, Visit, Way,
};
use facedown::record::{Day, Game, Settings};
use facedown::rules::Dice;
use facedown::rules::place_match::Face;
use facedown::text;

const X: &str = "#/crossout/set?clues=none&bounds=150-250&cells=201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225";
const P: &str = "#/match/set?letters=MAU&at=9,5,6,7,8,1";

/// Storage that several tabs can share, and that can be full.
#[derive(Clone, Default)]
struct Disk(Rc<RefCell<Contents>>);

#[derive(Clone, Default)]
struct Contents {
    values: BTreeMap<String, String>,
    is_full: bool,
    /// The most characters that its keys and values may have together.
    quota: Option<usize>,
}

impl Disk {
    fn values(&self) -> BTreeMap<String, String> {
        self.0.borrow().values.clone()
    }

    /// Leaves room for this many more characters, or for any number.
    fn leave_room(&self, room: Option<usize>) {
        let mut contents = self.0.borrow_mut();
        contents.quota = room.map(|room| contents.used() + room);
    }

    /// Lets two tabs write at the same instant: the second has not heard of the first's write.
    fn at_once<T, U>(&self, first: impl FnOnce() -> T, second: impl FnOnce() -> U) {
        let before = self.values();
        first();
        let mut written = std::mem::replace(&mut self.0.borrow_mut().values, before.clone());
        second();
        let is_changed = |(key, value): &(String, String)| before.get(key) != Some(value);
        written.extend(self.values().into_iter().filter(is_changed));
        self.0.borrow_mut().values = written;
    }
}

impl Contents {
    fn used(&self) -> usize {
        let sizes = self.values.iter();
        sizes.map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().values.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        let mut contents = self.0.borrow_mut();
        let freed = contents.values.get(key).map(|old| key.len() + old.len());
        let is_over =
            |quota| contents.used() - freed.unwrap_or(0) + key.len() + value.len() > quota;
        if contents.is_full || contents.quota.is_some_and(is_over) {
            return Err(StorageError::Full);
        }
        contents.values.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().values.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().values.keys().cloned().collect()
    }
}

struct Tab {
    table: Table,
    visit: Visit,
    /// What is on the screen.
    scene: Option<Scene>,
    now: Now,
}

fn day(date: &str) -> Day {
    Day::parse(date).unwrap()
}

impl Tab {
    fn new(disk: &Disk) -> Self {
        let store = Store::new(Box::new(disk.clone()));
        // Tabs that start on different data must not roll the same ids.
        let seed = disk.values().values().map(|value| value.len() as u64).sum();
        Self {
            table: Table::new(store, Dice::seeded(seed)),
            visit: Visit::default(),
            scene: None,
            now: Now {
                day: day("2026-03-28"),
                millis: 1,
            },
        }
    }

    fn on(disk: &Disk, address: &str) -> Self {
        let mut tab = Self::new(disk);
        tab.open(address).unwrap();
        tab
    }

    /// Opens an address as if from Home.
    fn open(&mut self, address: &str) -> Result<(), Problem> {
        self.arrive(address, None, Way::Afresh)
    }

    /// Goes back to the entry of the history that kept this visit.
    fn go_back(&mut self, kept: &Visit) {
        let address = kept.route.as_ref().unwrap().address();
        self.arrive(&address, Some(&kept.write()), Way::Link)
            .unwrap();
    }

    /// Goes Home, and then Back.
    fn leave_and_return(&mut self) {
        let left = self.visit.clone();
        self.open("#/").unwrap();
        self.go_back(&left);
    }

    fn arrive(&mut self, address: &str, kept: Option<&str>, way: Way) -> Result<(), Problem> {
        self.now.millis += 1;
        self.visit = self.visit.next(address, kept, way);
        self.table.open(&mut self.visit, self.now);
        self.draw()
    }

    fn draw(&mut self) -> Result<(), Problem> {
        let scene = Scene::at(&self.visit, &self.table.store, self.now);
        self.scene = scene.clone().unwrap_or_default();
        scene.map(drop)
    }

    fn scene(&self) -> Option<Scene> {
        self.scene.clone()
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.table.store.change_settings(change);
        self.catch_up();
    }

    fn command(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.now.millis += 1;
        let answer = self.table.act(&mut self.visit, command, self.now);
        _ = self.draw();
        answer
    }

    /// Acts on what is on the screen.
    fn act(&mut self, intent: impl Into<Intent>) -> Result<Vec<Event>, Refusal> {
        self.command(&Command {
            stamp: self.scene.as_ref().and_then(Scene::stamp),
            intent: intent.into(),
        })
    }

    /// Acts, and gives what the live region would say.
    fn send(&mut self, intent: impl Into<Intent>) -> String {
        match self.act(intent) {
            Ok(events) => {
                let news = text::news(&self.scene().unwrap(), &events);
                news.unwrap_or_default().to_string()
            }
            Err(refusal) => text::refusal(&refusal),
        }
    }

    /// The notices that have come up, as the player reads them.
    fn notices(&mut self) -> String {
        let notices = self.table.store.notices.take();
        notices.into_iter().map(text::data::notice).collect()
    }

    fn catch_up(&mut self) {
        self.table.catch_up(&mut self.visit, self.now);
        _ = self.draw();
    }

    /// Catches up after another tab has erased the data.
    fn hear_of_erasing(&mut self) {
        self.table.hear_of_removal();
        self.catch_up();
    }

    fn guess(&mut self, number: u16) -> String {
        self.send(Crossout::Guess(number.to_string()))
    }

    /// Picks positions as players number them.
    fn pick(&mut self, positions: &[usize]) -> String {
        let said: Vec<_> = positions
            .iter()
            .map(|at| self.send(Match::Pick(at - 1)))
            .collect();
        said.last().unwrap().clone()
    }

    fn crossout(&mut self) -> CrossoutScene {
        let Some(Scene::Crossout(scene)) = self.scene() else {
            panic!("no Crossout is open")
        };
        *scene
    }

    fn cards(&mut self) -> MatchScene {
        let Some(Scene::Match(scene)) = self.scene() else {
            panic!("no Place Match is open")
        };
        *scene
    }

    fn stored_game(&mut self) -> Game {
        let seating = Seating::at(&self.visit, &self.table.store, self.now);
        seating.unwrap().record().unwrap().game
    }

    /// Clears the open board, peeking at the save after one honest move.
    fn clear_board(&mut self) -> String {
        let mut said = self.guess(200);
        let Game::Crossout(game) = self.stored_game() else {
            unreachable!()
        };
        while let Some(at) = self
            .crossout()
            .view
            .cells
            .iter()
            .position(|cell| cell.live().is_some())
        {
            said = self.guess(game.board().deal().cells()[at]);
        }
        said
    }

    /// Two positions that are no pair, by peeking at the save.
    fn a_miss(&mut self) -> Vec<usize> {
        let Game::Match(game) = self.stored_game() else {
            unreachable!()
        };
        let faces = game.board().deal().faces();
        (1..=faces.len())
            .filter(|at| faces[at - 1] == Face::Empty)
            .take(2)
            .collect()
    }

    /// Finds every pair without a miss, by peeking at the save.
    fn solve_board(&mut self) -> String {
        let Game::Match(game) = self.stored_game() else {
            unreachable!()
        };
        let faces = game.board().deal().faces();
        let mut positions: Vec<_> = (1..=faces.len())
            .filter(|at| faces[at - 1] != Face::Empty)
            .collect();
        positions.sort_by_key(|at| format!("{:?}", faces[at - 1]));
        self.pick(&positions)
    }
}

fn target(address: &str) -> Target {
    let Ok(Route::Play(target)) = Route::parse(address) else {
        panic!("{address} is no game")
    };
    target
}
