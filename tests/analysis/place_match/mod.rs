mod analyst;
mod brute_force;
mod coach;
mod computer;
mod review;

use facedown::rules::place_match::{Board, Deal, Face, Move, Phase, Seats, Topic, Turning};
use facedown::rules::{Dice, Letter, Place};

const TURNINGS: [Turning; 2] = [Turning::OneAtATime, Turning::Together];

fn topic(name: &str, mystery: bool) -> Topic {
    let place = Place::parse(name).unwrap();
    Topic { place, mystery }
}

/// A deal of one country, written in reading order with a dot for an empty card.
fn written(topic: Topic, layout: &str) -> Deal {
    let face = |card| Letter::new(card).map_or(Face::Empty, Face::Letter);
    Deal::new(vec![topic], layout.chars().map(face).collect()).unwrap()
}

fn shuffled(names: &[&str], dice: &mut Dice) -> Deal {
    Deal::random(names.iter().map(|name| topic(name, false)).collect(), dice).unwrap()
}

/// Makes a pick, after any pause.
fn pick(board: &mut Board, position: usize) {
    if board.view().phase == Phase::Pause {
        board.play(Move::Continue).unwrap();
    }
    board.play(Move::Pick(position)).unwrap();
}

/// `U...AUMAM`, turned one at a time, after these picks.
fn mauritius(seats: Seats, picks: &[usize]) -> Board {
    after(
        written(topic("Mauritius", false), "U...AUMAM"),
        seats,
        picks,
    )
}

fn after(deal: Deal, seats: Seats, picks: &[usize]) -> Board {
    let mut board = Board::new(deal, Turning::OneAtATime, seats);
    for &position in picks {
        pick(&mut board, position);
    }
    board
}

/// Every different deal of a country on 3×3.
fn every_deal(name: &str) -> Vec<Deal> {
    let deal = shuffled(&[name], &mut Dice::seeded(0));
    let mut layouts = vec![vec![Face::Empty; 9]];
    for letter in deal.letters().repeat(2).into_iter().map(Face::Letter) {
        let mut fuller = Vec::new();
        for layout in layouts {
            // Laying each letter's cards from left to right makes every layout once.
            let from = layout.iter().rposition(|face| *face == letter).unwrap_or(0);
            for at in (from..9).filter(|&at| layout[at] == Face::Empty) {
                fuller.push([&layout[..at], &[letter], &layout[at + 1..]].concat());
            }
        }
        layouts = fuller;
    }
    let deal_of = |faces| Deal::new(deal.topics().to_vec(), faces).unwrap();
    layouts.into_iter().map(deal_of).collect()
}
