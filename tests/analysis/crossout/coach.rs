use facedown::analysis::crossout::{Chances, Reason, hint};
use facedown::rules::Dice;
use facedown::rules::crossout::{Board, Bound, Clues, Move, Outcome, Size};

use super::{for_each_position, reference_board, twins_above};
use crate::assert_close;
use crate::players::{Mean, Strategy, coach, has_certain_win, narrowest, play_crossout, taught};

fn arrows_points(strategy: Strategy, boards: u64) -> (Mean, Mean) {
    let (mut won, mut points) = (Mean::default(), Mean::default());
    for seed in 0..boards {
        let board = play_crossout(Size::ARROWS, Clues::Arrows, strategy, seed);
        won.add(board.view().outcome == Some(Outcome::Won));
        points.add(board.view().points);
    }
    (won, points)
}

#[test]
fn the_middle_of_the_narrowest_range_scores_its_reference_value() {
    let (won, points) = arrows_points(narrowest, 20_000);
    assert_close(won.value(), 1.0, 0.0005);
    assert_close(points.value(), 61.0, 1.0);
}

#[test]
fn what_the_help_teaches_comes_near_the_coach() {
    let (_, points) = arrows_points(taught, 300);
    assert!(points.value() >= 70.0, "{}", points.value());
}

#[test]
fn the_arrows_coach_keeps_its_mean_and_never_puts_off_a_win_for_a_likely_miss() {
    let watched: Strategy = |view, dice: &mut Dice| {
        let is_likely = || hint(view).unwrap().chance > 0.4999;
        assert!(!has_certain_win(view) || is_likely(), "{view:?}");
        coach(view, dice)
    };
    let (won, points) = arrows_points(watched, 6_000);
    assert!(won.value() >= 0.999, "{won:?}");
    assert!(points.value() >= 75.9, "{}", points.value());
}

#[test]
fn a_hit_on_two_cells_is_known_to_clear_the_lines_of_both() {
    let advised = |board: Board| hint(board.view()).unwrap().number;
    assert_eq!(advised(twins_above([205, 215], &[200, 222], 50)), 168);
    // A certain hit first leaves one 168, for another five points.
    assert_eq!(advised(twins_above([205, 215], &[204, 206], 50)), 205);
}

#[test]
fn when_a_miss_would_lose_the_coach_takes_no_needless_risk() {
    let advised = |points| hint(twins_above([205, 215], &[204, 207], points).view()).unwrap();
    assert_close(advised(50).chance, 0.5, 1e-9);
    assert_eq!(advised(0).number, 168);
}

#[test]
fn with_a_bound_shown_an_even_chance_is_not_worth_putting_off_a_win() {
    let mut board = twins_above([205, 215], &[204, 207], 50);
    board.play(Move::Show(Bound::Lower)).unwrap();
    assert_eq!(hint(board.view()).unwrap().number, 168);
}

#[test]
fn a_hint_is_a_guess_and_its_reason_is_true() {
    let mut given = [0; 4];
    for_each_position(200, |board| {
        let view = board.view();
        let (hint, chances) = (hint(view).unwrap(), Chances::of(view));
        assert_eq!(view.check_guess(hint.number), Ok(()));
        assert_eq!(hint.chance, chances.at(hint.number));
        let live: Vec<_> = (0..)
            .zip(&view.cells)
            .filter_map(|(at, cell)| Some((at, cell.live()?)))
            .collect();
        let holders = live.iter().filter(|(_, range)| range.contains(hint.number));
        match hint.reason {
            Reason::Certain => {
                given[0] += 1;
                assert!(
                    holders
                        .clone()
                        .any(|(at, _)| board.deal().cells()[*at] == hint.number)
                );
                assert_eq!(hint.chance, 1.0);
            }
            Reason::Finishes => {
                given[1] += 1;
                for (hit, _) in holders {
                    assert!(live.iter().all(|(at, _)| view.size.in_line(*hit, *at)));
                }
            }
            Reason::Likeliest => {
                given[2] += 1;
                assert!((100..300).all(|number| chances.at(number) <= hint.chance));
            }
            Reason::Splits { cells, range } => {
                given[3] += 1;
                assert_eq!(view.clues, Clues::Arrows);
                assert!(range.contains(hint.number));
                assert_eq!(live.iter().filter(|(_, own)| *own == range).count(), cells);
            }
        }
    });
    assert!(given.iter().all(|count| *count > 10), "{given:?}");
}

#[test]
fn a_finished_board_has_no_hint() {
    let mut board = reference_board(Clues::Arrows, &[200]);
    board.play(Move::Reset).unwrap();
    assert_eq!(hint(board.view()), None);
}
