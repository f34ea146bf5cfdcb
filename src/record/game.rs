use super::seal::Version;
use super::words::Words;
use crate::rules::{crossout, deck, place_match};

/// A game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Crossout(crossout::Game),
    /// Place Match with letters.
    Match(place_match::Game),
    /// Place Match with a deck.
    Deck(deck::Game),
}

impl Game {
    /// The boards, turns and scores of Place Match, whatever is on its cards.
    ///
    /// For a deck it is the stand-in, which has no places, and whose letters are never shown.
    pub fn place_match(&self) -> Option<&place_match::Game> {
        match self {
            Self::Crossout(_) => None,
            Self::Match(game) => Some(game),
            Self::Deck(game) => Some(game.stand_in()),
        }
    }

    pub fn deck(&self) -> Option<deck::Deck> {
        match self {
            Self::Crossout(_) | Self::Match(_) => None,
            Self::Deck(game) => Some(game.options().deck),
        }
    }

    /// How many steps were taken since the first deal.
    pub fn steps(&self) -> usize {
        match self {
            Self::Crossout(game) => game.actions().len(),
            Self::Match(game) => game.steps(),
            Self::Deck(game) => game.actions().len(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Crossout(game) => game.is_over(),
            Self::Match(game) => game.is_over(),
            Self::Deck(game) => game.is_over(),
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.steps() > 0 && !self.is_over()
    }

    /// Whether the score is settled, though a mystery may still wait for its name.
    pub fn has_result(&self) -> bool {
        match self {
            Self::Crossout(game) => game.is_over(),
            Self::Match(game) => game.outcome().is_some(),
            Self::Deck(game) => game.outcome().is_some(),
        }
    }

    /// The same game as it stood after its first `steps` steps.
    pub fn rewound(&self, steps: usize) -> Self {
        let words = self.write();
        let kept = words.split(' ').count() - self.steps().saturating_sub(steps);
        let end = words
            .split(' ')
            .take(kept)
            .map(|word| word.len() + 1)
            .sum::<usize>()
            - 1;
        Self::read(&mut words[..end].split(' ')).unwrap_or_else(|| self.clone())
    }

    /// This game, with the steps that only `other` has taken played after its own.
    ///
    /// The two must start from the same deal. Steps that no longer fit are dropped.
    pub fn merged(&self, other: &Self) -> Self {
        let (mut merged, theirs) = (self.write(), other.write());
        let pairs = merged.split(' ').zip(theirs.split(' '));
        let shared = pairs.take_while(|(one, other)| one == other).count();
        let mut game = self.clone();
        for step in theirs.split(' ').skip(shared) {
            let longer = format!("{merged} {step}");
            if let Some(next) = Self::read(&mut longer.split(' ')) {
                (game, merged) = (next, longer);
            }
        }
        game
    }

    /// Turns down another board, if a Classic run is offering one.
    pub fn end_run(&mut self) {
        if let Self::Crossout(game) = self {
            _ = game.play(crossout::Action::Stop);
        }
    }

    /// Its first deal as a word, which is in the save of every game that has that board.
    pub fn first_deal(&self) -> String {
        let words = self.rewound(0).write();
        words.rsplit(' ').next().unwrap_or_default().into()
    }

    /// How many boards have been dealt.
    pub fn boards(&self) -> usize {
        match self {
            Self::Crossout(game) => game.boards().count(),
            _ => self.place_match().map_or(1, |game| game.boards().count()),
        }
    }

    /// This game, whose last step is a deal, with the first deal of `other` in its place.
    pub(super) fn with_deal_of(&self, other: &Self) -> Option<Self> {
        let (words, other) = (self.write(), other.rewound(0).write());
        let (before, deal) = (words.rsplit_once(' ')?.0, other.rsplit_once(' ')?.1);
        Self::read(&mut format!("{before} {deal}").split(' '))
    }

    /// Whether this is `earlier`, perhaps with more steps.
    pub fn continues(&self, earlier: &Self) -> bool {
        (self.write() + " ").starts_with(&(earlier.write() + " "))
    }

    /// The lowest version that has its words.
    pub(super) fn version(&self) -> Version {
        match self {
            Self::Match(game) if game.steps() > game.actions().len() => Version::Two,
            Self::Match(game) if game.knows_continent() => Version::Two,
            Self::Crossout(_) | Self::Match(_) => Version::One,
            Self::Deck(_) => Version::Two,
        }
    }

    /// Each step is exactly one word, after the options and the first deal.
    pub(super) fn write(&self) -> String {
        match self {
            Self::Crossout(game) => format!("crossout {}", super::crossout::write(game)),
            Self::Match(game) => format!("match {}", super::place_match::write(game)),
            Self::Deck(game) => format!("deck {}", super::deck::write(game)),
        }
    }

    pub(super) fn read(words: &mut Words) -> Option<Self> {
        match words.next()? {
            "crossout" => super::crossout::read(words).map(Self::Crossout),
            "match" => super::place_match::read(words).map(Self::Match),
            "deck" => super::deck::read(words).map(Self::Deck),
            _ => None,
        }
    }
}
