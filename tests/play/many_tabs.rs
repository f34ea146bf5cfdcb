//! Tabs that play at random, on storage that fills and frees at random.

use std::collections::BTreeMap;

use facedown::play::{Intent, Scene, Store, Table};
use facedown::record::{Entry, Game, Record, Settings};
use facedown::rules::Dice;
use facedown::rules::crossout::Bound;
use facedown::rules::deck::Deck;
use facedown::rules::place_match::Contest;

use crate::{Crossout, Disk, Match, P, Tab, X};

const ADDRESSES: [&str; 9] = [
    "#/crossout/daily",
    "#/crossout/arrows",
    "#/crossout/classic",
    "#/match/daily",
    "#/match/solo",
    "#/match/two",
    "#/match/computer",
    X,
    P,
];

struct Model {
    disk: Disk,
    tabs: Vec<Tab>,
    dice: Dice,
    /// The games that were on the disk after the last event.
    stored: BTreeMap<String, Game>,
    /// Every game of Place Match as a move left it, in the position that the move was made for.
    played: Vec<Game>,
    /// How often a move was refused as stale, and how often storage was found full.
    stale: usize,
    full: usize,
}

impl Model {
    fn new(seed: u64) -> Self {
        let mut model = Self {
            disk: Disk::default(),
            tabs: Vec::new(),
            dice: Dice::seeded(seed),
            stored: BTreeMap::new(),
            played: Vec::new(),
            stale: 0,
            full: 0,
        };
        model.tabs = (0..3).map(|_| model.new_tab()).collect();
        if seed.is_multiple_of(2) {
            let store = &mut model.tabs[0].table.store;
            store.change_settings(|settings| settings.contest = Contest::Rounds(2));
        }
        if seed.is_multiple_of(3) {
            let store = &mut model.tabs[0].table.store;
            store.change_settings(|settings| settings.deck = Some(Deck::Names));
        }
        model
    }

    fn new_tab(&mut self) -> Tab {
        let store = Store::new(Box::new(self.disk.clone()));
        let table = Table::new(store, Dice::seeded(self.dice.word()));
        Tab {
            table,
            ..Tab::new(&self.disk)
        }
    }

    /// Two addresses to a seed, so that the tabs often meet.
    fn happen(&mut self, addresses: [&str; 2]) {
        let tab = self.dice.below(self.tabs.len());
        match self.dice.below(40) {
            0 | 1 => self
                .disk
                .leave_room(Some(self.dice.below(3) * self.dice.below(150))),
            2..=4 => self.disk.leave_room(None),
            5 => self.tabs[tab] = self.new_tab(),
            6..=8 => self.tabs[tab].open(addresses[self.dice.below(2)]).unwrap(),
            9..=20 => self.tabs[tab].catch_up(),
            _ => self.play(tab),
        }
        self.full += usize::from(self.tabs[tab].notices().contains("Storage is full"));
        self.check_disk();
    }

    fn play(&mut self, tab: usize) {
        let tab = &mut self.tabs[tab];
        let Some(seen) = tab.table.scene() else {
            return;
        };
        let intent = choose(&seen, &mut self.dice);
        let Ok(events) = tab.table.act(&intent, tab.now) else {
            self.stale += usize::from(tab.table.scene() != Some(seen));
            return;
        };
        let scene = tab.table.scene().unwrap();
        let Some(record) = scene
            .label()
            .and_then(|label| tab.table.store.game(&label.id))
        else {
            return;
        };
        let before = Record {
            game: record.game.rewound(record.game.steps().saturating_sub(1)),
            ..record.clone()
        };
        let before = Scene::of(&before, &Settings::default());
        match (&intent, &seen, &before) {
            (Intent::Match(Match::Pick(_)), Scene::Match(seen), Scene::Match(before)) => {
                assert_eq!((&seen.label.id, &seen.view), (&record.id, &before.view));
            }
            (Intent::Crossout(Crossout::Guess(_)), Scene::Crossout(was), Scene::Crossout(is)) => {
                assert_eq!(seen.board_id(), before.board_id(), "{events:?}");
                assert_eq!(was.view.bound, is.view.bound);
            }
            _ => {}
        }
        self.played.push(record.game);
    }

    fn check_disk(&mut self) {
        let mut now = BTreeMap::new();
        let mut resumed = Vec::new();
        for (key, line) in self.disk.values() {
            match Entry::read(&line).unwrap() {
                _ if key.starts_with("aside:") => {}
                Entry::Game(record) => _ = now.insert(record.id, record.game),
                Entry::Current { id, .. } => resumed.push(id),
                _ => {}
            }
        }
        for (id, earlier) in self.stored.iter().filter(|(_, game)| game.steps() > 0) {
            let is_kept = now.get(id).is_some_and(|game| game.continues(earlier));
            assert!(is_kept, "{id} lost a stored move");
        }
        for (id, game) in now.iter().filter(|(_, game)| game.steps() > 0) {
            let is_as_played = self.stored.get(id) == Some(game) || self.played.contains(game);
            assert!(
                is_as_played,
                "{id} has moves that nobody made in that order"
            );
        }
        assert!(resumed.iter().all(|id| now.contains_key(id)));
        self.stored = now;
    }
}

/// Something that a player might do on the screen that they see.
fn choose(seen: &Scene, dice: &mut Dice) -> Intent {
    match seen {
        Scene::SetUp(_) if dice.below(2) == 0 => Crossout::Start("Ada".into()).into(),
        Scene::SetUp(_) => Match::AnyCountry.into(),
        _ if seen.label().is_some_and(|label| label.is_over) => Intent::Again,
        _ if dice.below(30) == 0 => Intent::SetUp,
        Scene::Crossout(scene) if scene.view.outcome.is_some() => Crossout::NextBoard.into(),
        Scene::Crossout(_) => match dice.below(12) {
            0 => Crossout::Reset.into(),
            1 => Crossout::Show(Bound::Lower).into(),
            _ => Crossout::Guess((150 + dice.below(100)).to_string()).into(),
        },
        Scene::Match(scene) if scene.awaits_deal.is_some() => Match::AnyCountry.into(),
        Scene::Match(scene) if scene.awaits_name => Match::Stop.into(),
        Scene::Match(scene) if scene.wake_after.is_some() => Match::Wake(scene.label.steps).into(),
        Scene::Match(_) => Match::Pick(dice.below(9)).into(),
    }
}

#[test]
fn no_stored_move_is_ever_lost_and_none_changes_hands() {
    let (mut steps, mut stale, mut full) = (0, 0, 0);
    for seed in 0..81 {
        let mut model = Model::new(seed as u64);
        for _ in 0..250 {
            model.happen([ADDRESSES[seed % 9], ADDRESSES[seed / 9]]);
        }
        steps += model.stored.values().map(Game::steps).sum::<usize>();
        (stale, full) = (stale + model.stale, full + model.full);
    }
    assert!(
        steps > 1000 && stale > 100 && full > 100,
        "{steps} {stale} {full}"
    );
}

#[test]
fn of_two_moves_at_the_same_instant_each_counts_as_it_was_made_or_its_player_is_told() {
    let mut told = 0;
    for (seed, address) in (0..18).zip(ADDRESSES.into_iter().cycle()) {
        let Model {
            disk,
            mut tabs,
            mut dice,
            ..
        } = Model::new(seed);
        let [one, two, _] = &mut tabs[..] else {
            unreachable!()
        };
        one.open(address).unwrap();
        two.open(address).unwrap();
        for _ in 0..60 {
            let seen = one.table.scene().unwrap();
            let intents = [choose(&seen, &mut dice), choose(&seen, &mut dice)];
            let is_move = |intent: &Intent| !matches!(intent, Intent::Again | Intent::SetUp);
            let Some(label) = seen.label().filter(|_| intents.iter().all(is_move)) else {
                one.send(intents[0].clone());
                one.open(address).unwrap();
                two.open(address).unwrap();
                continue;
            };
            let mut made = None;
            let first = || {
                one.send(intents[0].clone());
                made = one
                    .table
                    .store
                    .game(&label.id)
                    .filter(|made| made.game.steps() > label.steps);
            };
            disk.at_once(first, || two.send(intents[1].clone()));
            one.catch_up();
            two.catch_up();
            assert_eq!(one.table.scene(), two.table.scene());
            let (Some(made), was_told) = (made, !one.notices().is_empty()) else {
                continue;
            };
            let stored = one.stored_game();
            let counts = match (&intents[0], &stored) {
                (Intent::Match(Match::Wake(_)), _) => true,
                (Intent::Crossout(Crossout::Guess(typed)), Game::Crossout(game)) => {
                    let guesses = &game.board().view().guesses;
                    guesses
                        .iter()
                        .any(|guess| guess.number.to_string() == *typed)
                }
                _ => stored.continues(&made.game),
            };
            assert_ne!(counts, was_told, "{intents:?} at {address}");
            assert!(stored.place_match().is_none() || stored.steps() == made.game.steps());
            told += usize::from(was_told);
        }
    }
    assert!(told > 50, "{told}");
}
