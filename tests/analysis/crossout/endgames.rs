//! The coach's endgames, against a search that plays every guess on every deal by the real rules.

use std::collections::{BTreeMap, HashMap};

use facedown::analysis::crossout::hint;
use facedown::rules::Dice;
use facedown::rules::crossout::{Board, Bound, Cell, Clues, Deal, Move, Range, Size, View};

use crate::players::{Mean, at_random, coach, has_certain_win};

/// So many that no search runs out.
const POINTS: i32 = 1000;
const MOST_DEALS: usize = 100;
const WIDEST: usize = 10;

/// Boards that look the same to the player, each with a number of its own and its weight.
type Deals = Vec<(usize, Board, f64)>;
type Ranges = Vec<Option<(u16, u16)>>;

fn ranges(view: &View) -> Ranges {
    let ends = |cell: &Cell| cell.live().map(|Range { low, high }| (low, high));
    view.cells.iter().map(ends).collect()
}

fn widths(view: &View) -> impl Iterator<Item = usize> {
    view.cells
        .iter()
        .filter_map(|cell| Some(cell.live()?.width()))
}

/// Every way to fill the live cells, weighed over every pair of bounds.
fn deals_behind(board: &Board) -> Deals {
    let view = board.view();
    let mut fillings = vec![board.deal().cells().to_vec()];
    for (at, range) in ranges(view).into_iter().enumerate() {
        let Some((low, high)) = range else { continue };
        let with = |cells: &Vec<u16>, number| [&cells[..at], &[number], &cells[at + 1..]].concat();
        let each = |cells| (low..=high).map(move |number| with(cells, number));
        fillings = fillings.iter().flat_map(each).collect();
    }
    let weights = weigh_bounds(view);
    let bounds = match view.bound {
        Some((Bound::Lower, low)) => Range { low, ..Range::ALL },
        Some((Bound::Upper, high)) => Range { high, ..Range::ALL },
        None => Range::ALL,
    };
    let deal = |(id, cells): (usize, Vec<u16>)| {
        let live = || (0..cells.len()).filter(|at| view.cells[*at].live().is_some());
        let least = live().map(|at| cells[at]).min().unwrap();
        let most = live().map(|at| cells[at]).max().unwrap();
        let around = weights
            .iter()
            .filter(|(low, high, _)| *low <= least && most <= *high);
        let weight = around.map(|(.., weight)| weight).sum();
        let deal = Deal::new(bounds, cells).unwrap();
        let mut other = Board::with_points(deal, Clues::Arrows, POINTS);
        for made in board.moves() {
            other.play(*made).unwrap();
        }
        (id, other, weight)
    };
    fillings.into_iter().enumerate().map(deal).collect()
}

/// Each pair of bounds, and the chance that it gives the cells out of play and any one filling.
fn weigh_bounds(view: &View) -> Vec<(u16, u16, f64)> {
    let ways = |cell: &Cell, low: u16, high: u16| match *cell {
        Cell::Live(_) => 1,
        Cell::Hit(number) => usize::from((low..=high).contains(&number)),
        Cell::Cleared { range, faced } => {
            let within = Range::new(range.low.max(low), range.high.min(high));
            let guesses = view.guesses[..faced].iter();
            within.width()
                - guesses
                    .filter(|guess| within.contains(guess.number))
                    .count()
        }
    };
    let weigh = |low: u16, high: u16| {
        let chance = |cell| ways(cell, low, high) as f64 / f64::from(high - low + 1);
        (low, high, view.cells.iter().map(chance).product())
    };
    let pairs = (100..200).flat_map(|low| (200..300).map(move |high| (low, high)));
    let is_shown = |(low, high): &(u16, u16)| {
        let ends = [(Bound::Lower, *low), (Bound::Upper, *high)];
        view.bound.is_none_or(|shown| ends.contains(&shown))
    };
    pairs
        .filter(is_shown)
        .map(|(low, high)| weigh(low, high))
        .collect()
}

#[derive(Default)]
struct Search(HashMap<(Ranges, Vec<usize>), f64>);

impl Search {
    fn best(&mut self, deals: &Deals) -> f64 {
        let view = deals[0].1.view();
        let key = (ranges(view), deals.iter().map(|(id, ..)| *id).collect());
        if let Some(gain) = self.0.get(&key) {
            return *gain;
        }
        let guesses = (100..300).filter(|number| view.check_guess(*number).is_ok());
        let gains = guesses.map(|number| self.gain(deals, number));
        let gain = gains.reduce(f64::max).unwrap_or(0.0);
        self.0.insert(key, gain);
        gain
    }

    fn gain(&mut self, deals: &Deals, number: u16) -> f64 {
        let mut seen = BTreeMap::<_, Deals>::new();
        for (id, board, weight) in deals {
            let mut board = board.clone();
            board.play(Move::Guess(number)).unwrap();
            let guess = board.view().guesses.last().unwrap();
            let sight = (guess.change, guess.hits.clone(), ranges(board.view()));
            seen.entry(sight).or_default().push((*id, board, *weight));
        }
        let weight = |deals: &Deals| deals.iter().map(|(.., weight)| weight).sum::<f64>();
        let gains = seen
            .iter()
            .map(|((change, ..), alike)| weight(alike) * (f64::from(*change) + self.best(alike)));
        gains.sum::<f64>() / weight(deals)
    }
}

/// The points that the hint gives away, on average, against the best guess.
fn regret(board: &Board) -> f64 {
    let (deals, mut search) = (deals_behind(board), Search::default());
    search.best(&deals) - search.gain(&deals, hint(board.view()).unwrap().number)
}

/// The narrow positions, with a choice of cells, of a player who mostly guesses at random.
fn endgames(games: u64) -> Vec<Board> {
    let mut found = Vec::new();
    for seed in 0..games {
        let dice = &mut Dice::seeded(seed);
        let deal = Deal::random(Size::ALL[dice.below(2)], dice);
        let mut board = Board::with_points(deal, Clues::Arrows, POINTS);
        if seed % 5 == 0 {
            let bound = [Bound::Lower, Bound::Upper][dice.below(2)];
            board.play(Move::Show(bound)).unwrap();
        }
        while board.view().outcome.is_none() {
            let view = board.view();
            let deals = widths(view).fold(1, usize::saturating_mul);
            let is_narrow = deals <= MOST_DEALS && widths(view).all(|width| width <= WIDEST);
            if is_narrow && widths(view).count() > 1 {
                found.push(board.clone());
            }
            let number = [coach, at_random, at_random][dice.below(3)](view, dice);
            board.play(Move::Guess(number)).unwrap();
        }
    }
    found
}

#[test]
fn on_narrow_ranges_the_coach_gives_away_next_to_nothing() {
    let (mut regrets, mut best, mut worst) = (Mean::default(), Mean::default(), 0.0_f64);
    let boards = endgames(800);
    for board in &boards {
        let (view, regret) = (board.view(), regret(board));
        let is_searched = widths(view).all(|width| width <= 5) && widths(view).count() <= 2
            || widths(view).all(|width| width <= 3) && widths(view).count() <= 4;
        // It takes a certain win before a likely miss, even where that could earn more.
        let is_exact = is_searched && !has_certain_win(view);
        let limit = if is_exact { 0.01 } else { 0.5 } * f64::from(view.stakes().miss);
        assert!(regret < limit, "{regret}: {view:?}");
        regrets.add(regret);
        best.add(regret < 1e-9);
        worst = worst.max(regret);
    }
    let (count, share, mean) = (boards.len(), best.value(), regrets.value());
    println!(
        "{count} positions, {share:.3} played best, {mean:.3} points lost, {worst:.2} at most"
    );
    assert!(count > 300 && share > 0.95 && mean < 0.03);
}
