//! What holds at every step of every game, on seeded random play.

use facedown::rules::Dice;
use facedown::rules::place_match::{
    Board, Card, Contest, Deal, Face, Game, Phase, Player, Seats, Turn, Turning,
};

use crate::simulated::{match_action, new_match};

/// Shows `law` each new state of 60 games. A refusal is checked here, to have changed nothing.
fn for_every_state(seed: u64, mut law: impl FnMut(&Game)) {
    let mut dice = Dice::seeded(seed);
    for _ in 0..60 {
        let mut game = new_match(&mut dice);
        let mut attempts = 0..5000;
        while !game.is_over() {
            attempts.next().expect("the game ends");
            let (before, action) = (game.clone(), match_action(&game, &mut dice));
            match game.play(action) {
                Ok(()) => law(&game),
                Err(refusal) => assert_eq!(game, before, "{refusal:?}"),
            }
        }
        assert!(game.play(match_action(&game, &mut dice)).is_err());
    }
}

#[test]
fn a_game_is_its_deal_and_its_actions() {
    for_every_state(1, |game| {
        if game.is_over() {
            let mut replayed =
                Game::new(game.first_board().deal().clone(), game.options()).unwrap();
            for action in game.actions() {
                replayed.play(action.clone()).unwrap();
            }
            assert_eq!(&replayed, game);
        }
    });
}

#[test]
fn a_card_is_up_only_if_it_is_matched_or_in_this_turn() {
    for_every_state(2, |game| {
        let view = game.board().view();
        for (at, &face) in game.board().deal().faces().iter().enumerate() {
            let picks_it = |turn: &&Turn| turn.picks.contains(&(at, face));
            let is_pair = |turn: &&Turn| face != Face::Empty && turn.picks[0].1 == turn.picks[1].1;
            let matched = view.turns.iter().filter(picks_it).find(is_pair);
            let expected = match (matched, face, view.phase) {
                (Some(turn), Face::Letter(letter), _) => Card::Matched(letter, turn.player),
                (.., Phase::Over) => Card::Up(face),
                (.., Phase::Pause) if picks_it(&view.turns.last().unwrap()) => Card::Up(face),
                (.., Phase::Second(first)) if first == at => match view.turning {
                    Turning::OneAtATime => Card::Up(face),
                    Turning::Together => Card::Picked,
                },
                _ => Card::Hidden,
            };
            assert_eq!(view.cards[at], expected);
            let was_up =
                expected == Card::Up(face) || view.turns.iter().any(|turn| picks_it(&turn));
            assert_eq!(view.seen(at), was_up.then_some(face));
        }
        assert_eq!(view.seen(view.cards.len()), None);
    });
}

#[test]
fn players_alternate_by_board_in_rounds_and_by_turn_on_one_board() {
    for_every_state(3, |game| {
        let options = game.options();
        let order = [options.first, options.first.other()];
        assert_ne!(order[0], order[1]);
        let (number, board) = game.boards().enumerate().last().unwrap();
        for (count, turn) in board.view().turns.iter().enumerate() {
            let expected = match options.contest {
                Contest::Solo => Player::One,
                Contest::Rounds(_) => order[number % 2],
                Contest::OneBoard { .. } => order[count % 2],
            };
            assert_eq!(turn.player, expected);
            assert_ne!(turn.picks[0].0, turn.picks[1].0);
        }
    });
}

#[test]
fn a_board_ends_when_every_pair_is_found_or_the_turns_run_out() {
    for_every_state(4, |game| {
        let view = game.board().view();
        let matched = view
            .cards
            .iter()
            .filter(|card| matches!(card, Card::Matched(..)));
        let pairs = matched.count() / 2;
        assert_eq!(view.pairs(Player::One) + view.pairs(Player::Two), pairs);
        assert_eq!(
            view.is_solved(),
            pairs == game.board().deal().letters().len()
        );
        let is_limited =
            game.options().contest == Contest::OneBoard { play_on: false } && view.cards.len() == 9;
        let left = Player::BOTH.map(|player| view.turns_left(player));
        let left = left.into_iter().sum::<Option<usize>>();
        assert_eq!(left, is_limited.then(|| 8 - view.turns.len()));
        assert_eq!(
            view.phase == Phase::Over,
            view.is_solved() || left == Some(0)
        );
    });
}

/// The same deal, with the cards that were never up moved round by one.
fn lookalike(board: &Board) -> Deal {
    let mut faces = board.deal().faces().to_vec();
    let unseen: Vec<usize> = (0..faces.len())
        .filter(|at| board.view().seen(*at).is_none())
        .collect();
    for neighbours in unseen.windows(2) {
        faces.swap(neighbours[0], neighbours[1]);
    }
    Deal::new(board.deal().topics().to_vec(), faces).unwrap()
}

#[test]
fn the_view_leaks_nothing_while_the_board_is_in_play() {
    for_every_state(5, |game| {
        let (board, view) = (game.board(), game.board().view());
        if view.phase == Phase::Over {
            return;
        }
        let mut twin = Board::new(lookalike(board), view.turning, view.seats);
        for made in board.moves() {
            twin.play(*made).unwrap();
        }
        assert_eq!(twin.view(), view);
        for (shown, topic) in view.places.iter().zip(board.deal().topics()) {
            assert_eq!(shown.is_none(), topic.mystery);
            assert!(shown.is_some() || view.seats == Seats::Solo);
        }
    });
}
