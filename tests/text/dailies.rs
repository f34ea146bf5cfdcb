//! A daily board in every language.

use std::iter::successors;

use facedown::play::{self, Kind, daily};
use facedown::record::{Day, Game};
use facedown::rules::place_match::{Deal, Face};

use crate::shipped::translations;

fn deal(day: Day) -> Deal {
    let Some(Game::Match(game)) = daily::game(Kind::Match, day) else {
        panic!("{day} has no Place Match");
    };
    game.board().deal().clone()
}

/// The rows and columns in ROT13, as the lists are.
fn lines(deal: &Deal) -> String {
    let sign = |at: u8| match deal.faces().get(usize::from(at.wrapping_sub(b'0'))) {
        Some(Face::Letter(letter)) => char::from(b'A' + (letter.as_char() as u8 - b'A' + 13) % 26),
        _ => ' ',
    };
    "012 345 678 036 147 258".bytes().map(sign).collect()
}

#[test]
fn a_daily_has_the_same_country_and_positions_and_spells_no_word() {
    let lists = include_str!("../../src/rules/unfit/words.txt").lines();
    let words: Vec<_> = lists.flat_map(|list| list.split(' ').skip(1)).collect();
    let translations = translations();
    for day in successors(Some(Day::FIRST), |day| Some(day.next())).take(6 * 193) {
        let english = deal(day);
        let country = english.topics()[0].place.countries()[0];
        for (tag, translation) in &translations {
            let own = play::with_gazetteer(translation.gazetteer, || deal(day));
            assert_eq!(
                own.topics()[0].place,
                translation.gazetteer.place(country),
                "{tag} {day}"
            );
            assert!(own.topics()[0].mystery);
            let cards = || english.faces().iter().zip(own.faces());
            for (theirs, ours) in cards() {
                assert_eq!(*theirs == Face::Empty, *ours == Face::Empty, "{tag} {day}");
                let alike = cards().filter(|card| *card == (theirs, ours)).count();
                assert!(
                    *ours == Face::Empty || alike % 2 == 0,
                    "{tag} {day} splits a pair"
                );
            }
            let lines = lines(&own);
            assert!(
                own == english || !words.iter().any(|word| lines.contains(word)),
                "{tag} {day}"
            );
        }
    }
}
