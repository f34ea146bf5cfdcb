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
mod replies;
mod results;
mod saves;
mod sentences;
mod statistics;
mod tabs;
mod teaching;
mod trail;
mod transfer;
mod turns;
mod typing;
mod verdicts;
mod world;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use facedown::play::crossout::Intent as Crossout;
use facedown::play::place_match::Intent as Match;
use facedown::play::{
    CrossoutScene, Intent, MatchScene, Now, Problem, Route, Scene, Storage, StorageError, Store,
    Table, Target,
};
use facedown::record::{Day, Game};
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

    fn open(&mut self, address: &str) -> Result<(), Problem> {
        self.now.millis += 1;
        self.table.open(target(address), false, self.now)
    }

    /// Acts, and gives what the live region would say.
    fn send(&mut self, intent: impl Into<Intent>) -> String {
        self.now.millis += 1;
        match self.table.act(&intent.into(), self.now) {
            Ok(events) => {
                let news = text::news(&self.table.scene().unwrap(), &events);
                news.unwrap_or_default().to_string()
            }
            Err(refusal) => text::refusal(&refusal),
        }
    }

    /// The notices that have come up, as the player reads them.
    fn notices(&mut self) -> String {
        let notices = self.table.store.take_notices();
        notices.into_iter().map(text::data::notice).collect()
    }

    fn catch_up(&mut self) {
        self.table.catch_up(self.now);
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
        let Some(Scene::Crossout(scene)) = self.table.scene() else {
            panic!("no Crossout is open")
        };
        *scene
    }

    fn cards(&mut self) -> MatchScene {
        let Some(Scene::Match(scene)) = self.table.scene() else {
            panic!("no Place Match is open")
        };
        *scene
    }

    fn stored_game(&mut self) -> Game {
        let id = self.table.scene().unwrap().label().unwrap().id.clone();
        self.table.store.game(&id).unwrap().game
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
