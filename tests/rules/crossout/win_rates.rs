//! Simulated Classic play agrees with the exact win rates, which another program computed.

use facedown::rules::Dice;
use facedown::rules::crossout::{Board, Bound, Clues, Deal, Move, Outcome, Size};

const BOARDS: u32 = 60_000;

/// 199, 200, 198, 201, …
fn from_the_middle(_: &mut Board) -> Vec<u16> {
    (0..100).flat_map(|step| [199 - step, 200 + step]).collect()
}

fn up_from_the_lower_bound(board: &mut Board) -> Vec<u16> {
    board.play(Move::Show(Bound::Lower)).unwrap();
    (board.view().bound.unwrap().1..300).collect()
}

/// Within three standard errors, which is about 0.4 of a percentage point.
#[track_caller]
fn assert_wins(exact: f64, side: usize, plan: fn(&mut Board) -> Vec<u16>) {
    let mut dice = Dice::seeded(side as u64);
    let mut wins = 0;
    for _ in 0..BOARDS {
        let mut board = Board::new(
            Deal::random(Size::new(side).unwrap(), &mut dice),
            Clues::None,
        );
        let mut guesses = plan(&mut board).into_iter();
        while board.view().outcome.is_none() {
            board.play(Move::Guess(guesses.next().unwrap())).unwrap();
        }
        wins += u32::from(board.view().outcome == Some(Outcome::Won));
    }
    let rate = f64::from(wins) / f64::from(BOARDS);
    let standard_error = (exact * (1.0 - exact) / f64::from(BOARDS)).sqrt();
    println!("{side}×{side}: simulated {rate:.4}, exact {exact}");
    assert!((rate - exact).abs() < 3.0 * standard_error);
}

#[test]
fn guessing_from_the_middle_on_4_by_4() {
    assert_wins(0.1192, 4, from_the_middle);
}

#[test]
fn guessing_from_the_middle_on_5_by_5() {
    assert_wins(0.1234, 5, from_the_middle);
}

#[test]
fn counting_up_from_the_shown_bound_on_5_by_5() {
    assert_wins(0.0474, 5, up_from_the_lower_bound);
}
