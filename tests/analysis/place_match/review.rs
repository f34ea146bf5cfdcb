use facedown::analysis::place_match::{Missed, Review, Reviewer, hint};
use facedown::rules::place_match::{Board, Deal, Face, Level, Player, Seats};
use facedown::rules::{Dice, Letter};

use super::{TURNINGS, after, every_deal, mauritius, pick, topic, written};
use crate::players::{LEVELS, Reviews, any_match, play_match, shared};
use crate::{assert_close, assert_skill_rises_and_luck_is_fair};

const STRAIGHT_THROUGH: [usize; 6] = [0, 5, 4, 7, 6, 8];

fn missed(turn: usize, letter: char, positions: [usize; 2]) -> Missed {
    let letter = Letter::new(letter).unwrap();
    Missed {
        turn,
        face: Face::Letter(letter),
        positions,
    }
}

fn follow_hints(mut board: Board) -> Review {
    while let Some(hint) = hint(board.view()) {
        pick(&mut board, hint.position);
    }
    Review::of(&board, Player::One).unwrap()
}

#[test]
fn only_a_finished_board_that_the_player_played_has_a_review() {
    assert!(Reviewer::new(&mauritius(Seats::Solo, &[0, 5]), Player::One).is_none());
    let second_players = mauritius(Seats::Own(Player::Two), &STRAIGHT_THROUGH);
    assert_eq!(Review::of(&second_players, Player::One), None);
    assert_eq!(Review::of(&second_players, Player::Two).unwrap().turns, 3);
}

#[test]
fn three_blind_matches_are_all_luck() {
    let review = Review::of(&mauritius(Seats::Solo, &STRAIGHT_THROUGH), Player::One).unwrap();
    assert_eq!(
        (review.turns, review.skill, review.missed),
        (3, 100, vec![])
    );
    assert_close(review.par, 1079.0 / 180.0, 1e-9);
    assert_close(review.luck, review.par - 3.0, 1e-9);
}

#[test]
fn each_turn_that_passes_over_a_known_pair_is_listed_once() {
    // The second turn shows U's partner, the third ignores them, and the fourth shows A's partner.
    let picks = [&[0, 4, 5, 1, 2, 3, 7, 6][..], &STRAIGHT_THROUGH].concat();
    let review = Review::of(&mauritius(Seats::Solo, &picks), Player::One).unwrap();
    let expected = [
        missed(1, 'U', [0, 5]),
        missed(2, 'U', [0, 5]),
        missed(3, 'A', [4, 7]),
    ];
    assert_eq!(review.missed, expected);
}

#[test]
fn each_wasted_turn_lowers_skill_and_leaves_luck_alone() {
    let [none, one, two] = [1, 2, 3].map(|times| {
        let picks = [&[0, 1].repeat(times)[..], &[4, 7, 5, 0, 6, 8]].concat();
        Review::of(&mauritius(Seats::Solo, &picks), Player::One).unwrap()
    });
    assert_eq!(none.skill, 100);
    assert!(none.skill > one.skill && one.skill > two.skill);
    assert_close(two.luck, none.luck, 1e-9);
}

#[test]
fn on_a_shared_board_each_player_has_their_own_misses_and_opposite_luck() {
    for seats in [shared(None), shared(Some(4))] {
        let board = mauritius(seats, &[&[0, 4, 5, 1][..], &STRAIGHT_THROUGH].concat());
        let [one, two] = Player::BOTH.map(|player| Review::of(&board, player).unwrap());
        assert_eq!((one.turns, one.missed), (3, vec![]));
        assert_eq!((two.turns, two.missed), (2, vec![missed(1, 'U', [0, 5])]));
        assert!(one.luck.abs() > 0.1);
        assert_close(one.luck, -two.luck, 1e-9);
    }
}

#[test]
fn whoever_follows_the_hints_has_full_skill_and_luck_explains_their_turns() {
    let dice = &mut Dice::seeded(7);
    for (side, turning) in [3, 3, 3, 4, 4, 5]
        .into_iter()
        .flat_map(|side| TURNINGS.map(|turning| (side, turning)))
    {
        let review = follow_hints(any_match(side, turning, Seats::Solo, dice));
        assert_eq!((review.skill, review.missed), (100, vec![]));
        assert_close(review.turns as f64, review.par - review.luck, 1e-9);
    }
}

#[test]
fn a_mystery_is_judged_by_what_was_known_and_its_luck_sums_to_zero_over_every_layout() {
    let mut luck = 0.0;
    for deal in every_deal("Uruguay") {
        let deal = Deal::new(vec![topic("Uruguay", true)], deal.faces().to_vec());
        let review = follow_hints(after(deal.unwrap(), Seats::Solo, &[]));
        assert_eq!((review.skill, review.missed), (100, vec![]));
        luck += review.luck;
    }
    assert_close(luck, 0.0, 1e-8);
}

#[test]
fn keeping_two_of_four_equal_letters_is_no_miss() {
    let deal = written(topic("Uruguay", false), "U.U.R.RUU");
    let review = follow_hints(after(deal, Seats::Solo, &[0, 1, 3, 2, 4, 5]));
    assert_eq!(review.missed, []);
}

#[test]
fn a_reviewer_works_in_slices_and_then_keeps_its_answer() {
    let dice = &mut Dice::seeded(8);
    let board = play_match(
        any_match(4, TURNINGS[1], shared(None), dice),
        [Level::Fair; 2],
        dice,
    );
    let mut reviewer = Reviewer::new(&board, Player::Two).unwrap();
    assert!(board.moves().iter().all(|_| reviewer.step().is_none()));
    // A move that needs much solving takes more than one step.
    assert_eq!(reviewer.step(), None);
    let review = (0..100).find_map(|_| reviewer.step());
    assert!(review.is_some());
    assert_eq!(review, Review::of(&board, Player::Two));
    assert_eq!([reviewer.step(), reviewer.step()], [review.clone(), review]);
}

#[test]
fn skill_rises_with_strength_and_luck_averages_zero() {
    for seats in [Seats::Solo, shared(Some(4)), shared(None)] {
        for turning in TURNINGS {
            let reviews = |level| Reviews::of_match(turning, seats, level, 100);
            assert_skill_rises_and_luck_is_fair(LEVELS.map(reviews));
        }
    }
}
