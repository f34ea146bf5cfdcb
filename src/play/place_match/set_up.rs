//! What is settled before a board of Place Match.

use super::dealer::{Dealer, dealt_size};
use super::{Intent, Refusal};
use crate::play::Opponent;
use crate::play::gazetteer;
use crate::record::{Game, Settings};
use crate::rules::place_match::{self, Options, Player};
use crate::rules::{Country, Dice, Place, deck};

/// The choices made for the next board, which are not saved until it is dealt.
#[derive(Clone, Debug)]
pub struct Draft {
    pub chosen: Vec<Place>,
    /// Who starts the next game of two.
    pub first: Player,
    pub dealer: Dealer,
    /// Whether the window is too small for the largest board of names.
    pub is_phone: bool,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            chosen: Vec::new(),
            first: Player::One,
            dealer: Dealer::default(),
            is_phone: false,
        }
    }
}

impl Draft {
    /// Takes an answer on the set-up screen, and starts a game once no more are wanted.
    pub fn set_up(
        &mut self,
        opponent: Opponent,
        intent: &Intent,
        settings: &Settings,
        dice: &mut Dice,
    ) -> Result<Option<Game>, Refusal> {
        let options = options(opponent, settings, self);
        let Some(deck) = settings.deck else {
            let deal = self.choose(intent, options, dice)?;
            let game = deal.map(|deal| place_match::Game::new(deal, options));
            return Ok(game.transpose()?.map(Game::Match));
        };
        self.chosen.clear();
        let options = deck::Options::new(deck, settings.continent, options);
        let deal = (*intent == Intent::AnyCountry).then(|| self.dealer.deck(options, dice));
        let game = deal.map(|deal| deck::Game::new(deal, options));
        Ok(game.transpose()?.map(Game::Deck))
    }

    /// A game with the countries given so far and one more, as typed, if it is not empty.
    /// Those are for a first board. A later one avoids the countries of the `earlier` boards.
    pub fn class_game(
        &self,
        opponent: Opponent,
        typed: &str,
        earlier: &[Country],
        settings: &Settings,
        dice: &mut Dice,
    ) -> Result<Game, Refusal> {
        // What the teacher has met is nothing to the class.
        let dealer = Dealer {
            continent: settings.continent,
            met: earlier.into(),
        };
        let mut draft = Self {
            chosen: if earlier.is_empty() {
                self.chosen.clone()
            } else {
                Vec::new()
            },
            dealer,
            is_phone: self.is_phone,
            ..Self::default()
        };
        let given = (!typed.trim().is_empty()).then(|| Intent::Country(typed.into()));
        for intent in given.into_iter().chain([Intent::AnyCountry]) {
            if let Some(game) = draft.set_up(opponent, &intent, settings, dice)? {
                return Ok(game);
            }
        }
        unreachable!("the game chooses whatever is still wanted")
    }

    /// Takes or removes a country for the next board, and deals it once no more are wanted.
    pub(super) fn choose(
        &mut self,
        intent: &Intent,
        options: Options,
        dice: &mut Dice,
    ) -> Result<Option<place_match::Deal>, Refusal> {
        let wanted = options.size.places();
        // The board may have been made smaller, and must still have room for what is typed next.
        self.chosen.truncate(wanted - 1);
        match intent {
            Intent::Country(typed) => self.take(gazetteer().read(typed)?)?,
            Intent::Remove(place) => self.chosen.retain(|chosen| chosen != place),
            _ => {}
        }
        let is_complete = self.chosen.len() == wanted || *intent == Intent::AnyCountry;
        Ok(is_complete.then(|| {
            self.dealer
                .letters(std::mem::take(&mut self.chosen), options, dice)
        }))
    }

    fn take(&mut self, place: Place) -> Result<(), Refusal> {
        let is_taken = |country| {
            self.chosen
                .iter()
                .any(|chosen| chosen.countries().contains(country))
        };
        if place.countries().iter().all(is_taken) {
            return Err(Refusal::AlreadyChosen(place.countries()[0]));
        }
        self.chosen.push(place);
        Ok(())
    }
}

pub fn names(opponent: Opponent, settings: &Settings) -> [String; 2] {
    match opponent {
        Opponent::Friend => settings.players.clone(),
        Opponent::Nobody | Opponent::Computer => Default::default(),
    }
}

fn options(opponent: Opponent, settings: &Settings, draft: &Draft) -> Options {
    let solo = Options {
        size: dealt_size(settings, draft.is_phone),
        turning: settings.turning,
        ..Options::SOLO
    };
    let two = Options {
        contest: settings.contest,
        first: draft.first,
        ..solo
    };
    match opponent {
        Opponent::Nobody => solo,
        Opponent::Friend => two,
        Opponent::Computer => Options {
            computer: Some(settings.level),
            ..two
        },
    }
}
