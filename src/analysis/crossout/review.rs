use super::Difference;
use super::coach::Advice;
use crate::analysis::percent;
use crate::rules::crossout::{Board, Move, Stakes};

/// How a finished board was played.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The player's guesses, oldest first.
    pub guesses: Vec<GuessReview>,
    /// The coach's balance after each of its own guesses, on the same deal from the same points.
    pub coach_points: Vec<i32>,
    /// How good the guesses were, whatever came of them: from 0, for no better than random ones or
    /// for none, to 100 for the coach's.
    pub skill: u8,
    /// The points that the guesses made, less those that they would make on average. It leaves out
    /// how the ranges split, and which cells each hit cleared.
    pub luck: f64,
}

/// One guess, in hindsight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GuessReview {
    /// The number guessed.
    pub number: u16,
    /// Whether it hit.
    pub hit: bool,
    /// The chance that it had, from 0 to 1.
    pub chance: f64,
    /// What the coach would have guessed in its place.
    pub coach: u16,
}

impl Review {
    /// Reviews a board all at once, if it is over.
    pub fn of(board: &Board) -> Option<Self> {
        let mut reviewer = Reviewer::new(board)?;
        loop {
            if let Some(review) = reviewer.step() {
                return Some(review);
            }
        }
    }
}

/// Makes a [`Review`] one guess at a time, so that a page stays responsive.
#[derive(Clone, Debug)]
pub struct Reviewer {
    moves: Vec<Move>,
    player: Board,
    coach: Board,
    /// How far the player's guesses were above random ones, and how far the coach's would have been.
    gained: f64,
    at_stake: f64,
    differences: Vec<Difference>,
    review: Review,
}

impl Reviewer {
    /// Starts on a board, if it is over.
    pub fn new(board: &Board) -> Option<Self> {
        let view = board.view();
        let fresh = Board::with_points(view.revealed.clone()?, view.clues, view.opening_points);
        Some(Self {
            moves: board.moves().to_vec(),
            player: fresh.clone(),
            coach: fresh,
            gained: 0.0,
            at_stake: 0.0,
            differences: Vec::new(),
            review: Review {
                guesses: Vec::new(),
                coach_points: Vec::new(),
                skill: 0,
                luck: 0.0,
            },
        })
    }

    /// Does one slice of the work, and returns the review once there is none left.
    pub fn step(&mut self) -> Option<Review> {
        if let Some(&next) = self.moves.get(self.player.moves().len()) {
            self.replay(next);
        } else if let Some(advice) = Advice::on(self.coach.view()) {
            play(&mut self.coach, Move::Guess(advice.best));
            self.review.coach_points.push(self.coach.view().points);
        } else {
            return Some(self.review.clone());
        }
        None
    }

    /// For each guess reviewed so far, why the coach would have made another.
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }

    fn replay(&mut self, next: Move) {
        let before = self.player.view().clone();
        play(&mut self.player, next);
        let (Move::Guess(number), Some(advice)) = (next, Advice::on(&before)) else {
            return;
        };
        let (chance, stakes) = (advice.chances.at(number), before.stakes());
        let change = self.player.view().points - before.points;
        let review = &mut self.review;
        review.guesses.push(GuessReview {
            number,
            hit: change > 0,
            chance,
            coach: advice.best,
        });
        self.differences
            .push(Difference::of(&before, &advice, number));

        let expected = chance * f64::from(stakes.hit) - (1.0 - chance) * f64::from(stakes.miss);
        review.luck += f64::from(change) - expected;

        let random = advice.quality_at_random(&before);
        // A guess that risks twice the points gets half the credit.
        let thrift = f64::from(Stakes::HIDDEN.miss) / f64::from(stakes.miss);
        let gain = advice.quality(number) - random;
        self.gained += gain.min(gain * thrift);
        self.at_stake += 1.0 - random;
        review.skill = percent(self.gained.max(0.0), self.at_stake);
    }
}

fn play(board: &mut Board, next: Move) {
    let played = board.play(next);
    assert!(played.is_ok(), "a review makes only legal moves");
}
