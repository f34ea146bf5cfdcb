//! No fresh deal, and no list of letters, spells a slur or an obscenity.

use facedown::rules::place_match::{Deal, Face, Size, Topic};
use facedown::rules::{Country, Dice, Letter, Place, showing_order};

use crate::place;

fn words() -> Vec<String> {
    words_of(usize::MAX)
}

/// The words of the first few languages.
fn words_of(languages: usize) -> Vec<String> {
    let turn = |code: u8| char::from(if code < b'N' { code + 13 } else { code - 13 });
    let list = include_str!("../../src/rules/unfit/words.txt").lines();
    let list = list
        .take(languages)
        .flat_map(|language| language.split(' ').skip(1));
    list.map(|word| word.bytes().map(turn).collect()).collect()
}

/// The rows and then the columns, with a space after each.
fn lines(deal: &Deal) -> String {
    let side = deal.size().side();
    let mut text = String::new();
    for (between, along) in [(side, 1), (1, side)] {
        for line in 0..side {
            text.extend(
                (0..side).map(|at| match deal.faces()[line * between + at * along] {
                    Face::Letter(letter) => letter.as_char(),
                    _ => '?',
                }),
            );
            text.push(' ');
        }
    }
    text
}

fn topic(place: Place) -> Topic {
    Topic {
        place,
        mystery: false,
    }
}

fn spelt(letters: &[Letter]) -> String {
    letters.iter().map(|letter| letter.as_char()).collect()
}

#[test]
fn the_start_of_these_names_is_never_dealt_in_a_row() {
    for name in ["NIGER", "JAPAN", "PAKISTAN"] {
        let topics = || vec![topic(place(name))];
        let mut dice = Dice::seeded(1);
        let mut spelling = |deal: fn(Vec<Topic>, &mut Dice) -> Result<Deal, _>| {
            let boards = (0..1000).map(|_| lines(&deal(topics(), &mut dice).unwrap()));
            boards.filter(|lines| lines.contains(&name[..3])).count()
        };
        assert!(spelling(Deal::random) > 50);
        assert_eq!(spelling(Deal::fresh), 0);
    }
}

#[test]
fn a_deal_is_dealt_again_only_if_it_spells_a_word() {
    let words = words();
    let is_fit = |deal: &Deal| {
        let lines = lines(deal);
        !words.iter().any(|word| lines.contains(word))
    };
    // The count is for the first five languages, so that a sixth changes no test.
    let first_five = words_of(5);
    let dealt_again = Size::ALL.map(|size| {
        let mut count = 0;
        for seed in 0..2000 {
            let mut dice = Dice::seeded(seed);
            let topics: Vec<Topic> = (0..size.places())
                .map(|_| topic(Place::random(&mut dice)))
                .collect();
            let first = Deal::random(topics.clone(), &mut dice.clone()).unwrap();
            let fresh = Deal::fresh(topics, &mut dice).unwrap();
            assert!(is_fit(&fresh));
            assert_eq!(first == fresh, is_fit(&first));
            let lines = lines(&first);
            count += usize::from(first_five.iter().any(|word| lines.contains(word)));
        }
        count
    });
    assert_eq!(dealt_again, [19, 60, 247]);
}

#[test]
fn letters_are_shown_in_alphabetical_order_unless_that_spells_a_word() {
    let words = words();
    let is_fit = |text: &str| !words.iter().any(|word| text.contains(word));
    let usual = Country::all().map(|country| Place::of(country).letters().to_vec());
    let listed = words
        .iter()
        .map(|word| word.chars().filter_map(Letter::new).collect());
    let mut dice = Dice::seeded(3);
    let boards = (0..500).map(|_| {
        (0..4)
            .flat_map(|_| Place::random(&mut dice).letters())
            .collect()
    });
    let mut moved = 0;
    for mut letters in usual.chain(listed).chain(boards) {
        let mut shown = showing_order(&letters);
        letters.sort();
        // One letter three times has no other order.
        assert!(is_fit(&spelt(&shown)) || letters.first() == letters.last());
        assert_eq!(
            is_fit(&spelt(&shown)) && shown == letters,
            is_fit(&spelt(&letters))
        );
        moved += usize::from(shown != letters);
        shown.sort();
        assert_eq!(shown, letters);
    }
    assert!(moved > 0);
}
