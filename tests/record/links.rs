//! The opaque codes of challenge and class links.

use std::collections::HashSet;

use facedown::record::{Coach, Fault, Game, LINK_LIMIT, Link, Terms};
use facedown::rules::place_match::{self, Options, Size, Topic};
use facedown::rules::{Dice, Place};

use crate::simulated::choose;
use crate::{CROSSOUT, DECK, MATCH, games, read_game, slips};

fn plain(game: Game) -> Link {
    Link {
        game,
        terms: Terms::default(),
    }
}

#[test]
fn a_link_gives_the_first_deal_and_the_options_but_no_move() {
    let mut dice = Dice::seeded(1);
    let mut ids = HashSet::new();
    for game in games(1, 300) {
        let sent = Link {
            game: game.clone(),
            terms: Terms {
                coach: choose(&[Coach::Own, Coach::Offered], &mut dice),
                to_beat: choose(
                    &[None, Some(0), Some(-10), Some(300), Some(i16::MAX)],
                    &mut dice,
                ),
                ..Terms::default()
            },
        };
        let code = sent.write();
        let received = Link {
            game: game.unplayed(),
            ..sent
        };
        assert_eq!(Link::read(&code).as_ref(), Ok(&received));
        assert_eq!(Link::read(&code.to_uppercase()).as_ref(), Ok(&received));
        assert!(
            code.chars()
                .all(|digit| digit.is_ascii_alphanumeric() && !"aeiouy".contains(digit))
        );
        assert_eq!(received.id(), plain(game).id());
        assert!(ids.insert(received.id()));
    }
}

#[test]
fn boards_that_differ_in_one_cell_have_codes_that_look_unrelated() {
    let code = |words: &str| plain(read_game(words).unwrap()).write();
    let (one, other) = (code(CROSSOUT), code(&CROSSOUT.replace("209", "210")));
    let alike = one
        .chars()
        .zip(other.chars())
        .filter(|(one, other)| one == other);
    assert!(alike.count() < one.len() / 4);
}

#[test]
fn no_slip_opens_another_board() {
    for words in [CROSSOUT, MATCH, DECK] {
        for slipped in slips(
            &plain(read_game(words).unwrap()).write(),
            "0123456789bdfhjka é",
        ) {
            assert_eq!(Link::read(&slipped), Err(Fault::Damaged), "{slipped}");
        }
    }
}

#[test]
fn a_good_checksum_is_not_enough() {
    for (code, fault, why) in [
        ("k270k133299k74d9", Fault::Newer, "version 3"),
        (
            "97174h8djkh8hf66",
            Fault::Damaged,
            "version 2, and no board",
        ),
        (
            "99bd6hff81231178k6632j8f9447jjj954hk38fkjb348b09h89k99bh701970bd2f48",
            Fault::Damaged,
            "a deck in version 1",
        ),
        (
            "61b474h674kf66j11371jd37h409918bjdj77f5ff0",
            Fault::Damaged,
            "version 0",
        ),
        (
            "6hk0f122h3k0dh150d814350f106b2bdh969b41jd1",
            Fault::Damaged,
            "an unknown flag",
        ),
        (
            "bh864b2557d3kj3jh4b9h32659j96709951d88140j",
            Fault::Damaged,
            "nine cells on 4×4",
        ),
        (
            "69hb8j31157kkffk4283df3bfd2b9f346f705jj76b",
            Fault::Damaged,
            "unknown clues",
        ),
        (
            "k14b67b8089d7bhddh3f739jf8",
            Fault::Damaged,
            "200 cards, and none given",
        ),
        (
            "6h08f6df45d186k3h28j08f6h2h4d17kkf1fdf421274865f8k7dfjh15k52fj758hj8f6374855kb",
            Fault::Damaged,
            "a class without its later board",
        ),
        (
            "976bbfhk0bjfd91539240fdb43b12fk966kb79j758h7hb4064df4fd73k14",
            Fault::Damaged,
            "a class in version 1",
        ),
        ("00000000", Fault::Damaged, "no bytes"),
    ] {
        assert_eq!(Link::read(code), Err(fault), "{why}");
    }
}

#[test]
fn the_longest_link_is_far_within_the_limit() {
    let widest = Topic {
        place: Place::parse("Saint").unwrap(),
        mystery: true,
    };
    let deal = place_match::Deal::random(vec![widest; 4], &mut Dice::seeded(1)).unwrap();
    let options = Options {
        size: Size::ALL[2],
        ..Options::SOLO
    };
    let game = Game::Match(place_match::Game::new(deal, options).unwrap());
    assert!(plain(game).write().len() < LINK_LIMIT / 4);
}
