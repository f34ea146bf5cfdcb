mod brute_force;

use facedown::analysis::place_match::{Review, computer_pick, hint, par};
use facedown::rules::place_match::{
    Board, Deal, Deck, Level, Move, Phase, Player, Seats, Size, Turning,
};
use facedown::rules::{Country, Dice};

use crate::players::Mean;
use crate::{assert_averages, assert_close};

const TURNINGS: [Turning; 2] = [Turning::OneAtATime, Turning::Together];
const SHARED: Seats = Seats::Shared {
    first: Player::One,
    turns_each: None,
};

fn fresh(size: Size, turning: Turning, seats: Seats, dice: &mut Dice) -> Board {
    let deal = Deck::Names.deal(size, None, dice).unwrap();
    Board::new(deal, turning, seats)
}

/// Peru, Japan, Kenya and France at these positions, and then their partners.
fn four(positions: &[usize]) -> Deal {
    let countries = ["PE", "JP", "KE", "FR"].map(|code| Country::from_code(code).unwrap());
    Deck::Flags.lay(&countries, positions).unwrap()
}

/// Makes a pick, and ends any pause that it begins.
fn pick(board: &mut Board, position: usize) {
    board.play(Move::Pick(position)).unwrap();
    if board.view().phase == Phase::Pause {
        board.play(Move::Continue).unwrap();
    }
}

fn played(mut board: Board, levels: [Level; 2], dice: &mut Dice) -> Board {
    loop {
        let view = board.view();
        match computer_pick(view, levels[view.player() as usize], dice) {
            Some(position) => pick(&mut board, position),
            None => return board,
        }
    }
}

fn par_of(size: Size, turning: Turning) -> f64 {
    par(fresh(size, turning, Seats::Solo, &mut Dice::seeded(0)).view()).unwrap()
}

#[test]
fn par_matches_the_reference_values() {
    let expected = [
        622.0 / 105.0,
        558242.0 / 45045.0,
        6307880806.0 / 334639305.0,
    ];
    for (size, turns) in Size::ALL.into_iter().zip(expected) {
        assert_close(par_of(size, Turning::OneAtATime), turns, 1e-12);
    }
    assert_close(par_of(Size::ALL[1], Turning::Together), 15.0, 1e-12);
}

#[test]
fn twelve_pairs_are_near_the_limit_of_velleman_and_warrington() {
    let ln_4 = 4.0_f64.ln();
    let limit = (3.0 - ln_4) * 12.0 + 7.0 / 8.0 - ln_4;
    assert_close(par_of(Size::ALL[2], Turning::OneAtATime), limit, 0.01);
}

#[test]
fn perfect_play_alone_takes_par_less_its_luck() {
    let dice = &mut Dice::seeded(1);
    for (size, turning) in Size::ALL
        .into_iter()
        .flat_map(|size| TURNINGS.map(|way| (size, way)))
    {
        let board = played(
            fresh(size, turning, Seats::Solo, dice),
            [Level::Perfect; 2],
            dice,
        );
        let review = Review::of(&board, Player::One).unwrap();
        assert_eq!((review.skill, review.missed.len()), (100, 0));
        assert_close(review.turns as f64, review.par - review.luck, 1e-9);
    }
}

#[test]
fn the_review_names_a_missed_pair() {
    let deal = four(&[0, 1, 2, 3, 5, 6, 7, 8]);
    let mut board = Board::new(deal, Turning::OneAtATime, Seats::Solo);
    for position in [0, 1, 5, 2, 0, 5, 1, 6, 2, 7, 3, 8] {
        pick(&mut board, position);
    }
    let review = Review::of(&board, Player::One).unwrap();
    let missed: Vec<_> = review
        .missed
        .iter()
        .map(|one| (one.turn, one.face.country().unwrap().code(), one.positions))
        .collect();
    assert_eq!(missed, [(1, "PE", [0, 5])]);
    assert!(review.skill < 100);
    assert_eq!(hint(board.view()), None);
}

#[test]
fn each_level_beats_the_one_below_and_luck_favours_neither() {
    let dice = &mut Dice::seeded(2);
    for levels in [
        [Level::Forgetful, Level::Fair],
        [Level::Fair, Level::Perfect],
    ] {
        let (mut lead, mut luck) = (Mean::default(), Mean::default());
        for _ in 0..150 {
            let board = fresh(Size::ALL[1], Turning::OneAtATime, SHARED, dice);
            let board = played(board, levels, dice);
            let [weak, strong] = Player::BOTH.map(|player| board.view().pairs(player) as f64);
            lead.add(strong - weak);
            luck.add(Review::of(&board, Player::One).unwrap().luck);
        }
        assert!(lead.value() > 3.0 * lead.standard_error(), "{levels:?}");
        assert_averages(luck, 0.0);
    }
}

#[test]
fn no_level_can_peek() {
    // They differ only in the cards that the picks below leave unseen.
    let deals = [
        four(&[0, 1, 2, 3, 5, 6, 7, 8]),
        four(&[0, 1, 2, 6, 5, 8, 3, 7]),
    ];
    for (seed, level) in (0..60).zip([Level::Forgetful, Level::Fair, Level::Perfect].repeat(20)) {
        let [one, other] = deals.clone().map(|deal| {
            let mut board = Board::new(deal, Turning::OneAtATime, SHARED);
            for position in [0, 1, 2, 5] {
                pick(&mut board, position);
            }
            computer_pick(board.view(), level, &mut Dice::seeded(seed))
        });
        assert_eq!(one, other);
    }
}
