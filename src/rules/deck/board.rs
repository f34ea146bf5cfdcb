use super::{Deal, View};
use crate::rules::place_match::{self, Move, Refusal, Seats, Turning};

/// A deal and the moves made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) deal: Deal,
    pub(crate) stand_in: place_match::Board,
}

impl Board {
    /// A fresh board. A shared one is played to the end, whatever limit the seats give.
    pub fn new(deal: Deal, turning: Turning, mut seats: Seats) -> Self {
        if let Seats::Shared { turns_each, .. } = &mut seats {
            *turns_each = None;
        }
        let stand_in = place_match::Board::new(deal.stand_in(), turning, seats);
        Self { deal, stand_in }
    }

    /// What the players may see.
    pub fn view(&self) -> View {
        View::of(&self.deal, self.stand_in.view())
    }

    /// The moves made, oldest first.
    pub fn moves(&self) -> &[Move] {
        self.stand_in.moves()
    }

    /// What is hidden.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Makes a move, or refuses it and changes nothing.
    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        self.stand_in.play(next)
    }
}
