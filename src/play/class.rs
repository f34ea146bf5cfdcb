//! Making a class link.

use super::games::{Draft, Games};
use super::{Refusal, Route, Table, Visit};
use crate::record::{Class, Coach, Game, Link, Mode, Settings, Terms, checksum};
use crate::rules::{Country, Dice};

/// A class link, as its maker may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassOffer {
    pub address: String,
    /// Whether the pupils' screens will name a country from the start.
    pub names_countries: bool,
}

impl Table {
    /// The link for the set-up screen as it stands, with `typed` in its field. The same options
    /// give the same link again, since pupils may already have it.
    pub fn class_link(
        &mut self,
        visit: &mut Visit,
        mode: Mode,
        typed: &str,
    ) -> Result<ClassOffer, Refusal> {
        let seed = *visit
            .class_seed
            .get_or_insert_with(|| self.games.new_seed());
        let (given, settings) = ((&visit.spot.draft, typed), self.store.settings());
        let deal = |seed| deal(&self.games, mode, given, &settings, Dice::seeded(seed));
        // Fixed dice give a link that differs with every option that matters, and so will the boards.
        let options = checksum(deal(0)?.write().as_bytes());
        Ok(offer(&deal(seed ^ u64::from(options))?))
    }

    /// A link with the same options and other boards, which takes the place of the last.
    pub fn another_class_link(
        &mut self,
        visit: &mut Visit,
        mode: Mode,
        typed: &str,
    ) -> Result<ClassOffer, Refusal> {
        visit.class_seed = None;
        self.class_link(visit, mode, typed)
    }
}

/// Deals every board of a game, and settles its terms.
fn deal(
    games: &Games,
    mode: Mode,
    given: (&Draft, &str),
    settings: &Settings,
    mut dice: Dice,
) -> Result<Link, Refusal> {
    let game = games.class_game(mode, given, &[], settings, &mut dice)?;
    let mut pause = Settings::default().pause;
    let mut class = Class {
        names: Default::default(),
        seed: dice.word() as u32,
        later: Vec::new(),
    };
    if let Some(boards) = game.place_match().map(|game| game.options().boards()) {
        let shorten = |name: String| name.chars().take(Class::LONGEST_NAME).collect();
        pause = settings.pause;
        class.names = Games::names(&game, settings).map(shorten);
        let mut dealt = countries(&game);
        for _ in 1..boards {
            let nothing_given = (&Draft::default(), "");
            let next = games.class_game(mode, nothing_given, &dealt, settings, &mut dice)?;
            dealt.extend(countries(&next));
            class.later.push(next);
        }
    }
    let terms = Terms {
        coach: Coach::Fixed(settings.coach),
        pause: Some(pause),
        class: Some(class.into()),
        ..Terms::default()
    };
    Ok(Link { game, terms })
}

fn countries(game: &Game) -> Vec<Country> {
    match game {
        Game::Crossout(_) => Vec::new(),
        Game::Match(game) => game.board().deal().countries(),
    }
}

fn offer(link: &Link) -> ClassOffer {
    let places = link
        .game
        .place_match()
        .map(|game| &game.board().view().places);
    ClassOffer {
        address: Route::of_link(link.clone()).address(),
        names_countries: places.is_some_and(|places| places.iter().any(Option::is_some)),
    }
}
