//! Dealing a board, and choosing the countries that the player has not.

use crate::play::{Opponent, gazetteer};
use crate::record::Settings;
use crate::rules::place_match::{Deal, Deck, Options, Size, Topic};
use crate::rules::{Continent, Country, Dice, Place};

/// How the game chooses countries. By default, any in the world is as likely as another.
#[derive(Clone, Debug, Default)]
pub struct Dealer {
    /// For letters. A game with a deck keeps its own.
    pub continent: Option<Continent>,
    /// These are dealt only when no others are left.
    pub met: Vec<Country>,
}

impl Dealer {
    /// Deals the chosen places, and as many of the game's own choosing as the board still wants.
    pub(in crate::play) fn letters(
        &self,
        chosen: Vec<Place>,
        options: Options,
        dice: &mut Dice,
    ) -> Deal {
        let mut topics: Vec<_> = chosen
            .into_iter()
            .map(|place| Topic {
                place,
                mystery: false,
            })
            .collect();
        let mystery = Opponent::of(options).keeps_mysteries();
        while topics.len() < options.size.places() {
            let place = self.another_place(&topics, dice);
            topics.push(Topic { place, mystery });
        }
        Deal::fresh(topics, dice).expect("there are as many places as the size has")
    }

    pub(super) fn deck(
        &self,
        deck: Deck,
        size: Size,
        continent: Option<Continent>,
        dice: &mut Dice,
    ) -> Deal {
        // A link may ask for more countries than its continent has.
        let continent = continent.filter(|_| deck.can_fill(size, continent));
        let is_new = |country| !self.met.contains(&country);
        deck.deal_around(&[], size, continent, is_new, dice)
            .expect("the world fills any board")
    }

    fn another_place(&self, topics: &[Topic], dice: &mut Dice) -> Place {
        let is_taken = |country: &Country| {
            let mut places = topics.iter().map(|topic| &topic.place);
            places.any(|place| {
                place.countries().contains(country)
                    || place.letters() == gazetteer().place(*country).letters()
            })
        };
        let (met, new): (Vec<_>, Vec<_>) = Country::members(self.continent)
            .filter(|one| !is_taken(one))
            .partition(|one| self.met.contains(one));
        let pool = if new.is_empty() { met } else { new };
        gazetteer().place(pool[dice.below(pool.len())])
    }
}

/// The sizes that these cards can fill, smallest first.
pub fn sizes(deck: Option<Deck>, continent: Option<Continent>) -> Vec<Size> {
    let can_fill = |size: &Size| deck.is_none_or(|deck| deck.can_fill(*size, continent));
    Size::ALL.into_iter().filter(can_fill).collect()
}

/// Those of the chosen cards on which the longest name can be read.
pub fn offered_sizes(settings: &Settings, is_phone: bool) -> Vec<Size> {
    let mut sizes = sizes(settings.deck, settings.continent);
    if let Some(deck) = settings.deck.filter(|_| is_phone) {
        sizes.retain(|size| !deck.is_too_fine_for_phones(*size));
    }
    sizes
}

/// The chosen size, or else the next below it that is offered. The choice itself is kept.
pub fn dealt_size(settings: &Settings, is_phone: bool) -> Size {
    let mut sizes = offered_sizes(settings, is_phone).into_iter();
    let size = sizes.rfind(|size| size.side() <= settings.match_size.side());
    size.unwrap_or(Size::SMALL)
}
