//! Tabs that move, go Back, reload, pass midnight and import at random, beside a tab of version 1,
//! on storage that fills and frees at random.

use std::collections::BTreeMap;

use facedown::play::transfer::{Import, export};
use facedown::play::{Now, Scene, Screen, Store, Way};
use facedown::record::{Entry, Game, GameId, Origin, Record};
use facedown::rules::Dice;

use crate::random_player::{ADDRESSES, choose_options, new_tab, play};
use crate::{Disk, Tab};

const PAGES: [&str; 2] = ["#/", "#/settings"];

/// An entry of a tab's history.
struct Visited {
    address: &'static str,
    kept: String,
    /// The game that it last showed, if that had been begun.
    game: Option<GameId>,
}

struct Window {
    tab: Tab,
    history: Vec<Visited>,
    at: usize,
}

impl Window {
    fn follow(&mut self, address: &'static str) {
        self.tab.arrive(address, None, Way::Link).unwrap();
        self.history.truncate(self.at + 1);
        self.at = self.history.len();
        let (kept, game) = Default::default();
        self.history.push(Visited {
            address,
            kept,
            game,
        });
    }

    fn turn_to(&mut self, at: usize) {
        let Visited { address, kept, .. } = &self.history[at];
        self.tab.arrive(address, Some(kept), Way::Link).unwrap();
        self.at = at;
    }

    fn keep_visit(&mut self) {
        let entry = &mut self.history[self.at];
        let label = self.tab.scene.as_ref().and_then(Scene::label);
        entry.kept = self.tab.visit.write();
        entry.game = label.filter(|it| it.steps > 0).map(|it| it.id.clone());
    }
}

struct Model {
    disk: Disk,
    windows: Vec<Window>,
    /// Another device, whose exports are imported.
    phone: Tab,
    /// Two to a seed, so that the tabs often meet.
    addresses: [&'static str; 2],
    dice: Dice,
    /// What was on the disk after the last event, and the games in it.
    checked: BTreeMap<String, String>,
    stored: BTreeMap<GameId, Record>,
    /// Every game as a move left it, in the position that the move was made for.
    played: Vec<Game>,
    /// How often each thing that the test is about has happened.
    tally: BTreeMap<&'static str, usize>,
}

impl Model {
    fn new(seed: u64, addresses: [&'static str; 2]) -> Self {
        let (disk, mut dice) = (Disk::default(), Dice::seeded(seed));
        let mut phone = new_tab(&Disk::default(), &mut dice);
        phone.open(addresses[0]).unwrap();
        let new_window = |_| {
            let mut tab = new_tab(&disk, &mut dice);
            choose_options(&mut tab, seed);
            let mut window = Window {
                tab,
                history: Vec::new(),
                at: 0,
            };
            window.follow(addresses[0]);
            window.keep_visit();
            window
        };
        Self {
            windows: (0..3).map(new_window).collect(),
            disk,
            phone,
            addresses,
            dice,
            checked: BTreeMap::new(),
            stored: BTreeMap::new(),
            played: Vec::new(),
            tally: BTreeMap::new(),
        }
    }

    fn happen(&mut self) {
        let at = self.dice.below(self.windows.len());
        let room = self.dice.below(3) * self.dice.below(150);
        let mut has_imported = false;
        match self.dice.below(100) {
            0..4 => self.disk.leave_room(Some(room)),
            4..11 => self.disk.leave_room(None),
            11..16 => self.reload(at),
            16..21 => self.windows[at].follow(self.addresses[self.dice.below(2)]),
            21..23 => self.windows[at].follow(PAGES[self.dice.below(2)]),
            23..29 => self.go_back_or_forward(at),
            29 => self.pass_midnight(),
            30 => {
                self.import(at);
                has_imported = true;
            }
            31 | 32 => self.play_in_version_one(),
            33..50 => self.windows[at].tab.catch_up(),
            _ => self.play(at),
        }
        self.windows[at].keep_visit();
        let is_full = self.windows[at].tab.notices().contains("Storage is full");
        self.count("full storage", is_full);
        self.check_disk(has_imported);
    }

    /// With room again, every tab stores what it holds, or sets it aside, and then all is quiet.
    fn finish(&mut self) {
        self.disk.leave_room(None);
        for at in 0..self.windows.len() {
            let tab = &mut self.windows[at].tab;
            let shown = tab
                .scene()
                .and_then(|scene| tab.table.store.game(&scene.label()?.id));
            tab.catch_up();
            assert!(!tab.table.store.is_holding());
            let kept = shown.and_then(|shown| Some((tab.table.store.game(&shown.id)?, shown)));
            assert!(
                kept.is_none_or(|(kept, shown)| kept.game.continues(&shown.game)),
                "a held move was lost"
            );
            self.check_disk(false);
        }
        self.windows
            .iter_mut()
            .for_each(|window| window.tab.catch_up());
        assert_eq!(self.disk.values(), self.checked, "the tabs go on writing");
    }

    fn count(&mut self, what: &'static str, has_happened: bool) {
        *self.tally.entry(what).or_default() += usize::from(has_happened);
    }

    fn reload(&mut self, at: usize) {
        let window = &mut self.windows[at];
        window.tab.catch_up();
        window.keep_visit();
        let fresh = Tab {
            now: window.tab.now,
            ..new_tab(&self.disk, &mut self.dice)
        };
        let old = std::mem::replace(&mut window.tab, fresh);
        window.turn_to(window.at);

        let label = old.scene.as_ref().and_then(Scene::label);
        let is_stale = label.is_some_and(|it| {
            it.steps == 0 && matches!(it.origin, Origin::Daily(day) if day < old.now.day)
        });
        // Its player was told that what is held is not saved, and a new day offers a new board.
        let must_match = !old.table.store.is_holding() && !is_stale;
        if must_match {
            let shown = |tab: &Tab| (Screen::of(&tab.visit, tab.scene.as_ref()), tab.scene());
            assert_eq!(
                shown(&window.tab),
                shown(&old),
                "a reload changed the screen"
            );
            assert_eq!(window.tab.visit.previous(), old.visit.previous());
        }
        self.count("reloads", must_match);
    }

    fn go_back_or_forward(&mut self, at: usize) {
        let window = &mut self.windows[at];
        let to = self.dice.below(window.history.len());
        let left = window.history[to].game.clone();
        window.turn_to(to);
        let left = left.filter(|id| self.stored.get(id).is_some_and(|it| it.game.steps() > 0));
        if let Some(left) = &left {
            let shown = window.tab.shown().id;
            // An attempt that is started over in another tab gives way to the next.
            assert_eq!(
                shown.first_attempt(),
                left.first_attempt(),
                "Back found another game"
            );
        }
        self.count("returns", left.is_some());
    }

    fn pass_midnight(&mut self) {
        let tabs = self.windows.iter_mut().map(|window| &mut window.tab);
        for tab in tabs.chain([&mut self.phone]) {
            let (day, millis) = (tab.now.day.next(), tab.now.millis + 86_400_000);
            tab.now = Now { day, millis };
        }
        self.count("midnights", true);
    }

    fn import(&mut self, at: usize) {
        for _ in 0..8 {
            self.played
                .extend(play(&mut self.phone, &mut self.dice).ok().flatten());
        }
        let file = export(&mut self.phone.table.store);
        let store = &mut self.windows[at].tab.table.store;
        let stored = Import::check(file.as_bytes(), store).map(|import| import.merge(store));
        self.count(
            "imports that differ",
            stored.is_ok_and(|it| it.different > 0),
        );
    }

    fn play_in_version_one(&mut self) {
        for (key, _) in self.disk.version_one() {
            let guess = (150 + self.dice.below(100)).to_string();
            let played = self.disk.play_in_version_one(&key, &guess);
            self.count("moves in version 1", played.is_some());
            self.played.extend(played);
        }
    }

    fn play(&mut self, at: usize) {
        let played = play(&mut self.windows[at].tab, &mut self.dice);
        self.count("stale moves", played.is_err());
        self.played.extend(played.ok().flatten());
    }

    /// Only an import may set aside what was stored.
    fn check_disk(&mut self, has_imported: bool) {
        if self.disk.values() == self.checked {
            return;
        }
        self.checked = self.disk.values();
        let store = Store::new(Box::new(self.disk.clone()));
        let (mut now, mut asides) = (BTreeMap::new(), Vec::new());
        for (key, line) in self.disk.values() {
            match Entry::read(&line).unwrap() {
                Entry::Game(record) if key.contains(":aside:") => asides.push(record.game),
                Entry::Game(record) => now.extend(store.game(&record.id).map(|it| (record.id, it))),
                Entry::Current { id, .. } => assert!(store.game(&id).is_some()),
                _ => {}
            }
        }
        for (id, was) in self.stored.iter().filter(|(_, it)| it.game.steps() > 0) {
            let is = &now[id];
            let is_aside = has_imported && asides.contains(&was.game);
            assert!(
                is.game.continues(&was.game) || is_aside,
                "{id} lost a stored move"
            );
            assert!(is.coached >= was.coached, "{id} lost the coach's mark");
            let to_beat = was.terms.to_beat.or(is.terms.to_beat);
            assert_eq!(is.terms.to_beat, to_beat, "{id} changed its score to beat");
        }
        for (id, is) in now.iter().filter(|(_, it)| it.game.steps() > 0) {
            let is_unchanged = self.stored.get(id).is_some_and(|was| was.game == is.game);
            assert!(
                is_unchanged || self.played.contains(&is.game),
                "{id} has moves that nobody made in that order"
            );
        }
        let old = self.disk.version_one();
        self.count("values of version 2", old.len() < self.disk.values().len());
        self.stored = now;
    }
}

#[test]
fn no_move_is_lost_or_changes_hands_and_every_screen_comes_back() {
    let mut tally = BTreeMap::<_, usize>::new();
    let pairs = ADDRESSES
        .into_iter()
        .flat_map(|one| ADDRESSES.map(|other| [one, other]));
    for (seed, addresses) in (0..).zip(pairs) {
        println!("seed {seed}: {addresses:?}");
        let mut model = Model::new(seed, addresses);
        (0..300).for_each(|_| model.happen());
        model.finish();
        for (what, count) in model.tally {
            *tally.entry(what).or_default() += count;
        }
    }
    println!("{tally:?}");
    assert!(tally.len() == 8 && tally.values().all(|count| *count >= 50));
}
