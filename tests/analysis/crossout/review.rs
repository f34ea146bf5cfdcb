use std::collections::HashSet;
use std::ops::RangeInclusive;

use facedown::analysis::crossout::{Chances, Difference, Review, Reviewer, hint};
use facedown::rules::Dice;
use facedown::rules::crossout::{Board, Bound, Clues, Deal, Move, Range, Size, View};

use super::{reference_board, twins_above};
use crate::players::{Reviews, Strategy, at_random, coach, narrowest, outward, play_crossout};
use crate::{assert_close, assert_skill_rises_and_luck_is_fair};

fn half_hearted(view: &View, dice: &mut Dice) -> u16 {
    [at_random, coach][dice.below(2)](view, dice)
}

fn differences(board: &Board) -> Vec<Difference> {
    let mut reviewer = Reviewer::new(board).unwrap();
    while reviewer.step().is_none() {}
    reviewer.differences().to_vec()
}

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
fn random_guesses_have_next_to_no_skill() {
    for (size, clues) in [(Size::ARROWS, Clues::Arrows), (Size::CLASSIC, Clues::None)] {
        // Half of their boards come out above 0 by chance, and none is shown below it.
        let skills = (0..100).map(|seed| {
            let board = play_crossout(size, clues, at_random, seed);
            Review::of(&board).unwrap().skill
        });
        let mut skills = Vec::from_iter(skills);
        skills.sort_unstable();
        assert!(skills[35] == 0 && skills[65] < 10, "{skills:?}");
    }
}

/// The live cells that could hold a number.
fn holders(view: &View, number: u16) -> Vec<usize> {
    let could_hold = |at: &usize| {
        view.cells[*at]
            .live()
            .is_some_and(|range| range.contains(number))
    };
    (0..view.cells.len()).filter(could_hold).collect()
}

/// Whether the reason given for the coach's guess, `best`, against the player's `own` is true.
fn is_true(difference: Difference, view: &View, best: u16, own: u16) -> bool {
    let chances = Chances::of(view);
    let [cells, own_cells] = [best, own].map(|number| holders(view, number));
    let [range, own_range] = [&cells, &own_cells].map(|cells| view.cells[cells[0]].live().unwrap());
    let off = |number: u16, from: f64| (f64::from(number) - from).abs();
    let middle = |range: Range| f64::from(range.low + range.high) / 2.0;
    let is_swept = |at: &usize| match range.width() {
        1 => cells.iter().any(|hit| view.size.in_line(*hit, *at)),
        _ => cells.iter().all(|hit| view.size.in_line(*hit, *at)),
    };
    let mut live = (0..view.cells.len()).filter(|at| view.cells[*at].live().is_some());
    match difference {
        Difference::Same => best == own,
        Difference::Slight => best != own,
        Difference::Wins => range.width() == 1 && live.all(|at| is_swept(&at)),
        Difference::MoreHits => own_range.width() == 1 && chances.at(best) > 0.4999,
        Difference::Certain => chances.at(best) == 1.0 && chances.at(own) < 1.0,
        Difference::Likelier(chance) => chance == chances.at(best) && chance > chances.at(own),
        Difference::Middle(of) => {
            [range, own_range] == [of; 2] && off(best, middle(of)) < off(own, middle(of))
        }
        Difference::Inward => {
            off(best, 199.5) < off(own, 199.5) && chances.at(best) > chances.at(own)
        }
        Difference::Evener(of) => {
            let sum = |numbers: RangeInclusive<u16>| numbers.map(|at| chances.at(at)).sum::<f64>();
            let tilt = |number| (sum(of.low..=number) - sum(number..=of.high)).abs();
            [range, own_range] == [of; 2] && tilt(best) < tilt(own)
        }
        Difference::OwnRange(better) => own_range.contains(better) && better != own,
        Difference::Sweeps(of) => of == range && own_cells.iter().all(is_swept),
        Difference::Shared(of, count) => {
            of == range && count == cells.len() && count > own_cells.len()
        }
        Difference::Narrower(of) => of == range && of.width() < own_range.width(),
        Difference::Route(of) => of == range && of != own_range,
        Difference::Scores => range == own_range && range.width() <= 8,
        _ => false,
    }
}

#[test]
fn each_guess_has_a_true_reason_why_the_coach_differs() {
    let mut kinds = HashSet::new();
    for seed in 0..300 {
        let (clues, strategy): (_, Strategy) = match seed % 10 {
            0 => (Clues::None, at_random),
            1..3 => (Clues::Arrows, narrowest),
            3..8 => (Clues::Arrows, half_hearted),
            _ => (Clues::Arrows, at_random),
        };
        let board = play_crossout(Size::ARROWS, clues, strategy, seed);
        let (guesses, differences) = (Review::of(&board).unwrap().guesses, differences(&board));
        assert_eq!(guesses.len(), differences.len());
        let mut again = Board::new(board.deal().clone(), clues);
        for (guess, difference) in guesses.iter().zip(differences) {
            let view = again.view();
            let holds = is_true(difference, view, guess.coach, guess.number);
            assert!(holds, "{difference:?} of {guess:?} in {view:?}");
            kinds.insert(std::mem::discriminant(&difference));
            again.play(Move::Guess(guess.number)).unwrap();
        }
    }
    assert!(kinds.len() >= 13, "{kinds:?}");
}

#[test]
fn a_reason_suits_the_players_guess() {
    let last = |mut board: Board, number| {
        board.play(Move::Guess(number)).unwrap();
        _ = board.play(Move::Leave);
        differences(&board).pop().unwrap()
    };
    let one_certain = || twins_above([205, 215], &[204, 206], 50);
    assert_eq!(last(one_certain(), 168), Difference::MoreHits);
    assert_eq!(
        last(twins_above([205, 215], &[200, 222], 50), 211),
        Difference::Wins
    );
    assert_eq!(
        last(reference_board(Clues::Arrows, &[]), 201),
        Difference::Slight
    );
    assert_eq!(
        last(twins_above([210, 220], &[209, 221], 50), 215),
        Difference::Wins
    );
    let off_centre = last(reference_board(Clues::Arrows, &[200]), 120);
    assert!(
        matches!(off_centre, Difference::OwnRange(160..190)),
        "{off_centre:?}"
    );
    let whole = Difference::Middle(Range::ALL);
    assert_eq!(last(reference_board(Clues::Arrows, &[]), 240), whole);

    // Two cells of a row share five numbers, and a guess beside the middle is better than the middle.
    let cells = vec![120, 280, 280, 120, 280, 280, 280, 201, 205];
    let mut board = Board::new(
        Deal::new(Range::new(110, 290), cells).unwrap(),
        Clues::Arrows,
    );
    for number in [279, 120, 200, 206] {
        board.play(Move::Guess(number)).unwrap();
    }
    assert_eq!(last(board, 203), Difference::Scores);
}

#[test]
fn in_classic_skill_rises_with_strength_and_luck_averages_zero() {
    let reviews = |strategy| Reviews::of_crossout(Size::CLASSIC, Clues::None, strategy, 60);
    let players: [Strategy; 3] = [at_random, half_hearted, coach];
    assert_skill_rises_and_luck_is_fair(players.map(reviews));
    assert!(reviews(outward).skill.value() > 95.0);
}
