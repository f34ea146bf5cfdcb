//! Sharing storage with the released version 1, which may run beside this one or after it.

use facedown::play::transfer::export;
use facedown::play::{Storage, Store};
use facedown::record::{Entry, Game, Language, Settings, Theme, seal};
use facedown::rules::place_match::Deck;

use crate::saves::guesses;
use crate::statistics::count;
use crate::transfer::import;
use crate::verdicts::challenge;
use crate::{Disk, Match, Tab, X};

const PREFIX: &str = "facedown:";
const CHALLENGE: &str = "#/crossout/daily/2026-03-28?beat=85";
const MYSTERY: &str = "#/match/set?letters=BUR&at=9,5,6,7,8,1&mystery=BF";

/// Whether version 1 leaves a value where it is. Its words are written out here, so that nothing
/// added to the app's reader is added to these.
pub fn is_readable(key: &str, line: &str) -> bool {
    let words = Vec::from_iter(line.split(' '));
    let keys = |fields: &[&str]| {
        let keys = fields.iter().map(|field| field.split('=').next().unwrap());
        Vec::from_iter(keys).join(" ")
    };
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_deal = |word: &str| word.contains(':');
    let is_place = |word: &str| word.get(1..2) == Some(".");
    let has_known_words = match &words[..] {
        ["v1", "current", _, _, _] => true,
        ["v1", "settings", fields @ .., _] => {
            keys(fields)
                == "name theme keypad coach prompts classic arrows match turning pause contest computer names"
        }
        ["v1", "game", _, rest @ .., _] => match &rest[5..] {
            _ if keys(&rest[..5]) != "day at from coach names" => false,
            ["crossout", _, steps @ ..] => steps.iter().all(|word| {
                is_number(word)
                    || is_deal(word)
                    || ["lower", "upper", "reset", "leave", "stop"].contains(word)
            }),
            ["match", _, _, _, _, steps @ ..] => (steps.iter())
                .all(|word| is_number(word) || is_place(word) || ["on", "stop"].contains(word)),
            _ => false,
        },
        _ => false,
    };
    has_known_words && Entry::read(line).is_ok_and(|entry| entry.key() == key)
}

impl Disk {
    /// What version 1 finds, by key.
    pub fn version_one(&self) -> Vec<(String, Entry)> {
        let own = |(key, line): (String, String)| {
            let key = key.strip_prefix(PREFIX)?.to_owned();
            assert!(is_readable(&key, &line), "version 1 cannot read {line}");
            Some((key, Entry::read(&line).unwrap()))
        };
        self.values().into_iter().filter_map(own).collect()
    }

    /// Adds a step to a game as version 1 would, if that is legal and there is room.
    pub fn play_in_version_one(&self, key: &str, step: &str) -> Option<Game> {
        let key = format!("{PREFIX}{key}");
        let line = self.get(&key)?;
        let (words, _) = line.strip_prefix("v1 ")?.rsplit_once(' ')?;
        let line = seal(&format!("{words} {step}"));
        let Ok(Entry::Game(record)) = Entry::read(&line) else {
            return None;
        };
        self.clone().set(&key, &line).ok()?;
        Some(record.game)
    }
}

#[test]
fn the_grammar_takes_the_released_samples_and_no_later_one() {
    let samples = include_str!("../fixtures/saves.txt").lines();
    for line in samples.filter(|line| line.starts_with('v') && !line.starts_with("v1 aside")) {
        let key = Entry::read(line).unwrap().key();
        assert_eq!(is_readable(&key, line), line.starts_with("v1"), "{line}");
    }
}

#[test]
fn both_versions_play_on_the_same_daily_and_its_challenge_stays() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, CHALLENGE);
    tab.guess(190);
    let [(key, _)] = &disk.version_one()[..] else {
        panic!("version 1 should find one game")
    };
    disk.play_in_version_one(key, "191").unwrap();
    tab.catch_up();
    tab.guess(192);

    let mut next = Tab::on(&disk, "#/crossout/daily");
    assert_eq!(guesses(&mut next), [190, 191, 192]);
    assert_eq!(next.shown().to_beat, Some(85));
    assert_eq!(count(&mut next).games.len(), 1);
    assert_eq!(disk.play_in_version_one(key, "193").unwrap().steps(), 4);
}

#[test]
fn a_mystery_that_version_1_settles_differently_is_kept_and_does_not_count() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, MYSTERY);
    tab.solve_board();
    tab.send(Match::Clue);
    let (key, _) = disk.version_one().remove(0);
    disk.play_in_version_one(&key, "stop").unwrap();
    let theirs = disk.get(&format!("{PREFIX}{key}")).unwrap();
    let kept = Entry::Aside(theirs).write();
    assert!(export(&mut tab.table.store).contains(&kept));

    tab.send(Match::Name("Burkina Faso".into()));
    assert_eq!(tab.result().findings[0].clues, 1);
    assert!(export(&mut tab.table.store).contains(&kept));
}

#[test]
fn a_replay_in_version_1_does_not_take_the_place_of_a_challenges_first_attempt() {
    let (mut disk, address) = (Disk::default(), challenge(X, 125));
    let mut tab = Tab::on(&disk, &address);
    tab.guess(160);
    let (key, _) = disk.version_one().remove(0);
    for hit in ["201", "207", "213", "219", "225"] {
        disk.play_in_version_one(&key, hit).unwrap();
    }
    tab.catch_up();
    assert!(tab.shown().verdict.is_some());

    let (key, Entry::Game(mut replay)) = disk.version_one().remove(0) else {
        panic!("version 1 should find the game")
    };
    (replay.began, replay.game) = (replay.began + 1, replay.game.unplayed());
    disk.set(&format!("{PREFIX}{key}"), &Entry::Game(replay).write())
        .unwrap();
    disk.play_in_version_one(&key, "leave").unwrap();
    assert_eq!(Tab::on(&disk, &address).shown(), tab.shown());
}

#[test]
fn each_version_sees_the_others_settings_and_spoils_none() {
    let mut disk = Disk::default();
    Tab::new(&disk).change_settings(|settings| {
        (settings.coach, settings.language) = (true, Language::parse("es"));
    });
    let [(_, Entry::Settings(old))] = &disk.version_one()[..] else {
        panic!("version 1 should find its settings")
    };
    assert!(old.coach);
    let theme = Theme::Dark;
    let changed = Entry::Settings(Settings {
        theme,
        ..old.clone()
    });
    disk.set("facedown:settings", &changed.write()).unwrap();

    let settings = Store::new(Box::new(disk)).settings();
    assert_eq!((settings.theme, settings.coach), (Theme::Dark, true));
    assert_eq!(settings.language, Language::parse("es"));
}

#[test]
fn export_and_erase_cover_both_prefixes_and_no_other() {
    let mut disk = Disk::default();
    let mut tab = Tab::on(&disk, CHALLENGE);
    tab.guess(190);
    tab.change_settings(|settings| settings.deck = Some(Deck::Flags));
    tab.open("#/match/solo").unwrap();
    tab.send(Match::AnyCountry);
    tab.pick(&[1]);
    tab.open("#/settings").unwrap();
    disk.set("facedown3:settings", "later").unwrap();
    let (before, file) = (disk.values(), export(&mut tab.table.store));
    assert!(file.starts_with("Facedown export v2\n"));

    tab.table.store.erase();
    assert_eq!(disk.keys(), ["facedown3:settings"]);
    assert_eq!(import(&mut tab, &file).new, 2);
    assert_eq!(disk.values(), before);
}
