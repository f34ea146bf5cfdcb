//! One stored line.

use facedown::record::{
    Coach, Day, Entry, Fault, Guessing, Keypad, Origin, Pause, Record, Settings, Terms, Theme,
    Version, seal, seal_as, unescape,
};
use facedown::rules::Dice;

use crate::simulated::choose;
use crate::{CROSSOUT, GAME_HEAD, MATCH, games, read_game, records, slips};

const AWKWARD: [&str; 8] = [
    "",
    " ",
    "Zoë 李 👩‍🎨",
    "a/b #1",
    "100%",
    "%41",
    "<b>\"\\",
    "\r\n\t\0",
];

#[track_caller]
fn assert_round_trip(entry: Entry) {
    let line = entry.write();
    assert!(
        line.bytes().all(|byte| (b' '..=b'~').contains(&byte)),
        "{line}"
    );
    assert!(!line.contains("  "), "an import would tidy it: {line}");
    assert_eq!(Entry::read(&line), Ok(entry));
}

#[test]
fn every_game_reads_back_the_same() {
    let mut dice = Dice::seeded(1);
    for (number, game) in games(1, 400).enumerate() {
        assert_round_trip(Entry::Game(Box::new(Record {
            origin: choose(
                &[Origin::Free, Origin::Link, Origin::Daily(Day::FIRST)],
                &mut dice,
            ),
            coached: choose(&[false, true], &mut dice),
            terms: Terms {
                to_beat: choose(&[None, Some(-5), Some(120)], &mut dice),
                coach: choose(
                    &[
                        Coach::Own,
                        Coach::Offered,
                        Coach::Declined,
                        Coach::Fixed(false),
                    ],
                    &mut dice,
                ),
                pause: choose(&[None, Pause::new(0), Pause::new(10)], &mut dice),
                guessing: choose(&[None, Some(Guessing::Typing)], &mut dice),
                class: None,
            },
            names: [(); 2].map(|()| choose(&AWKWARD, &mut dice).into()),
            ..records::record(game, number, number)
        })));
    }
}

#[test]
fn every_setting_reads_back_the_same() {
    for seconds in 0..=10 {
        let turn = usize::from(seconds);
        assert_round_trip(Entry::Settings(Settings {
            pause: Pause::new(seconds).unwrap(),
            theme: [Theme::System, Theme::Light, Theme::Dark][turn % 3],
            keypad: [Keypad::OnTouch, Keypad::Always, Keypad::Never][turn % 3],
            players: [AWKWARD[turn % 8].into(), "Blues".into()],
            ..Settings::default()
        }));
    }
}

#[test]
fn the_pause_is_2_seconds_or_1_to_10_or_until_the_player_continues() {
    assert_eq!(Settings::default().pause.seconds(), Some(2));
    let pauses = [0, 1, 10, 11].map(|seconds| Pause::new(seconds).map(Pause::seconds));
    assert_eq!(pauses, [Some(None), Some(Some(1)), Some(Some(10)), None]);
}

#[test]
fn any_text_can_be_set_aside_unchanged() {
    for text in AWKWARD {
        assert_round_trip(Entry::Aside(text.into()));
    }
}

#[test]
fn escapes_must_spell_valid_text() {
    assert_eq!(unescape("caf%c3%A9%20+é").as_deref(), Some("café +é"));
    assert_eq!(
        ["%", "%4", "%4G", "%C3", "%FF"].map(unescape),
        [const { None }; 5]
    );
}

#[test]
fn no_slip_in_a_line_goes_unnoticed() {
    for game in [CROSSOUT, MATCH] {
        for slipped in slips(&seal(&format!("{GAME_HEAD} {game}")), "0a A#é") {
            assert!(Entry::read(&slipped).is_err(), "{slipped}");
        }
    }
}

#[test]
fn a_line_has_the_lowest_version_that_holds_it() {
    let usual = Entry::Settings(Settings::default()).write();
    let with_sound = Entry::Settings(Settings {
        sound: true,
        ..Settings::default()
    })
    .write();
    assert_eq!([&usual[..3], &with_sound[..3]], ["v1 ", "v2 "]);
    let words = |line: &str| line[3..line.len() - " #01234567".len()].to_owned();
    for line in [
        seal_as(Version::Two, &words(&usual)),
        seal(&words(&with_sound)),
    ] {
        assert_eq!(Entry::read(&line), Err(Fault::Damaged), "{line}");
    }
}

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(Entry::read("v3 whatever it writes"), Err(Fault::Newer));
    for line in ["", "v1", "v1 x", "v0 x y", "v+2 x y", "{\"points\": 100}"] {
        assert_eq!(Entry::read(line), Err(Fault::Damaged), "{line}");
    }
}

#[test]
fn a_game_that_breaks_the_rules_is_damaged_whatever_its_checksum() {
    let another_deal = |game: &'static str| game.rsplit(' ').next().unwrap();
    for (game, legal, illegal) in [
        (CROSSOUT, "160", "160 160"),
        (CROSSOUT, "299", "300"),
        (CROSSOUT, "lower", "lower upper"),
        (CROSSOUT, "leave", "leave 201"),
        (CROSSOUT, "201 205 209 stop", "201 205 stop"),
        (CROSSOUT, "reset", another_deal(CROSSOUT)),
        (MATCH, "1", "0"),
        (MATCH, "9", "10"),
        (MATCH, "7 9", "7 7"),
        (MATCH, "1 2 on", "7 9 on"),
        (MATCH, "7 9 1 6 5 8", "7 9 1 6 5 8 A.M.U=MU"),
        (MATCH, "2", another_deal(MATCH)),
    ] {
        assert!(read_game(&format!("{game} {legal}")).is_ok(), "{legal}");
        assert_eq!(read_game(&format!("{game} {illegal}")), Err(Fault::Damaged));
    }
}

#[test]
fn only_the_one_spelling_of_each_field_is_read() {
    let [crossout, solo] = [CROSSOUT, MATCH].map(|game| format!("{GAME_HEAD} {game}"));
    let settings = Entry::Settings(Settings::default()).write();
    let settings = &settings["v1 ".len()..settings.len() - " #01234567".len()];
    for (words, right, wrong) in [
        (&*crossout, "game x", "game X"),
        (&crossout, "game x", "game "),
        (&crossout, "game x", "games x"),
        (&crossout, "03-01", "02-30"),
        (&crossout, "at=1", "at=01"),
        (&crossout, "from=free", "from=home"),
        (&crossout, "names=/", "names=%41/"),
        (&crossout, "150-", "99-"),
        (&crossout, ",209", ""),
        (&crossout, ",209", ",251"),
        (&crossout, ",209", ",209 "),
        (&solo, "solo", "rounds-5"),
        (&solo, "A.M.U", "M.A.U"),
        (&solo, "A.M.U", "AMU"),
        (&solo, "=MU", "=ZZ"),
        (&solo, ":U,_", ":U,U"),
        (&solo, ":U,", ":u,"),
        (settings, "name=", "name=ada"),
        (settings, "classic=5", "classic=7"),
        (settings, "pause=2", "pause=11"),
        (settings, "contest=board", "contest=solo"),
        (settings, "computer=fair", "computer=none"),
        ("current solo a-1", "a-1", "a-1 b"),
    ] {
        assert!(Entry::read(&seal(words)).is_ok(), "{words}");
        let altered = seal(&words.replacen(right, wrong, 1));
        assert_eq!(Entry::read(&altered), Err(Fault::Damaged), "{altered}");
    }
}
