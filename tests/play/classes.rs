//! Class links, and codes that are pasted in place of a link.

use std::collections::BTreeSet;

use facedown::play::place_match::Stage;
use facedown::play::{Intent, Mode, Problem, Replay, Route, pasted};
use facedown::record::{Game, LINK_LIMIT, Pause, Settings, Theme};
use facedown::rules::place_match::{Contest, Deck, Size};
use facedown::rules::{Continent, Country};
use facedown::text;

use crate::{Crossout, Disk, Match, Tab, X, day};

fn teacher(mode: Mode, choose: impl FnOnce(&mut Settings)) -> Tab {
    let mut tab = Tab::on(&Disk::default(), &mode.address());
    tab.change_settings(choose);
    tab
}

fn link(tab: &mut Tab, mode: Mode, typed: &str) -> String {
    tab.table
        .class_link(&mut tab.visit, mode, typed)
        .unwrap()
        .address
}

/// A pupil with settings, and so with dice, of their own.
fn pupil(name: &str) -> Tab {
    let disk = Disk::default();
    Tab::new(&disk).table.store.change_settings(|settings| {
        (settings.coach, settings.pause) = (true, Pause::new(5).unwrap());
        settings.players = [name.into(), "Bo".into()];
    });
    Tab::new(&disk)
}

#[test]
fn a_class_links_options_overrule_the_devices_and_change_none_of_them() {
    let mut teacher = teacher(Mode::Two, |settings| {
        settings.pause = Pause::new(0).unwrap();
        settings.players = ["Reds".into(), "Блакитні".into()];
    });
    let mut pupil = pupil("Ada");
    let own = pupil.table.store.settings();
    pupil.open(&link(&mut teacher, Mode::Two, "Peru")).unwrap();
    let Game::Match(game) = pupil.stored_game() else {
        unreachable!()
    };
    let faces = game.board().deal().faces();
    let unlike = faces.iter().position(|face| *face != faces[0]).unwrap();
    pupil.pick(&[1, unlike + 1]);
    assert!(pupil.send(Intent::Coach(true)).contains("class link"));

    let scene = pupil.cards();
    assert_eq!((scene.wake_after, scene.label.coach), (None, false));
    assert_eq!(scene.label.names, ["Reds", "Блакитні"]);
    assert_eq!(pupil.table.store.settings(), own);

    // The way back from the list of past games keeps them too.
    let store = &mut pupil.table.store;
    let address = Replay::open(store, &scene.label.id).unwrap().resume(store);
    pupil.open(&address).unwrap();
    assert_eq!(pupil.cards(), scene);
}

#[test]
fn a_coach_that_the_class_link_turns_off_marks_no_game() {
    let mut pupil = pupil("Ada");
    let address = link(&mut teacher(Mode::Arrows, |_| {}), Mode::Arrows, "");
    pupil.open(&address).unwrap();
    pupil.guess(200);
    let label = pupil.crossout().label;
    assert!(!label.coach && !label.coached);
}

#[test]
fn every_pupil_gets_the_same_later_boards_of_rounds() {
    for size in Size::ALL {
        let mut teacher = teacher(Mode::Two, |settings| {
            (settings.contest, settings.match_size) = (Contest::Rounds(4), size);
            settings.players = ["🦊".repeat(30), "🐙".repeat(30)];
        });
        let address = link(&mut teacher, Mode::Two, "Saint");
        assert!(address.len() < LINK_LIMIT);
        let [one, two] = [("Ada", "Peru"), ("Christopher", "Chad")].map(|(name, wish)| {
            let mut pupil = pupil(name);
            pupil.open(&address).unwrap();
            for _ in 1..8 {
                pupil.solve_board();
                assert!(matches!(pupil.cards().stage(), Stage::BeforeBoard(_)));
                pupil.send(Match::Country(wish.into()));
                pupil.send(Match::AnyCountry);
            }
            pupil.solve_board();
            pupil.stored_game()
        });
        assert!(one.is_over());
        assert_eq!(one, two);
    }
}

#[test]
fn every_pupil_gets_the_same_later_boards_of_a_run() {
    let address = link(&mut teacher(Mode::Classic, |_| {}), Mode::Classic, "");
    let [one, two] = ["Ada", "Christopher"].map(|name| {
        let mut pupil = pupil(name);
        pupil.open(&address).unwrap();
        pupil.send(Crossout::Reset);
        pupil.clear_board();
        pupil.send(Crossout::NextBoard);
        pupil.stored_game()
    });
    assert_eq!(one, two);
    let Game::Crossout(run) = one else {
        unreachable!()
    };
    let deals = Vec::from_iter(run.boards().map(|board| board.deal()));
    assert!(deals.len() == 3 && deals[0] != deals[1] && deals[1] != deals[2]);
}

#[test]
fn a_class_link_stays_the_same_until_its_options_change_or_another_is_asked_for() {
    let mut tab = teacher(Mode::Solo, |_| {});
    let first = link(&mut tab, Mode::Solo, "Peru");
    tab.change_settings(|settings| settings.theme = Theme::Dark);
    tab.open(&first).unwrap();
    tab.open("#/match/solo").unwrap();
    assert_eq!(link(&mut tab, Mode::Solo, " peru"), first);
    assert_ne!(link(&mut tab, Mode::Solo, "Chad"), first);
    assert_eq!(link(&mut tab, Mode::Solo, "Peru"), first);

    let second = tab
        .table
        .another_class_link(&mut tab.visit, Mode::Solo, "Peru")
        .unwrap();
    assert_ne!(second.address, first);
    assert_eq!(link(&mut tab, Mode::Solo, "Peru"), second.address);
    tab.change_settings(|settings| settings.coach = true);
    assert_ne!(link(&mut tab, Mode::Solo, "Peru"), second.address);
}

#[test]
fn the_teacher_is_told_whether_pupils_will_see_a_country() {
    for (mode, typed, is_named) in [
        (Mode::Solo, "Peru", true),
        (Mode::Solo, "", false),
        (Mode::Two, "", true),
        (Mode::Arrows, "", false),
    ] {
        let mut tab = teacher(mode, |_| {});
        let offer = tab.table.class_link(&mut tab.visit, mode, typed).unwrap();
        let promise = text::class::promise(&offer, true);
        assert_eq!(promise.contains("see the countries"), is_named, "{promise}");
    }
}

#[test]
fn a_code_or_a_link_opens_however_it_is_pasted() {
    let class = link(&mut teacher(Mode::Two, |_| {}), Mode::Two, "");
    for hash in [&class, "#/match/daily/2026-03-01", "#/crossout/arrows", X] {
        let code = pasted::code_for(hash);
        let message = format!(
            "I made 120 points in 2026.\n🟢⬜\n{}",
            text::share::way_to(None, hash)
        );
        assert!(!message.contains("#/"));
        for sent in [
            code.into(),
            format!(" “{}”. ", code.to_uppercase()),
            format!("https://example.org/facedown/?from=chat{hash}"),
            format!("Try this: file:///My%20files/facedown.html{hash} and tell me"),
            format!("Let's play/compete! Today's lesson/homework: {code}"),
            format!(
                "https://safe.example/?url=https%3A%2F%2Fexample.org%2F{}&data=05%7C02",
                hash.replace('#', "%23").replace('/', "%2F")
            ),
            format!("We play at https://example.org/#/ and today: https://example.org/{hash}"),
            format!("https://example.org/#/\n{}", &hash[2..]),
            format!(
                "https://urldefense.example/v2/url?u=https-3A__example.org_{}&d=DwM",
                ["-", "#", "?", "=", "&", ","]
                    .iter()
                    .fold(hash.replace('/', "_"), |text, sign| {
                        text.replace(sign, &format!("-{:X}", sign.as_bytes()[0]))
                    })
            ),
            format!(
                "https://urldefense.example/v3/__https://example.org/*{}__;Iw!!Ab$",
                &hash[1..]
            ),
            format!(
                "https://example.org/{}",
                hash.replace('&', "&amp;").replace('/', "&#47;")
            ),
            message.replace('\n', ""),
            message,
        ] {
            assert_eq!(pasted::read(&sent), Route::parse(hash), "{sent}");
        }
    }
    let code = pasted::code_for(&class);
    let wrapped = format!("{}\n{} Good luck", &code[..40], &code[40..]);
    assert_eq!(pasted::read(&wrapped), Route::parse(&class));
    for hidden in ["%E2%80%8B", "%C2%AD", "%25E2%2580%258B", "&#8203;"] {
        let sent = format!("{}{hidden}{}", &code[..40], &code[40..]);
        assert_eq!(pasted::read(&sent), Route::parse(&class), "{hidden}");
    }
    for letters in ["ÖST", "%C3%96ST"] {
        let hash = format!("#/match/set?letters={letters}&at=9,5,6,7,8,1");
        assert_eq!(pasted::read(&hash), Route::parse(&hash), "{letters}");
    }
    let quoted = format!("> {}\n>> {}", &code[..40], &code[40..]);
    assert_eq!(pasted::read(&quoted), Route::parse(&class));
    assert!(matches!(pasted::read(&code[..40]), Err(Problem::Link(_))));
    for hash in [
        "#/crossout/daily/2026-03-03",
        "#/match/set?letters=BUR&at=9,5,6,7,8,1&mystery=BF",
    ] {
        for (start, end) in (2..hash.len()).map(|at| hash.split_at(at)) {
            let wrapped = format!("{start}\r\n{end} and enjoy it");
            assert_eq!(pasted::read(&wrapped), Route::parse(hash), "{wrapped}");
        }
    }
    for nothing in [
        "",
        "hello 2026",
        "https://example.org/#/",
        "https://example.org/",
        "é/é",
    ] {
        assert_eq!(pasted::read(nothing), Err(Problem::NoCode));
    }
    assert_eq!(
        pasted::read(&"0".repeat(60_000)),
        Err(Problem::HandInTooLong)
    );
}

#[test]
fn a_daily_that_is_not_yet_here_says_when_it_opens() {
    let mut tab = Tab::new(&Disk::default());
    let mut told = |today: &str, address| {
        tab.now.day = day(today);
        text::problems::cause(&tab.open(address).unwrap_err(), day(today))
    };
    let shared = "#/match/daily/2026-03-29";
    assert!(told("2026-03-28", shared).contains("opens at midnight"));
    assert!(told("2026-03-20", shared).contains("opens on 29 March 2026"));
    for address in [shared, "#/crossout/daily"] {
        let cause = told("2019-05-01", address);
        assert!(cause.contains("clock says 1 May 2019"), "{cause}");
    }
}

#[test]
fn the_later_boards_of_a_released_run_never_change() {
    let mut pupil = pupil("Ada");
    pupil
        .open("#/play/6k87kd2hj07d4kj7d77b471h50fk4021b1djfbd63d385b96fk343dh19d1f")
        .unwrap();
    pupil.send(Crossout::Reset);
    pupil.send(Crossout::Reset);
    let Game::Crossout(run) = pupil.stored_game() else {
        unreachable!()
    };
    let cells = Vec::from_iter(run.boards().skip(1).map(|board| board.deal().cells()));
    assert_eq!(
        cells,
        [
            [207, 186, 170, 149, 175, 170, 197, 162, 210],
            [229, 184, 172, 172, 212, 225, 206, 212, 229]
        ]
    );
}

#[test]
fn every_pupil_gets_the_same_later_boards_of_a_deck() {
    let mut teacher = teacher(Mode::Two, |settings| {
        (settings.contest, settings.match_size) = (Contest::Rounds(4), Size::ALL[2]);
        settings.deck = Some(Deck::Flags);
    });
    let address = link(&mut teacher, Mode::Two, "");
    let [one, two] = ["Ada", "Christopher"].map(|name| {
        let mut pupil = pupil(name);
        pupil.open(&address).unwrap();
        let Game::Match(game) = pupil.stored_game() else {
            unreachable!()
        };
        let deal = game.first_board().deal();
        for at in deal
            .countries()
            .iter()
            .flat_map(|one| deal.positions(*one).unwrap())
        {
            pupil.send(Match::Pick(at));
        }
        pupil.send(Match::AnyCountry);
        pupil.stored_game()
    });
    assert_eq!(one.boards(), 2);
    assert_eq!(one, two);
}

#[test]
fn a_class_links_boards_have_new_countries_and_the_first_ones_size() {
    for (deck, size, boards, countries) in [
        (None, Size::SMALL, 4, 8),
        (Some(Deck::Flags), Size::SMALL, 1, 8),
        // A phone has no room for the largest board of names.
        (Some(Deck::Names), Size::ALL[2], 2, 32),
    ] {
        let mut teacher = teacher(Mode::Two, |settings| {
            (settings.contest, settings.match_size) = (Contest::Rounds(boards), size);
            settings.deck = deck;
            settings.continent = (countries < 12).then_some(Continent::SouthAmerica);
        });
        teacher.table.games.is_phone = true;
        let mut pupil = pupil("Ada");
        pupil.open(&link(&mut teacher, Mode::Two, "")).unwrap();
        let mut met = BTreeSet::new();
        for _ in 0..2 * boards {
            match deck {
                Some(_) => crate::decks::solve(&mut pupil),
                None => pupil.solve_board(),
            };
            met.extend(pupil.cards().countries_met().into_iter().map(Country::code));
            pupil.send(Match::AnyCountry);
        }
        assert_eq!(met.len(), countries, "{deck:?}");
    }
}
