//! Rolls and deals that may never change, on any target: past daily boards depend on them.
//!
//! The values are from a separate program, written from the generators' published algorithms.
//! This file uses nothing else in the suite, so that the wasm tests can include it.

use facedown::play::{Kind, daily};
use facedown::record::{Day, Game};
use facedown::rules::place_match::{self, Face, Topic};
use facedown::rules::{Dice, Place, crossout};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn words(mut dice: Dice) -> [u64; 3] {
    [(); 3].map(|()| dice.word())
}

fn layout(deal: &place_match::Deal) -> String {
    let symbol = |face: &Face| match face {
        Face::Letter(letter) => letter.as_char(),
        _ => '.',
    };
    deal.faces().iter().map(symbol).collect()
}

/// A day's two boards: bounds and cells, and a country's code and cards.
fn dailies(day: Day) -> [String; 2] {
    Kind::ALL.map(|kind| match daily::game(kind, day).unwrap() {
        Game::Crossout(game) => {
            let deal = game.board().deal();
            let numbers = [&[deal.bounds().low, deal.bounds().high], deal.cells()].concat();
            numbers
                .iter()
                .map(u16::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        }
        Game::Match(game) => {
            let deal = game.board().deal();
            format!(
                "{} {}",
                deal.topics()[0].place.countries()[0].code(),
                layout(deal)
            )
        }
    })
}

#[test]
fn entropy_is_the_state_of_xoshiro256_plus_plus() {
    let mut state = [0; 32];
    (state[0], state[8], state[16], state[24]) = (1, 2, 3, 4);
    let expected = [41_943_041, 58_720_359, 3_588_806_011_781_223];
    assert_eq!(words(Dice::from_entropy(state)), expected);
}

#[test]
fn a_seed_gives_the_same_words() {
    let first = [
        0x5317_5d61_490b_23df,
        0x61da_6f3d_c380_d507,
        0x5c0f_df91_ec9a_7bfc,
    ];
    let last = [
        0x56cc_f8ce_948e_27b2,
        0xe685_8843_2e5a_5b90,
        0xe3e9_b5a4_8119_ca8b,
    ];
    assert_eq!(words(Dice::seeded(0)), first);
    assert_eq!(words(Dice::seeded(u64::MAX)), last);
}

#[test]
fn a_seed_gives_the_same_choices() {
    let mut dice = Dice::seeded(1);
    let rolls = [1, 2, 3, 9, 64, 100, 193, 1_000_000, 1 << 31].map(|count| dice.below(count));
    assert_eq!(rolls, [0, 1, 0, 6, 36, 69, 7, 258_593, 221_465_552]);
}

#[test]
fn a_seed_gives_the_same_crossout_deal() {
    let deal = crossout::Deal::random(crossout::Size::ARROWS, &mut Dice::seeded(7));
    assert_eq!(deal.bounds(), crossout::Range::new(161, 220));
    let rows = [
        [211, 215, 170, 161],
        [201, 190, 206, 218],
        [170, 200, 176, 188],
        [198, 204, 189, 213],
    ];
    assert_eq!(deal.cells(), rows.as_flattened());
}

#[test]
fn a_seed_gives_the_same_place_match_deal() {
    for (seed, names, expected) in [
        (7, "Mauritius", "MAMUA.U.."),
        (8, "Uruguay France", "U.AR..UFRUAR.UFR"),
        (9, "Chile Peru Kenya Fiji", "PFIIHFRPJNEEKNREEIJCCIK.H"),
    ] {
        let topic = |name| Topic {
            place: Place::parse(name).unwrap(),
            mystery: false,
        };
        let topics = names.split(' ').map(topic).collect();
        let deal = place_match::Deal::random(topics, &mut Dice::seeded(seed)).unwrap();
        assert_eq!(layout(&deal), expected);
    }
}

#[test]
fn a_date_gives_the_same_daily_boards() {
    for (date, numbers, cards) in [
        (
            "2026-01-01",
            "195 207 207 205 205 205 204 201 203 207 196 195 205 202 203 198 203 196",
            "IQ ARI..R.IA",
        ),
        (
            "2026-12-25",
            "142 260 150 253 202 194 195 157 206 232 205 150 156 162 236 217 207 234",
            "BF B...RUUBR",
        ),
        (
            "2036-02-29",
            "122 239 231 161 223 203 205 204 177 122 195 216 214 177 231 201 167 236",
            "UG U..GA.GAU",
        ),
    ] {
        assert_eq!(dailies(Day::parse(date).unwrap()), [numbers, cards]);
    }
}

#[test]
fn none_of_the_first_400_days_has_changed() {
    let days = std::iter::successors(Some(Day::FIRST), |day| Some(day.next()));
    let boards: String = days.take(400).flat_map(dailies).collect();
    let mix = |digest: u64, byte| digest.wrapping_mul(31).wrapping_add(u64::from(byte));
    assert_eq!(boards.bytes().fold(0, mix), 0xcb39_466d_05db_5c32);
}
