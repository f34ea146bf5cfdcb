//! Every layout of the 3×3 board.

use facedown::rules::place_match::{Board, Card, Deal, Face, Move, Phase, Seats, Turning, View};

use super::{faces, topics};

/// Every different order of these cards.
fn layouts(cards: &[Face]) -> Vec<Vec<Face>> {
    if cards.is_empty() {
        return vec![vec![]];
    }
    let mut all = Vec::new();
    for at in (0..cards.len()).filter(|at| !cards[..*at].contains(&cards[*at])) {
        let rest = [&cards[..at], &cards[at + 1..]].concat();
        all.extend(
            layouts(&rest)
                .into_iter()
                .map(|rest| [&[cards[at]], &rest[..]].concat()),
        );
    }
    all
}

fn deals(name: &str, cards: &str) -> Vec<Deal> {
    let topics = topics(name);
    let deal = |layout| Deal::new(topics.clone(), layout).unwrap();
    layouts(&faces(cards)).into_iter().map(deal).collect()
}

/// A perfect memory: a known pair if there is one, or else a card never seen.
fn remembered_pick(view: &View) -> usize {
    let down = || (0..9).filter(|at| !matches!(view.cards[*at], Card::Matched(..)));
    let twin = |of: usize| {
        let face = view.seen(of).filter(|face| *face != Face::Empty)?;
        down().find(|at| *at != of && view.seen(*at) == Some(face))
    };
    let known = match view.phase {
        Phase::Second(first) => twin(first),
        _ => down().find(|at| twin(*at).is_some()),
    };
    let is_new = |at: &usize| view.seen(*at).is_none() && view.phase != Phase::Second(*at);
    let is_free = |at: &usize| view.phase != Phase::Second(*at);
    known
        .or_else(|| down().find(is_new))
        .or_else(|| down().find(is_free))
        .unwrap()
}

fn turns_to_solve(deal: &Deal) -> usize {
    let mut board = Board::new(deal.clone(), Turning::OneAtATime, Seats::Solo);
    let mut picks = 0..2 * 7;
    while board.view().phase != Phase::Over {
        picks.next().expect("seven turns suffice");
        board
            .play(Move::Pick(remembered_pick(board.view())))
            .unwrap();
    }
    board.view().turns.len()
}

#[test]
fn perfect_memory_solves_all_7560_layouts_in_seven_turns_and_1079_in_180_on_average() {
    let deals = deals("Mauritius", "MMAAUU...");
    assert_eq!(deals.len(), 7560);
    assert_eq!(
        deals.iter().map(turns_to_solve).sum::<usize>() * 180,
        1079 * 7560
    );
}

#[test]
fn it_also_solves_all_1260_layouts_with_four_of_one_letter_in_seven_turns() {
    let deals = deals("Uruguay", "UUUURR...");
    assert_eq!(deals.len(), 1260);
    // Here this simple player is not the best one, whose average is 7223/1260.
    assert!(deals.iter().map(turns_to_solve).sum::<usize>() >= 7223);
}

#[test]
fn in_every_layout_just_three_of_the_36_first_turns_are_pairs() {
    for deal in deals("Mauritius", "MMAAUU...") {
        let fresh = Board::new(deal, Turning::Together, Seats::Solo);
        let turns = (0..9).flat_map(|one| (0..one).map(move |other| [one, other]));
        let pair = |picks: [usize; 2]| {
            let mut board = fresh.clone();
            picks
                .into_iter()
                .for_each(|at| board.play(Move::Pick(at)).unwrap());
            board.view().turns[0].pair()
        };
        let mut pairs: Vec<_> = turns.filter_map(pair).collect();
        pairs.sort();
        assert_eq!(pairs, fresh.deal().letters());
    }
}
