//! One board, by example.

use facedown::rules::crossout::{Board, Bound, Cell, Clues, Deal, Move, Outcome, Range, Refusal};

use super::{DIAGONAL, classic, counting_deal, guess};

/// `#` for a live cell, `.` for a cleared one and `o` for a hit, with a space after each row.
fn picture(board: &Board) -> String {
    let symbol = |cell: &Cell| match cell {
        Cell::Live(_) => '#',
        Cell::Cleared { .. } => '.',
        Cell::Hit(_) => 'o',
    };
    let rows = board.view().cells.chunks(board.view().size.side());
    let rows: Vec<String> = rows.map(|row| row.iter().map(symbol).collect()).collect();
    rows.join(" ")
}

#[test]
fn a_fresh_board_has_100_points_and_shows_nothing() {
    let board = classic();
    let view = board.view();
    assert_eq!(view.cells, [Cell::Live(Range::new(100, 299)); 25]);
    assert_eq!(
        (view.points, view.bound, &view.revealed),
        (100, None, &None)
    );
}

#[test]
fn a_hit_earns_5_and_clears_its_row_and_column() {
    let mut board = classic();
    guess(&mut board, [208]);
    assert_eq!(picture(&board), "##.## ..o.. ##.## ##.## ##.##");
    assert_eq!(
        (board.view().cells[7], board.view().points),
        (Cell::Hit(208), 105)
    );
}

#[test]
fn a_miss_costs_5_even_outside_the_hidden_bounds_or_in_a_cleared_cell() {
    let mut board = classic();
    guess(&mut board, [160, 100, 299, 201, 202]);
    let told: Vec<i32> = board
        .view()
        .guesses
        .iter()
        .map(|guess| guess.points)
        .collect();
    assert_eq!(told, [95, 90, 85, 90, 85]);
}

#[test]
fn equal_cells_are_all_found_before_any_is_cleared_and_are_paid_once() {
    let mut cells: Vec<u16> = (201..=216).collect();
    (cells[0], cells[2]) = (170, 170);
    let mut board = Board::new(Deal::new(Range::ALL, cells).unwrap(), Clues::None);
    guess(&mut board, [170]);
    assert_eq!(picture(&board), "o.o. .#.# .#.# .#.#");
    assert_eq!(board.view().points, 105);
}

#[test]
fn a_number_out_of_range_or_already_tried_is_not_a_guess() {
    let mut board = classic();
    guess(&mut board, [160, 201]);
    for (number, refusal) in [
        (0, Refusal::TooLow),
        (99, Refusal::TooLow),
        (300, Refusal::TooHigh),
        (160, Refusal::Tried(160)),
        (201, Refusal::Tried(201)),
    ] {
        assert_eq!(board.play(Move::Guess(number)), Err(refusal));
    }
    assert_eq!(board.view().points, 100);
}

#[test]
fn one_bound_may_be_shown_and_then_a_hit_earns_1_and_a_miss_costs_10() {
    for (bound, value, beyond) in [(Bound::Lower, 150, 149), (Bound::Upper, 250, 251)] {
        let mut board = classic();
        board.play(Move::Show(bound)).unwrap();
        for again in [Bound::Lower, Bound::Upper] {
            assert_eq!(
                board.play(Move::Show(again)),
                Err(Refusal::BoundShown(bound, value))
            );
        }
        assert_eq!(
            board.play(Move::Guess(beyond)),
            Err(Refusal::Beyond(bound, value))
        );
        assert_eq!(
            (board.view().bound, board.view().points),
            (Some((bound, value)), 100)
        );
        guess(&mut board, [201, value]);
        assert_eq!(board.view().points, 100 + 1 - 10);
    }
}

#[test]
fn clearing_every_cell_wins_and_shows_the_deal() {
    let mut board = classic();
    guess(&mut board, DIAGONAL);
    let view = board.view();
    assert_eq!((view.outcome, view.points), (Some(Outcome::Won), 125));
    assert_eq!(view.revealed, Some(counting_deal()));
    assert_eq!(view.check_guess(160), Err(Refusal::Over));
}

#[test]
fn exactly_zero_plays_on_and_below_zero_loses() {
    let mut board = classic();
    guess(&mut board, 100..120);
    assert_eq!((board.view().points, board.view().outcome), (0, None));
    for (last, points) in [(Move::Guess(120), -5), (Move::Reset, -1)] {
        let mut board = board.clone();
        board.play(last).unwrap();
        assert_eq!(
            (board.view().points, board.view().outcome),
            (points, Some(Outcome::Lost))
        );
        assert_eq!(board.play(Move::Guess(201)), Err(Refusal::Over));
    }
}

#[test]
fn arrows_cut_each_live_cell_to_its_side() {
    let mut board = Board::new(counting_deal(), Clues::Arrows);
    guess(&mut board, [160, 240, 213]);
    let cleared = Cell::Cleared {
        range: Range::new(161, 239),
        faced: 3,
    };
    let [below, above] =
        [(161, 212), (214, 239)].map(|(low, high)| Cell::Live(Range::new(low, high)));
    assert_eq!(
        [0, 2, 24].map(|at| board.view().cells[at]),
        [below, cleared, above]
    );
    assert_eq!(board.play(Move::Guess(159)), Err(Refusal::NoCell(159)));
}

#[test]
fn a_shown_bound_that_the_arrows_rule_out_is_in_no_cell_but_not_beyond_itself() {
    for (bound, value) in [(Bound::Lower, 150), (Bound::Upper, 250)] {
        let mut board = Board::new(counting_deal(), Clues::Arrows);
        guess(&mut board, [160, 240]);
        board.play(Move::Show(bound)).unwrap();
        for number in [value, 155, 245] {
            assert_eq!(
                board.play(Move::Guess(number)),
                Err(Refusal::NoCell(number))
            );
        }
    }
}
