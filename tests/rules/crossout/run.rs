//! A run of boards, by example.

use facedown::rules::crossout::{Action, Board, Bound, Clues, Game, Move, Outcome, Refusal};

use super::{DIAGONAL, counting_deal};

fn after(clues: Clues, moves: &[Move]) -> Game {
    let mut game = Game::new(counting_deal(), clues);
    for next in moves {
        game.play(Action::Move(*next)).unwrap();
    }
    game
}

fn deal_again(game: &mut Game) -> Result<(), Refusal> {
    game.play(Action::Deal(counting_deal()))
}

#[test]
fn points_carry_to_the_next_board_after_a_win() {
    let mut game = after(Clues::None, &DIAGONAL.map(Move::Guess));
    deal_again(&mut game).unwrap();
    assert_eq!(
        game.board(),
        &Board::with_points(counting_deal(), Clues::None, 125)
    );
    assert_eq!(game.first_board().view().outcome, Some(Outcome::Won));
    let opening = game.boards().map(|board| board.view().opening_points);
    assert_eq!(opening.collect::<Vec<_>>(), [100, 125]);
}

#[test]
fn turning_down_another_board_ends_the_run() {
    let mut game = after(Clues::None, &DIAGONAL.map(Move::Guess));
    game.play(Action::Stop).unwrap();
    assert!(game.is_over());
    assert_eq!(deal_again(&mut game), Err(Refusal::Over));
}

#[test]
fn a_reset_costs_1_and_leaves_nothing_of_the_old_board() {
    let moves = [Move::Show(Bound::Lower), Move::Guess(160), Move::Reset];
    let mut game = after(Clues::None, &moves);
    assert_eq!(game.board().view().outcome, Some(Outcome::Reset));
    deal_again(&mut game).unwrap();
    assert_eq!(
        game.board(),
        &Board::with_points(counting_deal(), Clues::None, 89)
    );
}

#[test]
fn exit_is_free_and_ends_the_run() {
    let game = after(Clues::None, &[Move::Guess(201), Move::Leave]);
    let view = game.board().view();
    assert_eq!((view.outcome, view.points), (Some(Outcome::Left), 105));
    assert!(game.is_over());
}

#[test]
fn a_loss_ends_the_run() {
    let misses: Vec<Move> = (100..=120).map(Move::Guess).collect();
    assert_eq!(
        deal_again(&mut after(Clues::None, &misses)),
        Err(Refusal::Over)
    );
}

#[test]
fn there_is_no_free_deal_in_the_middle_of_a_board() {
    let mut game = after(Clues::None, &[]);
    assert_eq!(deal_again(&mut game), Err(Refusal::OutOfPlace));
    assert_eq!(game.play(Action::Stop), Err(Refusal::OutOfPlace));
}

#[test]
fn each_board_of_arrows_is_a_game_of_its_own() {
    assert!(after(Clues::Arrows, &DIAGONAL.map(Move::Guess)).is_over());
    assert!(after(Clues::Arrows, &[Move::Reset]).is_over());
}
