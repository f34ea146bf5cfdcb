use std::cmp::Ordering;

use super::inquiry::Inquiry;
use super::{Board, Contest, Deal, Deck, Move, Options, Phase, Player, Refusal, Stock};
use crate::rules::{Continent, Place};

/// A step in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Go on to the next board of Rounds.
    Deal(Deal),
    /// A move on the current board.
    Move(Move),
    /// Name a mystery, once its board is solved.
    Name(Place),
    /// End Rounds after a complete round, or skip the naming of a mystery.
    Stop,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The solo board was solved.
    Solved,
    /// This player won.
    Won(Player),
    /// The scores are level.
    Draw,
}

/// A solo board, a shared board, or a match of Rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    options: Options,
    continent: Option<Continent>,
    earlier: Vec<Board>,
    board: Board,
    actions: Vec<Action>,
    pub(super) inquiry: Inquiry,
}

impl Game {
    /// A game at the start of its first board, unless the deal does not suit the options. A deck
    /// that is shared is always played to the end.
    pub fn new(deal: Deal, mut options: Options) -> Result<Self, Refusal> {
        if let Contest::OneBoard { play_on } = &mut options.contest {
            *play_on |= !Stock::from(deal.deck()).limits_turns();
        }
        let board = board_for(deal, options, 0)?;
        Ok(Self {
            options,
            continent: None,
            earlier: Vec::new(),
            board,
            actions: Vec::new(),
            inquiry: Inquiry::default(),
        })
    }

    /// What was settled before the first deal.
    pub fn options(&self) -> Options {
        self.options
    }

    /// The deck of every board, unless they are of letters.
    pub fn deck(&self) -> Option<Deck> {
        self.board.deal().deck()
    }

    /// The continent that was chosen for a deck's boards.
    #[doc(hidden)]
    pub fn continent(&self) -> Option<Continent> {
        self.continent
    }

    /// The same game, with a continent from which its deck's later boards are to be dealt.
    #[doc(hidden)]
    pub fn within(self, continent: Option<Continent>) -> Self {
        Self {
            continent: self.deck().and(continent),
            ..self
        }
    }

    /// The latest board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The first board.
    pub fn first_board(&self) -> &Board {
        self.earlier.first().unwrap_or(&self.board)
    }

    /// Every board, oldest first.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.earlier.iter().chain([&self.board])
    }

    /// All that was done since the first deal.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// A player's pairs on a shared board; otherwise their turns in total.
    pub fn score(&self, player: Player) -> usize {
        match self.options.contest {
            Contest::OneBoard { .. } => self.board.view().pairs(player),
            _ => self
                .boards()
                .map(|board| board.view().turns_taken(player))
                .sum(),
        }
    }

    /// How the game ended, once it has. A mystery may still wait for its name.
    pub fn outcome(&self) -> Option<Outcome> {
        let last_board = self.earlier.len() + 1 == self.options.boards();
        let stopped = self.actions.last() == Some(&Action::Stop);
        if self.board.view().phase != Phase::Over || !(last_board || stopped) {
            return None;
        }
        let [one, two] = Player::BOTH.map(|player| self.score(player));
        let lead = match self.options.contest {
            Contest::Solo => return Some(Outcome::Solved),
            Contest::Rounds(_) => two.cmp(&one),
            Contest::OneBoard { .. } => one.cmp(&two),
        };
        Some(match lead {
            Ordering::Greater => Outcome::Won(Player::One),
            Ordering::Less => Outcome::Won(Player::Two),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// Whether nothing more can be played.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some() && !self.awaits_name()
    }

    /// Whether the board is solved and a mystery on it is still unnamed.
    pub fn awaits_name(&self) -> bool {
        let view = self.board.view();
        view.phase == Phase::Over && view.places.contains(&None)
    }

    /// The number of the board to be dealt now, from 0, if one is due.
    pub fn awaits_deal(&self) -> Option<usize> {
        let due = self.board.view().phase == Phase::Over && self.outcome().is_none();
        due.then_some(self.earlier.len() + 1)
    }

    /// Whether a round is complete, so that the players may stop.
    pub fn may_stop(&self) -> bool {
        self.awaits_deal()
            .is_some_and(|next| next.is_multiple_of(2))
    }

    /// Takes a step, or refuses it and changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        match &action {
            Action::Move(next) => self.board.play(*next)?,
            Action::Deal(deal) if deal.deck() != self.deck() => return Err(Refusal::OutOfPlace),
            Action::Deal(deal) => {
                let number = self.awaits_deal().ok_or(Refusal::OutOfPlace)?;
                let next = board_for(deal.clone(), self.options, number)?;
                self.earlier.push(std::mem::replace(&mut self.board, next));
            }
            Action::Name(place) if self.awaits_name() => self.name(place)?,
            Action::Stop if self.awaits_name() => {
                while let Some(riddle) = self.riddle() {
                    self.unveil(riddle.topic, false);
                }
            }
            Action::Stop if self.may_stop() => {}
            Action::Name(_) | Action::Stop => return Err(Refusal::OutOfPlace),
        }
        self.actions.push(action);
        Ok(())
    }

    fn name(&mut self, named: &Place) -> Result<(), Refusal> {
        let mut topics = self
            .board
            .deal()
            .topics()
            .iter()
            .zip(&self.board.view().places);
        let found = topics
            .position(|(topic, shown)| shown.is_none() && topic.place.letters() == named.letters());
        self.unveil(found.ok_or(Refusal::WrongCountry)?, true);
        Ok(())
    }

    pub(super) fn unveil(&mut self, topic: usize, is_named: bool) {
        self.board.unveil(topic);
        self.inquiry.settle(topic, is_named);
    }
}

fn board_for(deal: Deal, options: Options, number: usize) -> Result<Board, Refusal> {
    let has_mystery = deal.topics().iter().any(|topic| topic.mystery);
    if deal.size() != options.size || (has_mystery && options.contest != Contest::Solo) {
        return Err(Refusal::OutOfPlace);
    }
    Ok(Board::new(deal, options.turning, options.seats(number)))
}
