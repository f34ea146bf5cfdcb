//! What a class link holds.

use super::games::Games;
use super::{Mode, Refusal, Route};
use crate::record::{Class, Game, Link, Settings};
use crate::rules::{Country, Dice};

/// A class link, as its maker may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassOffer {
    pub address: String,
    /// Whether the pupils' screens will name a country from the start.
    pub names_countries: bool,
}

/// A link that was made, and the one that fixed dice gave for it. Two of those are equal exactly
/// when every option that matters is.
pub struct Made {
    pub options: Link,
    pub link: Link,
}

/// Deals every board of a game, and settles the options that it is played with.
pub fn deal(
    games: &Games,
    mode: Mode,
    typed: &str,
    settings: &Settings,
    mut dice: Dice,
) -> Result<Link, Refusal> {
    let game = games.class_game(mode, typed, &[], settings, &mut dice)?;
    let mut class = Class {
        coach: settings.coach,
        pause: Settings::default().pause,
        names: Default::default(),
        seed: dice.word() as u32,
        later: Vec::new(),
    };
    if let Some(boards) = game.place_match().map(|game| game.options().boards()) {
        let shorten = |name: String| name.chars().take(Class::LONGEST_NAME).collect();
        class.pause = settings.pause;
        class.names = Games::names(&game, settings).map(shorten);
        let mut dealt = countries(&game);
        for _ in 1..boards {
            let next = games.class_game(mode, "", &dealt, settings, &mut dice)?;
            dealt.extend(countries(&next));
            class.later.push(next);
        }
    }
    Ok(Link {
        game,
        coach: false,
        to_beat: None,
        class: Some(class.into()),
    })
}

fn countries(game: &Game) -> Vec<Country> {
    match game {
        Game::Crossout(_) => Vec::new(),
        Game::Match(game) => {
            let topics = game.board().deal().topics().iter();
            topics
                .flat_map(|topic| topic.place.countries())
                .copied()
                .collect()
        }
        Game::Deck(game) => game.board().deal().countries().into(),
    }
}

pub fn offer(link: &Link) -> ClassOffer {
    let places = link
        .game
        .place_match()
        .map(|game| &game.board().view().places);
    ClassOffer {
        address: Route::of_link(link.clone()).address(),
        names_countries: places.is_some_and(|places| places.iter().any(Option::is_some)),
    }
}
