use super::{Card, Deal, Phase, Player, Seats, Stock, Turn, Turning, View};

/// Something that a player does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Pick the card at this position.
    Pick(usize),
    /// End the pause.
    Continue,
}

/// Why a move was not made. No turn is spent on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The card at this position is this turn's first.
    Picked(usize),
    /// The card at this position is already matched.
    Matched(usize),
    /// The board has no such position.
    NoCard,
    /// The country named does not begin with a mystery's letters.
    WrongCountry,
    /// The board, or the game, is over.
    Over,
    /// The game has no place for that now, such as a deal in the middle of a board.
    OutOfPlace,
}

/// A deal and the moves made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    deal: Deal,
    moves: Vec<Move>,
    view: View,
}

impl Board {
    /// A fresh board. A deck that is shared is played to the end, whatever limit the seats give.
    pub fn new(deal: Deal, turning: Turning, mut seats: Seats) -> Self {
        if let Seats::Shared { turns_each, .. } = &mut seats
            && !Stock::from(deal.deck()).limits_turns()
        {
            *turns_each = None;
        }
        let topics = deal.topics().iter();
        let mut view = View {
            size: deal.size(),
            turning,
            seats,
            deck: deal.deck(),
            places: topics
                .map(|topic| (!topic.mystery).then(|| topic.place.clone()))
                .collect(),
            cards: vec![Card::Hidden; deal.size().cards()],
            turns: Vec::new(),
            phase: Phase::First,
        };
        if let Some(at) = view.gap() {
            view.cards[at] = Card::Gap;
        }
        Self {
            deal,
            moves: Vec::new(),
            view,
        }
    }

    /// What the players may see.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The moves made, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What is hidden.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Makes a move, or refuses it and changes nothing.
    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        match (self.view.phase, next) {
            (Phase::Over, _) => return Err(Refusal::Over),
            (Phase::Pause, Move::Continue) => self.end_pause(),
            (_, Move::Continue) => return Err(Refusal::OutOfPlace),
            (_, Move::Pick(at)) => self.pick(at)?,
        }
        self.moves.push(next);
        Ok(())
    }

    /// Names a mystery in the view.
    pub(super) fn unveil(&mut self, topic: usize) {
        self.view.places[topic] = Some(self.deal.topics()[topic].place.clone());
    }

    fn pick(&mut self, at: usize) -> Result<(), Refusal> {
        let card = *self.view.cards.get(at).ok_or(Refusal::NoCard)?;
        match self.view.phase {
            _ if card == Card::Gap => return Err(Refusal::NoCard),
            // One child's impatient tap must not spend the other's pick.
            Phase::Pause if self.view.seats != Seats::Solo => self.end_pause(),
            _ if card.owner().is_some() => return Err(Refusal::Matched(at)),
            Phase::Second(first) if first == at => return Err(Refusal::Picked(at)),
            Phase::Second(first) => self.finish_turn([first, at]),
            _ => {
                self.end_pause();
                self.view.phase = Phase::Second(at);
                self.view.cards[at] = match self.view.turning {
                    Turning::OneAtATime => Card::Up(self.deal.faces()[at]),
                    Turning::Together => Card::Picked,
                };
            }
        }
        Ok(())
    }

    fn finish_turn(&mut self, positions: [usize; 2]) {
        let (view, faces) = (&mut self.view, self.deal.faces());
        let turn = Turn {
            player: view.player(),
            picks: positions.map(|at| (at, faces[at])),
        };
        for (at, face) in turn.picks {
            view.cards[at] = match turn.pair() {
                Some(letter) => Card::Matched(letter, turn.player),
                None if turn.is_match() => Card::Paired(face, turn.player),
                None => Card::Up(face),
            };
        }
        view.turns.push(turn);
        view.phase = if turn.is_match() {
            Phase::First
        } else {
            Phase::Pause
        };

        let out_of_turns = Player::BOTH
            .iter()
            .all(|player| view.turns_left(*player) == Some(0));
        if view.is_solved() || out_of_turns {
            view.phase = Phase::Over;
            for (at, face) in faces.iter().enumerate() {
                if view.cards[at] == Card::Hidden {
                    view.cards[at] = Card::Up(*face);
                }
            }
        }
    }

    fn end_pause(&mut self) {
        for card in &mut self.view.cards {
            if let Card::Up(_) = card {
                *card = Card::Hidden;
            }
        }
        self.view.phase = Phase::First;
    }
}
