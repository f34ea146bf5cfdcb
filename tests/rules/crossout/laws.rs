//! What holds at every step of every game, on seeded random play.

use facedown::rules::Dice;
use facedown::rules::crossout::{
    Action, Board, Bound, Cell, Clues, Deal, Game, Move, Outcome, Range,
};

use crate::simulated::{crossout_action, new_crossout};

/// Shows `law` each attempt in 300 games: the game before, the action, and the game after, if it
/// was accepted. A refusal is checked here, to have changed nothing.
fn for_every_attempt(seed: u64, mut law: impl FnMut(&Game, &Action, Option<&Game>)) {
    let mut dice = Dice::seeded(seed);
    for _ in 0..300 {
        let mut game = new_crossout(&mut dice);
        for attempt in 0.. {
            assert!(attempt < 2000, "the game does not end");
            let (before, action) = (game.clone(), crossout_action(&game, &mut dice));
            let accepted = game.play(action.clone()).is_ok();
            assert_eq!(accepted, game != before, "{action:?}");
            law(&before, &action, accepted.then_some(&game));
            if before.is_over() {
                assert!(!accepted);
                break;
            }
        }
    }
}

fn for_every_board(seed: u64, mut law: impl FnMut(&Board)) {
    for_every_attempt(seed, |_, _, after| {
        after.map_or((), |game| law(game.board()))
    });
}

#[test]
fn a_game_is_its_deal_and_its_actions() {
    for_every_attempt(1, |game, _, _| {
        if game.is_over() {
            let first = game.first_board();
            let mut replayed = Game::new(first.deal().clone(), first.view().clues);
            for action in game.actions() {
                replayed.play(action.clone()).unwrap();
            }
            assert_eq!(&replayed, game);
        }
    });
}

#[test]
fn a_guess_hits_the_live_cells_that_hold_it_and_clears_just_their_lines() {
    for_every_attempt(2, |before, action, after| {
        let (Action::Move(Move::Guess(number)), Some(after)) = (action, after) else {
            return;
        };
        let (deal, old, new) = (
            before.board().deal(),
            before.board().view(),
            after.board().view(),
        );
        let side = old.size.side();
        let live = || (0..side * side).filter(|at| old.cells[*at].live().is_some());
        let hits: Vec<usize> = live().filter(|at| deal.cells()[*at] == *number).collect();
        let guess = new.guesses.last().unwrap();
        assert_eq!((guess.number, &guess.hits), (*number, &hits));
        assert_eq!(guess.is_hit(), guess.change > 0);
        let is_spared = |at: &usize| {
            hits.iter()
                .all(|hit| hit / side != at / side && hit % side != at % side)
        };
        let still_live = (0..side * side).filter(|at| new.cells[*at].live().is_some());
        assert!(still_live.eq(live().filter(is_spared)));
    });
}

#[test]
fn points_and_outcome_follow_from_the_moves() {
    let mut outcomes = Vec::new();
    for_every_board(3, |board| {
        let view = board.view();
        let (mut points, mut stakes) = (view.opening_points, (5, -5));
        let mut guesses = view.guesses.iter();
        for made in board.moves() {
            match made {
                Move::Show(_) => stakes = (1, -10),
                Move::Reset => points -= 1,
                Move::Leave => {}
                Move::Guess(_) => {
                    let guess = guesses.next().unwrap();
                    let change = if guess.hits.is_empty() {
                        stakes.1
                    } else {
                        stakes.0
                    };
                    points += change;
                    assert_eq!((guess.change, guess.points), (change, points));
                }
            }
        }
        let outcome = match board.moves().last() {
            _ if points < 0 => Some(Outcome::Lost),
            Some(Move::Reset) => Some(Outcome::Reset),
            Some(Move::Leave) => Some(Outcome::Left),
            _ if view.cells.iter().any(|cell| matches!(cell, Cell::Live(_))) => None,
            _ => Some(Outcome::Won),
        };
        assert_eq!((view.points, view.outcome), (points, outcome));
        assert_eq!(view.revealed.as_ref(), outcome.map(|_| board.deal()));
        outcomes.extend(outcome.filter(|outcome| !outcomes.contains(outcome)));
    });
    assert_eq!(outcomes.len(), 4, "the games end in every way");
}

#[test]
fn a_live_cell_shows_exactly_what_the_clues_say_of_it() {
    for_every_board(4, |board| {
        let view = board.view();
        for (cell, &hidden) in view.cells.iter().zip(board.deal().cells()) {
            let mut known = match view.bound {
                None => Range::new(100, 299),
                Some((Bound::Lower, _)) => Range::new(board.deal().bounds().low, 299),
                Some((Bound::Upper, _)) => Range::new(100, board.deal().bounds().high),
            };
            for guess in view.guesses.iter().filter(|_| view.clues == Clues::Arrows) {
                if guess.number < hidden {
                    known.low = known.low.max(guess.number + 1);
                } else {
                    known.high = known.high.min(guess.number - 1);
                }
            }
            match *cell {
                Cell::Live(range) => assert_eq!(range, known),
                Cell::Hit(number) => assert_eq!(number, hidden),
                Cell::Cleared { range, faced } => {
                    assert!(range.contains(hidden));
                    assert!(view.guesses[faced - 1].is_hit());
                    assert!(
                        view.guesses[..faced]
                            .iter()
                            .all(|guess| guess.number != hidden)
                    );
                }
            }
        }
    });
}

#[test]
fn a_number_is_a_guess_if_it_is_new_and_some_live_cell_could_hold_it() {
    for_every_attempt(5, |before, action, after| {
        let Action::Move(Move::Guess(number)) = *action else {
            return;
        };
        let view = before.board().view();
        let is_new = !before.board().moves().contains(&Move::Guess(number));
        let mut ranges = view.cells.iter().filter_map(|cell| cell.live());
        let could_hit = ranges.any(|range| (range.low..=range.high).contains(&number));
        assert_eq!(
            after.is_some(),
            view.outcome.is_none() && is_new && could_hit
        );
        assert_eq!(after.is_some(), view.check_guess(number).is_ok());
    });
}

/// Another deal, with its hidden bounds and numbers changed in ways that no clue contradicts.
fn lookalike(board: &Board, dice: &mut Dice) -> Deal {
    let (view, deal) = (board.view(), board.deal());
    let bounds = match view.bound {
        None => Range::ALL,
        Some((Bound::Lower, low)) => Range::new(low, 299),
        Some((Bound::Upper, high)) => Range::new(100, high),
    };
    let cells = view.cells.iter().zip(deal.cells()).map(|(cell, &hidden)| {
        let (Cell::Live(range) | Cell::Cleared { range, .. }) = *cell else {
            return hidden;
        };
        let other = range.low + dice.below(range.width()) as u16;
        let fits = bounds.contains(other) && !board.moves().contains(&Move::Guess(other));
        if fits { other } else { hidden }
    });
    Deal::new(bounds, cells.collect()).unwrap()
}

#[test]
fn the_view_leaks_nothing_while_the_board_is_in_play() {
    let mut dice = Dice::seeded(60);
    for_every_board(6, |board| {
        let view = board.view();
        if view.outcome.is_none() {
            let mut twin =
                Board::with_points(lookalike(board, &mut dice), view.clues, view.opening_points);
            for made in board.moves() {
                twin.play(*made).unwrap();
            }
            assert_eq!(twin.view(), view);
        }
    });
}
