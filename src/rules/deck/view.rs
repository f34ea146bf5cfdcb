use super::{Deal, Deck, Face};
use crate::rules::Country;
use crate::rules::place_match::{self, Phase, Player, Seats, Size, Turning};

/// What is showing at one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Card {
    /// The middle square, which is no card.
    Gap,
    /// Face down.
    Hidden,
    /// Picked, but face down until the second is picked.
    Picked,
    /// Face up, for this turn.
    Up(Face),
    /// Face up for good, and this player's.
    Matched(Face, Player),
}

/// A finished turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who took it.
    pub player: Player,
    /// The two positions, in the order picked, and what each showed.
    pub picks: [(usize, Face); 2],
}

impl Turn {
    /// The country that was matched, if one was.
    pub fn pair(&self) -> Option<Country> {
        let [(_, one), (_, other)] = self.picks;
        (one.country == other.country).then_some(one.country)
    }
}

/// All that the players may see of a board, and all that they have seen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// What makes a pair.
    pub deck: Deck,
    /// The size of the board.
    pub size: Size,
    /// When picked cards show.
    pub turning: Turning,
    /// Who plays.
    pub seats: Seats,
    /// The cards, in reading order.
    pub cards: Vec<Card>,
    /// The finished turns, oldest first.
    pub turns: Vec<Turn>,
    /// Where the current turn stands.
    pub phase: Phase,
    pub(crate) stand_in: place_match::View,
}

impl View {
    pub(super) fn of(deal: &Deal, stand_in: &place_match::View) -> Self {
        let cards = stand_in.cards.iter().zip(deal.faces());
        let card = |(card, face): (&place_match::Card, &Option<Face>)| match (*card, *face) {
            (_, None) => Card::Gap,
            (place_match::Card::Hidden, _) => Card::Hidden,
            (place_match::Card::Picked, _) => Card::Picked,
            (place_match::Card::Up(_), Some(face)) => Card::Up(face),
            (place_match::Card::Matched(_, owner), Some(face)) => Card::Matched(face, owner),
        };
        let pick = |(at, _): (usize, _)| (at, deal.faces()[at].expect("only cards are picked"));
        let turn = |turn: &place_match::Turn| Turn {
            player: turn.player,
            picks: turn.picks.map(pick),
        };
        Self {
            deck: deal.deck(),
            size: stand_in.size,
            turning: stand_in.turning,
            seats: stand_in.seats,
            cards: cards.map(card).collect(),
            turns: stand_in.turns.iter().map(turn).collect(),
            phase: stand_in.phase,
            stand_in: stand_in.clone(),
        }
    }

    /// Whose turn it is. During a pause it is still the turn of the one who missed.
    pub fn player(&self) -> Player {
        self.stand_in.player()
    }

    /// The turns that this player has finished.
    pub fn turns_taken(&self, player: Player) -> usize {
        self.stand_in.turns_taken(player)
    }

    /// The pairs that this player has found.
    pub fn pairs(&self, player: Player) -> usize {
        self.stand_in.pairs(player)
    }

    /// Whether every pair is found.
    pub fn is_solved(&self) -> bool {
        self.stand_in.is_solved()
    }

    /// The face at a position, if it has ever been up: what a perfect memory holds.
    pub fn seen(&self, position: usize) -> Option<Face> {
        if let Card::Up(face) = self.cards.get(position)? {
            return Some(*face);
        }
        let mut picks = self.turns.iter().flat_map(|turn| turn.picks);
        picks.find(|(at, _)| *at == position).map(|(_, face)| face)
    }
}
