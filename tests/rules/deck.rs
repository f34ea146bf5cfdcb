//! Decks: what is dealt, and the rules in which they differ from letters.

use facedown::rules::place_match::{
    Action, Board, Card, Contest, Deal, Deck, DeckError, Face, Game, Move, Options, Outcome, Phase,
    Player, Refusal, Seats, Size, Turning,
};
use facedown::rules::{Continent, Country, Dice};

use crate::decks::{deck_action, new_deck};

/// Peru is at 0 and 5, Japan at 1 and 6, Kenya at 2 and 7, and France at 3 and 8.
const POSITIONS: [usize; 8] = [0, 1, 2, 3, 5, 6, 7, 8];

fn country(code: &str) -> Country {
    Country::from_code(code).unwrap()
}

fn written(deck: Deck, codes: &str, positions: &[usize]) -> Result<Deal, DeckError> {
    let countries: Vec<Country> = codes.split(',').map(country).collect();
    deck.lay(&countries, positions)
}

fn four(deck: Deck) -> Deal {
    written(deck, "PE,JP,KE,FR", &POSITIONS).unwrap()
}

fn game(contest: Contest) -> Game {
    let options = Options {
        contest,
        ..Options::SOLO
    };
    Game::new(four(Deck::Names), options).unwrap()
}

fn pick(game: &mut Game, positions: &[usize]) {
    for &at in positions {
        game.play(Action::Move(Move::Pick(at))).unwrap();
        if game.board().view().phase == Phase::Pause {
            game.play(Action::Move(Move::Continue)).unwrap();
        }
    }
}

#[test]
fn each_deck_pairs_its_own_two_faces() {
    let peru = country("PE");
    for (deck, faces) in [
        (Deck::Flags, [Face::Flag(peru), Face::Flag(peru)]),
        (Deck::Names, [Face::Flag(peru), Face::Name(peru)]),
        (Deck::Capitals, [Face::Name(peru), Face::Capital(peru)]),
    ] {
        let deal = four(deck);
        assert_eq!(deal.positions(peru), Some([0, 5]));
        assert_eq!([0, 5].map(|at| deal.faces()[at]), faces);
        assert!(faces[0].matches(faces[1]) && !faces[0].matches(deal.faces()[1]));
    }
}

#[test]
fn the_middle_square_is_never_a_card() {
    let mut board = Board::new(four(Deck::Flags), Turning::OneAtATime, Seats::Solo);
    for at in [0, 5, 1, 6, 2, 7, 3, 8] {
        assert_eq!(board.play(Move::Pick(4)), Err(Refusal::NoCard));
        board.play(Move::Pick(at)).unwrap();
    }
    let view = board.view();
    assert_eq!((view.phase, view.cards[4]), (Phase::Over, Card::Gap));
}

#[test]
fn a_match_earns_another_go_and_a_shared_board_is_played_to_the_end() {
    let mut game = game(Contest::OneBoard { play_on: false });
    for (picks, next) in [
        (&[0, 5][..], Player::One),
        (&[1, 2], Player::Two),
        (
            &[1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2],
            Player::Two,
        ),
        (&[1, 6], Player::Two),
        (&[2, 7], Player::Two),
    ] {
        pick(&mut game, picks);
        assert_eq!(game.board().view().player(), next);
    }
    pick(&mut game, &[3, 8]);
    assert_eq!(Player::BOTH.map(|player| game.score(player)), [1, 3]);
    assert_eq!(game.outcome(), Some(Outcome::Won(Player::Two)));
}

#[test]
fn rounds_gives_each_player_a_board_of_the_same_deck() {
    let mut game = game(Contest::Rounds(2));
    pick(&mut game, &[0, 1, 0, 5, 1, 6, 2, 7, 3, 8]);
    let other_deck = game.play(Action::Deal(four(Deck::Flags)));
    assert_eq!(other_deck, Err(Refusal::OutOfPlace));
    assert_eq!(game.play(Action::Stop), Err(Refusal::OutOfPlace));
    game.play(Action::Deal(four(Deck::Names))).unwrap();
    pick(&mut game, &[0, 5, 1, 6, 2, 7, 3, 8]);
    game.play(Action::Stop).unwrap();
    assert_eq!(Player::BOTH.map(|player| game.score(player)), [5, 4]);
    assert_eq!(game.outcome(), Some(Outcome::Won(Player::Two)));
}

#[test]
fn countries_that_do_not_suit_the_deck_are_refused() {
    let [chad, romania] = ["TD", "RO"].map(country);
    for (deck, codes, error) in [
        (Deck::Flags, "PE,JP,KE", DeckError::CountryCount(3)),
        (
            Deck::Flags,
            "PE,JP,KE,PE",
            DeckError::CountryTwice(country("PE")),
        ),
        (
            Deck::Flags,
            "PE,JP,KE,GL",
            DeckError::NotAMember(country("GL")),
        ),
        (
            Deck::Flags,
            "PE,JP,KE,AF",
            DeckError::ContestedFlag(country("AF")),
        ),
        (
            Deck::Names,
            "TD,JP,KE,RO",
            DeckError::LookAlikes(chad, romania),
        ),
        (
            Deck::Capitals,
            "PE,JP,KE,ZA",
            DeckError::NoCapital(country("ZA")),
        ),
    ] {
        assert_eq!(written(deck, codes, &POSITIONS), Err(error));
    }
    assert!(written(Deck::Capitals, "TD,AF,MC,RO", &POSITIONS).is_ok());
}

#[test]
fn a_size_can_be_filled_just_when_it_can_be_dealt() {
    let dice = &mut Dice::seeded(1);
    let continents = Continent::all().map(Some).chain([None]);
    for (continent, deck) in continents.flat_map(|one| Deck::all().map(move |deck| (one, deck))) {
        for size in Size::ALL.repeat(5) {
            let Ok(deal) = deck.deal(size, continent, dice) else {
                assert!(size == Size::ALL[2] && !deck.can_fill(size, continent));
                continue;
            };
            assert!(deck.can_fill(size, continent));
            let countries = deal.countries();
            assert_eq!(countries.len(), size.cards() / 2);
            for one in &countries {
                assert!(Country::members(None).any(|member| member == *one));
                assert!(continent.is_none() || one.continent() == continent);
                match deck {
                    Deck::Capitals => assert!(one.capital().is_some()),
                    _ => {
                        assert!(!one.has_contested_flag());
                        assert!(countries.iter().all(|other| !one.looks_like(*other)));
                    }
                }
            }
        }
    }
    assert!(!Deck::Capitals.can_fill(Size::ALL[2], Some(Continent::SouthAmerica)));
    assert!(Deck::Capitals.can_fill(Size::ALL[2], Some(Continent::Oceania)));
}

#[test]
fn a_contested_flag_is_never_dealt_and_a_capital_named_like_its_country_is() {
    let dice = &mut Dice::seeded(4);
    let mut dealt = |deck: Deck, code| {
        let mut boards = (0..100).map(|_| deck.deal(Size::ALL[2], Some(Continent::Asia), dice));
        boards.any(|deal| deal.unwrap().countries().contains(&country(code)))
    };
    assert!(!dealt(Deck::Flags, "AF") && !dealt(Deck::Names, "AF"));
    assert!(dealt(Deck::Capitals, "AF") && dealt(Deck::Capitals, "SG"));
}

#[test]
fn a_partner_is_as_likely_to_lie_on_any_other_card() {
    let (dice, mut counts) = (&mut Dice::seeded(2), [0; 9]);
    for _ in 0..700 {
        let deal = Deck::Flags
            .deal(Size::SMALL, Some(Continent::Oceania), dice)
            .unwrap();
        let [_, partner] = deal.positions(deal.faces()[0].country().unwrap()).unwrap();
        counts[partner] += 1;
    }
    for at in [1, 2, 3, 5, 6, 7, 8] {
        assert!((68..=132).contains(&counts[at]), "{counts:?}");
    }
}

#[test]
fn a_refusal_changes_nothing_and_a_view_shows_only_what_was_picked() {
    let dice = &mut Dice::seeded(3);
    for _ in 0..30 {
        let mut game = new_deck(dice);
        while !game.is_over() {
            let before = game.clone();
            if game.play(deck_action(&game, dice)).is_err() {
                assert_eq!(game, before);
            }
            let board = game.board();
            let view = board.view();
            for (at, face) in board.deal().faces().iter().enumerate() {
                if let Some(seen) = view.seen(at) {
                    assert_eq!(seen, *face);
                    assert!(board.moves().contains(&Move::Pick(at)));
                }
            }
        }
        assert!(game.boards().all(|board| board.view().is_solved()));
    }
}
