use super::{Deck, Face, Player, Seats, Size, Stock, Turning};
use crate::rules::{Country, Letter, Place};

/// What is showing at one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Card {
    /// Face down.
    Hidden,
    /// Picked, but face down until the second is picked.
    Picked,
    /// Face up, for this turn or because the board is over.
    Up(Face),
    /// A letter that is face up for good, and this player's.
    Matched(Letter, Player),
    /// A card of a deck that is face up for good, and this player's.
    Paired(Face, Player),
    /// The middle square of a deck's board, which is no card.
    Gap,
}

impl Card {
    /// What it shows, if it is face up.
    pub fn face(self) -> Option<Face> {
        match self {
            Self::Hidden | Self::Picked | Self::Gap => None,
            Self::Up(face) | Self::Paired(face, _) => Some(face),
            Self::Matched(letter, _) => Some(Face::Letter(letter)),
        }
    }

    /// Who found its pair, if anyone has.
    pub fn owner(self) -> Option<Player> {
        match self {
            Self::Hidden | Self::Picked | Self::Up(_) | Self::Gap => None,
            Self::Matched(_, owner) | Self::Paired(_, owner) => Some(owner),
        }
    }
}

/// Where a turn stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No card is picked.
    First,
    /// The card at this position is picked.
    Second(usize),
    /// Two cards that are no pair are up.
    Pause,
    /// Every pair is found, or the turns have run out.
    Over,
}

/// A finished turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who took it.
    pub player: Player,
    /// The two positions, in the order picked, and what each showed.
    pub picks: [(usize, Face); 2],
}

impl Turn {
    /// Whether it found a pair.
    pub fn is_match(&self) -> bool {
        let [(_, one), (_, other)] = self.picks;
        one.matches(other)
    }

    /// The country whose two cards of a deck were matched, if they were.
    pub fn country(&self) -> Option<Country> {
        self.picks[0].1.country().filter(|_| self.is_match())
    }

    /// The letter that was matched, if one was. Two empty cards are no pair.
    pub fn pair(&self) -> Option<Letter> {
        match self.picks {
            [(_, Face::Letter(one)), (_, Face::Letter(other))] if one == other => Some(one),
            _ => None,
        }
    }
}

/// All that the players may see of a board, and all that they have seen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The size of the board.
    pub size: Size,
    /// When picked cards show.
    pub turning: Turning,
    /// Who plays.
    pub seats: Seats,
    /// Its deck, unless it is of letters.
    pub deck: Option<Deck>,
    /// The places whose letters are on the board: `None` for a mystery.
    pub places: Vec<Option<Place>>,
    /// The cards, in reading order.
    pub cards: Vec<Card>,
    /// The finished turns, oldest first.
    pub turns: Vec<Turn>,
    /// Where the current turn stands.
    pub phase: Phase,
}

impl View {
    /// Whose turn it is. During a pause it is still the turn of the one who missed.
    pub fn player(&self) -> Player {
        match self.seats {
            Seats::Solo => Player::One,
            Seats::Own(player) => player,
            Seats::Shared { first, .. } => match self.turns.last() {
                Some(missed) if self.phase == Phase::Pause => missed.player,
                _ if self.stock().gives_another_go() => {
                    first.after(self.turns.len() - self.found())
                }
                _ => first.after(self.turns.len()),
            },
        }
    }

    /// Who makes the next pick, once any pause is over.
    pub(crate) fn next_to_pick(&self) -> Player {
        match (self.seats, self.phase) {
            (Seats::Shared { .. }, Phase::Pause) => self.player().other(),
            _ => self.player(),
        }
    }

    /// The turns that this player has finished.
    pub fn turns_taken(&self, player: Player) -> usize {
        self.turns
            .iter()
            .filter(|turn| turn.player == player)
            .count()
    }

    /// The turns that this player has left, if there is a limit.
    pub fn turns_left(&self, player: Player) -> Option<usize> {
        match self.seats {
            Seats::Shared { turns_each, .. } => Some(turns_each? - self.turns_taken(player)),
            Seats::Solo | Seats::Own(_) => None,
        }
    }

    /// The pairs that this player has found.
    pub fn pairs(&self, player: Player) -> usize {
        // From the cards: counting turns after each turn would make a long replay quadratic.
        let is_theirs = |card: &&Card| card.owner() == Some(player);
        self.cards.iter().filter(is_theirs).count() / 2
    }

    /// Whether every pair is found.
    pub fn is_solved(&self) -> bool {
        self.found() == self.all_pairs()
    }

    /// The board's countries as far as they are known, each once: those of its places that are no
    /// mystery, or of a deck's pairs in the order in which they were found.
    pub fn countries(&self) -> Vec<Country> {
        let of_places = self.places.iter().flatten().flat_map(Place::countries);
        let of_deck = self.turns.iter().filter_map(Turn::country);
        let mut countries = Vec::new();
        for country in of_places.copied().chain(of_deck) {
            if !countries.contains(&country) {
                countries.push(country);
            }
        }
        countries
    }

    pub(crate) fn stock(&self) -> Stock {
        self.deck.into()
    }

    /// The pairs that were dealt.
    pub(crate) fn all_pairs(&self) -> usize {
        self.stock().pairs(self.size)
    }

    /// The square that is no card, if there is one.
    pub(crate) fn gap(&self) -> Option<usize> {
        self.stock().gap(self.size)
    }

    fn found(&self) -> usize {
        self.pairs(Player::One) + self.pairs(Player::Two)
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
