use facedown::analysis::crossout::{Review, Reviewer, hint};
use facedown::rules::Dice;
use facedown::rules::crossout::{Board, Bound, Clues, Move, Size};

use super::reference_board;
use crate::players::{Reviews, Strategy, at_random, coach, narrowest, outward};
use crate::{assert_close, assert_skill_rises_and_luck_is_fair};

fn left(mut board: Board) -> Review {
    board.play(Move::Leave).unwrap();
    Review::of(&board).unwrap()
}

#[test]
fn a_board_in_play_has_no_review() {
    let board = reference_board(Clues::Arrows, &[200]);
    assert!(Reviewer::new(&board).is_none());
    assert_eq!(Review::of(&board), None);
}

#[test]
fn each_guess_has_its_chance_and_the_coachs_choice() {
    let review = left(reference_board(Clues::Arrows, &[200, 199]));
    let [first, second] = review.guesses[..] else {
        panic!("{review:?}")
    };
    assert_eq!(
        (first.number, first.hit, second.number, second.hit),
        (200, false, 199, true)
    );
    assert_close(first.chance, 0.180774, 5e-7);
    assert_close(second.chance, 0.152106, 5e-7);
    let advised = hint(reference_board(Clues::Arrows, &[200]).view()).unwrap();
    assert_eq!(second.coach, advised.number);
    // One hit came where a third of one was due, and a hit is worth ten points more than a miss.
    assert_close(review.luck, 10.0 * (1.0 - 0.180774 - 0.152106), 1e-5);
}

#[test]
fn the_coach_plays_the_same_deal_from_the_same_points() {
    let deal = reference_board(Clues::None, &[]).deal().clone();
    let mut board = Board::with_points(deal, Clues::None, 35);
    let review = left(board.clone());
    assert_eq!(
        (review.guesses.len(), review.skill, review.luck),
        (0, 0, 0.0)
    );
    let mut points = Vec::new();
    while let Some(hint) = hint(board.view()) {
        board.play(Move::Guess(hint.number)).unwrap();
        points.push(board.view().points);
    }
    assert_eq!(review.coach_points, points);
}

#[test]
fn a_shown_bound_changes_the_stakes_of_skill_and_luck() {
    let mut board = reference_board(Clues::None, &[]);
    board.play(Move::Show(Bound::Lower)).unwrap();
    board.play(Move::Guess(140)).unwrap();
    let review = left(board);
    assert_eq!(review.skill, 50);
    assert_close(review.luck, -11.0 * 0.144376, 1e-5);
}

#[test]
fn a_reviewer_works_in_slices_and_then_keeps_its_answer() {
    let mut board = reference_board(Clues::Arrows, &[200, 225, 212]);
    board.play(Move::Reset).unwrap();
    let mut reviewer = Reviewer::new(&board).unwrap();
    let slices = std::iter::repeat_with(|| reviewer.step())
        .take_while(Option::is_none)
        .count();
    let review = Review::of(&board).unwrap();
    assert_eq!(slices, board.moves().len() + review.coach_points.len());
    assert_eq!(reviewer.step(), Some(review));
}

#[test]
fn under_arrows_skill_rises_with_strength_and_luck_averages_zero() {
    let players: [Strategy; 3] = [at_random, narrowest, coach];
    let reviews = |strategy| Reviews::of_crossout(Size::ARROWS, Clues::Arrows, strategy, 300);
    assert_skill_rises_and_luck_is_fair(players.map(reviews));
}

#[test]
fn in_classic_skill_rises_with_strength_and_luck_averages_zero() {
    let half_hearted: Strategy =
        |view, dice: &mut Dice| [at_random, coach][dice.below(2)](view, dice);
    let reviews = |strategy| Reviews::of_crossout(Size::CLASSIC, Clues::None, strategy, 60);
    assert_skill_rises_and_luck_is_fair([at_random, half_hearted, coach].map(reviews));
    assert!(reviews(outward).skill.value() > 95.0);
}
