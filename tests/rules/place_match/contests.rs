//! Solo play, Mystery, Rounds and One board, by example.

use facedown::rules::place_match::{
    Action, Contest, Game, Options, Outcome, Phase, Player, Refusal, Size,
};

use super::{EXAMPLE, deal, moves};
use crate::place;

const IN_THREE: &str = "79 16 58";
const IN_FOUR: &str = "12. 79 16 58";
const LARGE: &str = "PPEERRCCHHAA....";

fn options(contest: Contest) -> Options {
    Options {
        contest,
        ..Options::SOLO
    }
}

fn large(contest: Contest) -> Options {
    Options {
        size: Size::ALL[1],
        ..options(contest)
    }
}

fn play(game: &mut Game, script: &str) {
    moves(script).for_each(|next| game.play(Action::Move(next)).unwrap());
}

fn another_board() -> Action {
    Action::Deal(deal("Mauritius", EXAMPLE))
}

/// A game in which each script is played on a board of its own.
fn played(options: Options, scripts: &[&str]) -> Game {
    let mut game = Game::new(deal("Mauritius", EXAMPLE), options).unwrap();
    play(&mut game, scripts[0]);
    for script in &scripts[1..] {
        game.play(another_board()).unwrap();
        play(&mut game, script);
    }
    game
}

fn result(game: &Game) -> (Option<Outcome>, [usize; 2]) {
    (
        game.outcome(),
        Player::BOTH.map(|player| game.score(player)),
    )
}

#[test]
fn a_solo_game_is_one_board() {
    let mut game = played(Options::SOLO, &[IN_FOUR]);
    assert_eq!(result(&game), (Some(Outcome::Solved), [4, 0]));
    assert_eq!(game.board().view().places, [Some(place("Mauritius"))]);
    assert_eq!(game.play(another_board()), Err(Refusal::Over));
}

#[test]
fn a_mystery_is_named_by_any_country_with_its_letters_or_skipped() {
    let name = |typed| Action::Name(place(typed));
    for answer in [name("Mali"), name("Malta"), name("Mal"), Action::Stop] {
        let mut game = Game::new(deal("?Mali", "L...ALMAM"), Options::SOLO).unwrap();
        assert_eq!(game.play(answer.clone()), Err(Refusal::OutOfPlace));
        play(&mut game, IN_THREE);
        assert!(game.awaits_name() && !game.is_over());
        assert_eq!(game.play(name("Mauritius")), Err(Refusal::WrongCountry));
        assert_eq!(game.board().view().places, [None]);
        game.play(answer).unwrap();
        assert_eq!(game.board().view().places, [Some(place("Mali"))]);
        assert!(game.is_over());
    }
}

#[test]
fn the_letters_of_a_mystery_count_in_any_order() {
    let mut game = Game::new(deal("?Armenia", "R...ARMAM"), Options::SOLO).unwrap();
    play(&mut game, IN_THREE);
    assert_eq!(game.play(Action::Name(place("Marshall Islands"))), Ok(()));
}

#[test]
fn several_mysteries_are_named_one_by_one() {
    let mut game = Game::new(deal("?Peru ?Chad", LARGE), large(Contest::Solo)).unwrap();
    play(&mut game, "12 34 56 78 9a bc");
    game.play(Action::Name(place("Chad"))).unwrap();
    assert_eq!(game.board().view().places, [None, Some(place("Chad"))]);
    assert_eq!(
        game.play(Action::Name(place("Chad"))),
        Err(Refusal::WrongCountry)
    );
    game.play(Action::Stop).unwrap();
    assert_eq!(game.board().view().places[0], Some(place("Peru")));
}

#[test]
fn a_deal_must_suit_the_options() {
    let rounds = options(Contest::Rounds(1));
    for unsuited in [deal("?Mauritius", EXAMPLE), deal("Peru Chad", LARGE)] {
        assert_eq!(
            Game::new(unsuited.clone(), rounds),
            Err(Refusal::OutOfPlace)
        );
        let mut game = played(rounds, &[IN_THREE]);
        assert_eq!(game.play(Action::Deal(unsuited)), Err(Refusal::OutOfPlace));
    }
}

#[test]
fn the_fewest_turns_in_total_win_rounds() {
    let rounds = |scripts: [&str; 4]| result(&played(options(Contest::Rounds(2)), &scripts));
    let [one, two] = Player::BOTH.map(|player| Some(Outcome::Won(player)));
    assert_eq!(rounds([IN_THREE, IN_FOUR, IN_FOUR, IN_FOUR]), (one, [7, 8]));
    assert_eq!(rounds([IN_FOUR, IN_FOUR, IN_FOUR, IN_THREE]), (two, [8, 7]));
    assert_eq!(
        rounds([IN_THREE, IN_FOUR, IN_FOUR, IN_THREE]),
        (Some(Outcome::Draw), [7, 7])
    );
    assert_eq!(rounds([IN_THREE, IN_FOUR, IN_FOUR, "79"]), (None, [7, 5]));
}

#[test]
fn rounds_are_one_to_four_boards_each() {
    let boards = [0, 1, 3, 4, 5].map(|rounds| options(Contest::Rounds(rounds)).boards());
    assert_eq!(boards, [2, 2, 6, 8, 8]);
}

#[test]
fn rounds_may_stop_after_a_complete_round_only() {
    let options = Options {
        first: Player::Two,
        ..options(Contest::Rounds(4))
    };
    for boards in 1..8 {
        let mut game = played(options, &[IN_THREE, IN_FOUR].repeat(4)[..boards]);
        let is_complete = boards % 2 == 0;
        assert_eq!(
            (game.awaits_deal(), game.may_stop()),
            (Some(boards), is_complete)
        );
        assert_eq!(
            game.play(Action::Name(place("Mauritius"))),
            Err(Refusal::OutOfPlace)
        );
        assert_eq!(game.play(Action::Stop).is_ok(), is_complete);
        assert_eq!(
            game.outcome(),
            is_complete.then_some(Outcome::Won(Player::Two))
        );
    }
    let mut game = played(options, &[IN_THREE, "79"]);
    assert_eq!(game.play(Action::Stop), Err(Refusal::OutOfPlace));
    assert_eq!(game.play(another_board()), Err(Refusal::OutOfPlace));
}

#[test]
fn the_most_pairs_in_four_turns_each_win_one_board() {
    let one_board = |script| {
        result(&played(
            options(Contest::OneBoard { play_on: false }),
            &[script],
        ))
    };
    let [one, two] = Player::BOTH.map(|player| Some(Outcome::Won(player)));
    assert_eq!(one_board(IN_THREE), (one, [2, 1]));
    assert_eq!(one_board(IN_FOUR), (two, [1, 2]));
    assert_eq!(one_board("79 16 23. 23. 23. 23. 23."), (None, [1, 1]));
    assert_eq!(
        one_board("79 16 23. 23. 23. 23. 23. 23"),
        (Some(Outcome::Draw), [1, 1])
    );
}

#[test]
fn one_board_plays_on_by_choice_and_always_on_larger_boards() {
    let by_choice = played(options(Contest::OneBoard { play_on: true }), &[""]);
    let always = Game::new(
        deal("Peru Chad", LARGE),
        large(Contest::OneBoard { play_on: false }),
    );
    for mut game in [by_choice, always.unwrap()] {
        play(&mut game, &"23.".repeat(10));
        let view = game.board().view();
        assert_eq!(
            (view.phase, view.turns_left(Player::One)),
            (Phase::First, None)
        );
    }
}
