//! What is settled before a board of Place Match.

use super::dealer::{Dealer, dealt_size};
use super::{Intent, Refusal};
use crate::play::Opponent;
use crate::play::gazetteer;
use crate::record::{Game, Settings, read_place, write_place};
use crate::rules::place_match::{self, Options, Player, Size};
use crate::rules::{Country, Dice, Place};

/// The choices made for the next board, which are not saved until it is dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    chosen: Vec<Place>,
    /// Who starts the next game of two.
    pub first: Player,
    /// Countries given between two boards of Rounds hold only while the game has this many steps.
    steps: usize,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            chosen: Vec::new(),
            first: Player::One,
            steps: 0,
        }
    }
}

impl Draft {
    /// As much of it as holds once the open game has this many steps.
    pub fn at(&self, steps: usize) -> Self {
        if self.steps == steps {
            self.clone()
        } else {
            Self {
                steps,
                ..Self::default()
            }
        }
    }

    /// The countries given so far. A board that was made smaller keeps room for what is typed next.
    pub fn chosen(&self, size: Size) -> Vec<Place> {
        self.chosen
            .iter()
            .take(size.places() - 1)
            .cloned()
            .collect()
    }

    pub fn write(&self) -> String {
        // Browsers ration changes to the history, so a move alone must not change these words.
        let steps = if self.chosen.is_empty() {
            0
        } else {
            self.steps
        };
        let mut words = vec![(self.first as u8).to_string(), steps.to_string()];
        words.extend(self.chosen.iter().map(write_place));
        words.join(" ")
    }

    pub fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        Some(Self {
            first: *Player::BOTH.get(words.next()?.parse::<usize>().ok()?)?,
            steps: words.next()?.parse().ok()?,
            chosen: words.filter_map(read_place).collect(),
        })
    }

    pub fn options(&self, opponent: Opponent, settings: &Settings, is_phone: bool) -> Options {
        let solo = Options {
            size: dealt_size(settings, is_phone),
            turning: settings.turning,
            ..Options::SOLO
        };
        let two = Options {
            contest: settings.contest,
            first: self.first,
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

    /// Takes an answer on the set-up screen, and starts a game once no more are wanted.
    pub fn set_up(
        &mut self,
        intent: &Intent,
        options: Options,
        settings: &Settings,
        dealer: &Dealer,
        dice: &mut Dice,
    ) -> Result<Option<Game>, Refusal> {
        let deal = match settings.deck {
            None => self.choose(intent, options, dealer, dice)?,
            Some(deck) => (*intent == Intent::AnyCountry)
                .then(|| dealer.deck(deck, options.size, settings.continent, dice)),
        };
        let game = deal.map(|deal| place_match::Game::new(deal, options));
        Ok(game
            .transpose()?
            .map(|game| Game::Match(game.within(settings.continent))))
    }

    /// A game with the countries given so far and one more, as typed, if it is not empty. It avoids
    /// the countries of the `earlier` boards.
    pub fn class_game(
        &self,
        typed: &str,
        earlier: &[Country],
        options: Options,
        settings: &Settings,
        dice: &mut Dice,
    ) -> Result<Game, Refusal> {
        // What the teacher has met is nothing to the class.
        let dealer = Dealer {
            continent: settings.continent,
            met: earlier.into(),
        };
        let mut draft = self.clone();
        let given = (!typed.trim().is_empty()).then(|| Intent::Country(typed.into()));
        for intent in given.into_iter().chain([Intent::AnyCountry]) {
            if let Some(game) = draft.set_up(&intent, options, settings, &dealer, dice)? {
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
        dealer: &Dealer,
        dice: &mut Dice,
    ) -> Result<Option<place_match::Deal>, Refusal> {
        let mut chosen = self.chosen(options.size);
        match intent {
            Intent::Country(typed) => chosen.push(untaken(gazetteer().read(typed)?, &chosen)?),
            Intent::Remove(place) => chosen.retain(|chosen| chosen != place),
            _ => {}
        }
        if chosen.len() == options.size.places() || *intent == Intent::AnyCountry {
            return Ok(Some(dealer.letters(chosen, options, dice)));
        }
        self.chosen = chosen;
        Ok(None)
    }
}

fn untaken(place: Place, chosen: &[Place]) -> Result<Place, Refusal> {
    let is_taken = |country| chosen.iter().any(|it| it.countries().contains(country));
    if place.countries().iter().all(is_taken) {
        return Err(Refusal::AlreadyChosen(place.countries()[0]));
    }
    Ok(place)
}

pub fn names(opponent: Opponent, settings: &Settings) -> [String; 2] {
    match opponent {
        Opponent::Friend => settings.players.clone(),
        Opponent::Nobody | Opponent::Computer => Default::default(),
    }
}
