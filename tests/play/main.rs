//! The mid-end, on storage that is a map: saves, tabs, days, statistics and imports.

mod days;
mod saves;
mod sentences;
mod statistics;
mod transfer;
mod turns;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use facedown::play::{
    Advisor, CrossoutScene, Intent, MatchScene, Now, Problem, Route, Scene, Storage, StorageError,
    Store, Table, Target,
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
}

impl Disk {
    fn values(&self) -> BTreeMap<String, String> {
        self.0.borrow().values.clone()
    }
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().values.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        let mut contents = self.0.borrow_mut();
        if contents.is_full {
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
        let store = Store::new(Box::new(disk.clone()), Box::new(Disk::default()));
        // Tabs that start on different data must not roll the same ids.
        let seed = disk.values().values().map(|value| value.len() as u64).sum();
        let mut table = Table::new(store, Dice::seeded(seed));
        table.advisor = Some(Advisor::EXACT);
        Self {
            table,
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
    fn send(&mut self, intent: Intent) -> String {
        self.now.millis += 1;
        let note = self.table.act(&intent, self.now);
        text::status(&self.table.scene().unwrap(), note.as_ref())
    }

    fn guess(&mut self, number: u16) -> String {
        self.send(Intent::Guess(number.to_string()))
    }

    /// Picks positions as players number them.
    fn pick(&mut self, positions: &[usize]) -> String {
        let said: Vec<_> = positions
            .iter()
            .map(|at| self.send(Intent::Pick(at - 1)))
            .collect();
        said.last().unwrap().clone()
    }

    fn crossout(&mut self) -> CrossoutScene {
        let Some(Scene::Crossout(scene)) = self.table.scene() else {
            panic!("no Crossout is open")
        };
        scene
    }

    fn cards(&mut self) -> MatchScene {
        let Some(Scene::Match(scene)) = self.table.scene() else {
            panic!("no Place Match is open")
        };
        scene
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
