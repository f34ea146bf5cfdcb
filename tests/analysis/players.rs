//! Simulated players and their averages. The tests and the `figures` example share them.

use std::cmp::Reverse;

use facedown::analysis::{crossout, place_match};
use facedown::rules::crossout::{Board, Clues, Deal, Move, Range, Size, View};
use facedown::rules::place_match::{self as cards, Level, Phase, Seats, Topic, Turning};
use facedown::rules::{Dice, Place};

/// A way to choose the next guess in Crossout.
pub type Strategy = fn(&View, &mut Dice) -> u16;

/// Any number that counts as a guess.
pub fn at_random(view: &View, dice: &mut Dice) -> u16 {
    loop {
        let number = 100 + dice.below(200) as u16;
        if view.check_guess(number).is_ok() {
            return number;
        }
    }
}

/// 199, 200, 198, 201, and so on.
pub fn outward(view: &View, _: &mut Dice) -> u16 {
    let made = view.guesses.len() as u16;
    if made.is_multiple_of(2) {
        199 - made / 2
    } else {
        200 + made / 2
    }
}

/// The middle of the narrowest range.
pub fn narrowest(view: &View, _: &mut Dice) -> u16 {
    let ranges = view.cells.iter().filter_map(|cell| cell.live());
    let Range { low, high } = ranges.min_by_key(|range| range.width()).unwrap();
    low.midpoint(high)
}

/// What the help teaches: of the narrowest cells that make a hit in each row and column, the middle
/// of the range that most cells share.
pub fn taught(view: &View, _: &mut Dice) -> u16 {
    let live = live_cells(view);
    let sharers = |range: &Range| live.iter().filter(|(_, other)| other == range).count();
    let route = narrowest_route(view.size, &live).into_iter();
    let range = route.min_by_key(|range| (Reverse(sharers(range)), range.width()));
    range
        .map(|Range { low, high }| (low + high).div_ceil(2))
        .unwrap()
}

fn narrowest_route(size: Size, live: &[(usize, Range)]) -> Vec<Range> {
    let route_through = |&(hit, range): &(usize, Range)| {
        let left = live.iter().filter(|(at, _)| !size.in_line(hit, *at));
        [
            vec![range],
            narrowest_route(size, &Vec::from_iter(left.copied())),
        ]
        .concat()
    };
    let routes = live.iter().map(route_through);
    let width = |route: &Vec<Range>| route.iter().map(|range| range.width()).sum::<usize>();
    routes.min_by_key(width).unwrap_or_default()
}

fn live_cells(view: &View) -> Vec<(usize, Range)> {
    let cells = view.cells.iter().enumerate();
    cells
        .filter_map(|(at, cell)| Some((at, cell.live()?)))
        .collect()
}

/// Whether the cells that must all be some one number have every live cell in their lines.
pub fn has_certain_win(view: &View) -> bool {
    let live = live_cells(view);
    let sweeps = |certain: Range, at: usize| {
        (live.iter()).any(|&(hit, range)| range == certain && view.size.in_line(hit, at))
    };
    let mut certain = live.iter().filter(|(_, range)| range.width() == 1);
    certain.any(|&(_, range)| live.iter().all(|&(at, _)| sweeps(range, at)))
}

pub fn coach(view: &View, _: &mut Dice) -> u16 {
    crossout::hint(view).unwrap().number
}

/// The board of this seed, played to its end. Every strategy gets the same deal for a seed.
pub fn play_crossout(size: Size, clues: Clues, strategy: Strategy, seed: u64) -> Board {
    let mut dice = Dice::seeded(seed);
    let mut board = Board::new(Deal::random(size, &mut dice), clues);
    while board.view().outcome.is_none() {
        let number = strategy(board.view(), &mut dice);
        board.play(Move::Guess(number)).unwrap();
    }
    board
}

pub const LEVELS: [Level; 3] = [Level::Forgetful, Level::Fair, Level::Perfect];

/// One shared board, on which Player 1 starts.
pub fn shared(turns_each: Option<usize>) -> Seats {
    let first = cards::Player::One;
    Seats::Shared { first, turns_each }
}

/// A fresh board of Place Match with random countries.
pub fn any_match(side: usize, turning: Turning, seats: Seats, dice: &mut Dice) -> cards::Board {
    let topic = |_| Topic {
        place: Place::random(dice),
        mystery: false,
    };
    let topics = (0..cards::Size::new(side).unwrap().places())
        .map(topic)
        .collect();
    cards::Board::new(cards::Deal::random(topics, dice).unwrap(), turning, seats)
}

/// Plays a board to its end, with the computer at these levels in the two seats.
pub fn play_match(mut board: cards::Board, levels: [Level; 2], dice: &mut Dice) -> cards::Board {
    while board.view().phase != Phase::Over {
        let level = levels[board.view().player() as usize];
        let pick = place_match::computer_pick(board.view(), level, dice);
        board
            .play(pick.map_or(cards::Move::Continue, cards::Move::Pick))
            .unwrap();
    }
    board
}

/// The mean of a sample.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, value: impl Into<f64>) {
        let value = value.into();
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn value(self) -> f64 {
        self.sum / self.count
    }

    pub fn standard_error(self) -> f64 {
        let variance = (self.squares - self.sum * self.value()) / (self.count - 1.0);
        (variance / self.count).sqrt()
    }
}

/// The skill and the luck of many reviews.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reviews {
    pub skill: Mean,
    pub luck: Mean,
}

impl Reviews {
    pub fn of_crossout(size: Size, clues: Clues, strategy: Strategy, boards: u64) -> Self {
        Self::of(boards, |seed| {
            let board = play_crossout(size, clues, strategy, seed);
            let review = crossout::Review::of(&board).unwrap();
            (review.skill, review.luck)
        })
    }

    /// Of Player 1 at this level, on 3×3. An opponent is fair.
    pub fn of_match(turning: Turning, seats: Seats, level: Level, boards: u64) -> Self {
        Self::of(boards, |seed| {
            let dice = &mut Dice::seeded(seed);
            let board = play_match(
                any_match(3, turning, seats, dice),
                [level, Level::Fair],
                dice,
            );
            let review = place_match::Review::of(&board, cards::Player::One).unwrap();
            (review.skill, review.luck)
        })
    }

    fn of(boards: u64, review: impl Fn(u64) -> (u8, f64)) -> Self {
        let mut reviews = Self::default();
        for (skill, luck) in (0..boards).map(review) {
            reviews.skill.add(skill);
            reviews.luck.add(luck);
        }
        reviews
    }
}
