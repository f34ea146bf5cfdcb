//! A board's mysteries at the table: what a step does, and what may be seen of them.

use super::clue::Clue;
use super::{Event, Refusal};
use crate::play::gazetteer;
use crate::rules::place_match::Game;
use crate::rules::place_match::mystery::{self, Finding, Step};
use crate::rules::{CountryName, Gazetteer, Letter, Place, showing_order};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mysteries {
    pub question: Option<Question>,
    /// Those that have been named or told.
    pub findings: Vec<Finding>,
    /// The last step, if it was a wrong answer.
    pub wrong: Option<Wrong>,
    /// The mystery that the last step settled.
    pub settled: Option<Finding>,
    /// Whether any step has been taken. A clue may be open before that.
    pub is_begun: bool,
}

/// The country that is asked for now. It holds no more of it than the open clues.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    /// Its number among the board's mysteries, from 1.
    pub number: usize,
    pub total: usize,
    /// In the order in which they are shown.
    pub letters: Vec<Letter>,
    pub source: Source,
    pub clues: Vec<Clue>,
}

/// The language of the name that gave the letters, which a save or a link may have brought along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Own,
    English,
    Other,
}

impl Source {
    pub fn of(place: &Place) -> Self {
        let gives_letters = |names: Gazetteer| {
            let mut countries = place.countries().iter();
            countries.any(|country| names.fits(*country, place.letters()))
        };
        if gives_letters(gazetteer()) {
            Self::Own
        } else if gives_letters(Gazetteer::ENGLISH) {
            Self::English
        } else {
            Self::Other
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wrong {
    /// Each under the name that fits the letters, if one does.
    pub names: Vec<CountryName>,
    pub fits: bool,
    pub source: Source,
}

impl Mysteries {
    pub(super) fn of(game: &Game) -> Self {
        let findings = game.findings();
        let latest = game.latest_topic();
        Self {
            question: question(game, findings.len()),
            findings,
            wrong: latest.and_then(|topic| wrong(game, topic)),
            settled: latest.and_then(|topic| game.finding(topic)),
            is_begun: latest.is_some(),
        }
    }
}

/// Takes a step, and says what came of it.
pub(super) fn step(
    game: &mut Game,
    take: impl FnOnce(&mut Game) -> Result<(), mystery::Refusal>,
) -> Result<Vec<Event>, Refusal> {
    take(game).map_err(Refusal::Mystery)?;
    let settled = game.latest_topic().and_then(|topic| game.finding(topic));
    Ok(vec![match settled {
        Some(finding) if finding.is_named => Event::Named,
        Some(_) => Event::Told,
        None => Event::ClueOpened,
    }])
}

fn question(game: &Game, settled: usize) -> Option<Question> {
    let (riddle, topics) = (game.riddle()?, game.board().deal().topics());
    let country = *topics[riddle.topic].place.countries().first()?;
    Some(Question {
        number: settled + 1,
        total: topics.iter().filter(|topic| topic.mystery).count(),
        letters: showing_order(&riddle.letters),
        source: Source::of(&topics[riddle.topic].place),
        clues: Clue::first(riddle.open, country, riddle.letters),
    })
}

fn wrong(game: &Game, topic: usize) -> Option<Wrong> {
    let (countries, fits) = match game.steps_after(game.actions().len()).last()? {
        Step::Fits(countries) => (countries, true),
        Step::Misses(countries) => (countries, false),
        Step::Clue | Step::Tell => return None,
    };
    let wanted = &game.board().deal().topics()[topic].place;
    let mut names = gazetteer().names(&Place::new(wanted.letters(), countries.clone()));
    if !fits {
        // An English name may give the letters, and would then contradict the verdict.
        names
            .iter_mut()
            .for_each(|name| *name = gazetteer().usual_name(name.country()));
    }
    Some(Wrong {
        names,
        fits,
        source: Source::of(wanted),
    })
}
