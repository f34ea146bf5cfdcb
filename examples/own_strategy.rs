//! Plays a strategy of your own against the coach, on the same boards of Arrows.
//!
//!     cargo run --release --example own_strategy
//!
//! Change [`my_guess`] and run it again. Like the coach, it sees only the view.

use facedown::analysis::crossout::{Chances, hint};
use facedown::rules::Dice;
use facedown::rules::crossout::{Board, Clues, Deal, Move, Range, Size, View};

const BOARDS: u32 = 5_000;

/// Of the middles of all the ranges, the likeliest to hit.
fn my_guess(view: &View) -> u16 {
    let chances = Chances::of(view);
    let middle = |range: Range| range.low.midpoint(range.high);
    let middles = view.cells.iter().filter_map(|cell| cell.live()).map(middle);
    let likeliest = middles.max_by(|one, other| chances.at(*one).total_cmp(&chances.at(*other)));
    likeliest.expect("a board in play has a live cell")
}

fn coachs_guess(view: &View) -> u16 {
    hint(view).expect("a board in play has a hint").number
}

fn final_points(deal: &Deal, strategy: fn(&View) -> u16) -> f64 {
    let mut board = Board::new(deal.clone(), Clues::Arrows);
    while board.view().outcome.is_none() {
        let number = strategy(board.view());
        if let Err(refusal) = board.play(Move::Guess(number)) {
            panic!("the rules refuse {number}: {refusal:?}");
        }
    }
    board.view().points.into()
}

fn main() {
    let mut dice = Dice::seeded(1);
    let (mut mine, mut coachs, mut squared_gaps) = (0.0, 0.0, 0.0);
    for _ in 0..BOARDS {
        let deal = Deal::random(Size::ARROWS, &mut dice);
        let points = [my_guess, coachs_guess].map(|strategy| final_points(&deal, strategy));
        mine += points[0];
        coachs += points[1];
        squared_gaps += (points[0] - points[1]).powi(2);
    }
    let boards = f64::from(BOARDS);
    let gap = (mine - coachs) / boards;
    let margin = 1.96 * ((squared_gaps / boards - gap * gap) / boards).sqrt();
    println!("Mean points over {BOARDS} boards");
    println!("  yours       {:6.2}", mine / boards);
    println!("  the coach's {:6.2}", coachs / boards);
    println!("  difference  {gap:+6.2} ± {margin:.2} (95%)");
}
