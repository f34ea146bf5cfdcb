use super::{Board, Deal, Deck};
use crate::rules::Continent;
use crate::rules::place_match::{self, Contest, Move, Outcome, Player, Refusal};

/// What is settled before the first deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What makes a pair.
    pub deck: Deck,
    /// Where the countries come from: `None` for the whole world.
    pub continent: Option<Continent>,
    /// The size, the turning, the contest and the players, as with letters.
    pub play: place_match::Options,
}

impl Options {
    /// The options for a deck.
    pub fn new(deck: Deck, continent: Option<Continent>, play: place_match::Options) -> Self {
        Self {
            deck,
            continent,
            play,
        }
    }
}

/// A step in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Go on to the next board of Rounds.
    Deal(Deal),
    /// A move on the current board.
    Move(Move),
    /// End Rounds after a complete round.
    Stop,
}

/// A solo board, a shared board, or a match of Rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    options: Options,
    deals: Vec<Deal>,
    actions: Vec<Action>,
    stand_in: place_match::Game,
}

impl Game {
    /// A game at the start of its first board, unless the deal does not suit the options. A shared
    /// board is always played to the end.
    pub fn new(deal: Deal, mut options: Options) -> Result<Self, Refusal> {
        if let Contest::OneBoard { play_on } = &mut options.play.contest {
            *play_on = true;
        }
        Ok(Self {
            options,
            stand_in: place_match::Game::new(stand_in_for(&deal, options)?, options.play)?,
            deals: vec![deal],
            actions: Vec::new(),
        })
    }

    /// What was settled before the first deal.
    pub fn options(&self) -> Options {
        self.options
    }

    /// The same game with a letter for each country: its turns, scores and odds are this game's.
    pub(crate) fn stand_in(&self) -> &place_match::Game {
        &self.stand_in
    }

    /// Each board's deal, oldest first.
    pub fn deals(&self) -> &[Deal] {
        &self.deals
    }

    /// The latest board.
    pub fn board(&self) -> Board {
        board(&self.deals[self.deals.len() - 1], self.stand_in.board())
    }

    /// The first board.
    pub fn first_board(&self) -> Board {
        board(&self.deals[0], self.stand_in.first_board())
    }

    /// Every board, oldest first.
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        let boards = self.deals.iter().zip(self.stand_in.boards());
        boards.map(|(deal, stand_in)| board(deal, stand_in))
    }

    /// All that was done since the first deal.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// A player's pairs on a shared board; otherwise their turns in total.
    pub fn score(&self, player: Player) -> usize {
        self.stand_in.score(player)
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.stand_in.outcome()
    }

    /// Whether nothing more can be played.
    pub fn is_over(&self) -> bool {
        self.stand_in.is_over()
    }

    /// The number of the board to be dealt now, from 0, if one is due.
    pub fn awaits_deal(&self) -> Option<usize> {
        self.stand_in.awaits_deal()
    }

    /// Whether a round is complete, so that the players may stop.
    pub fn may_stop(&self) -> bool {
        self.stand_in.may_stop()
    }

    /// Takes a step, or refuses it and changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        self.stand_in.play(match &action {
            Action::Deal(deal) => place_match::Action::Deal(stand_in_for(deal, self.options)?),
            Action::Move(next) => place_match::Action::Move(*next),
            Action::Stop => place_match::Action::Stop,
        })?;
        if let Action::Deal(deal) = &action {
            self.deals.push(deal.clone());
        }
        self.actions.push(action);
        Ok(())
    }
}

fn stand_in_for(deal: &Deal, options: Options) -> Result<place_match::Deal, Refusal> {
    let suits = deal.deck() == options.deck;
    suits.then(|| deal.stand_in()).ok_or(Refusal::OutOfPlace)
}

fn board(deal: &Deal, stand_in: &place_match::Board) -> Board {
    Board {
        deal: deal.clone(),
        stand_in: stand_in.clone(),
    }
}
