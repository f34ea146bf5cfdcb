//! The countries that the player has met, by continent.
//!
//! Progress counts members of the United Nations, as the game deals no others.

use crate::play::gazetteer;
use crate::rules::{Continent, Country};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Atlas {
    pub chapters: Vec<Chapter>,
}

/// One continent. Its lists are in alphabetical order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// `None` for Antarctica, which has a chapter only once it is met.
    pub continent: Option<Continent>,
    /// Members and other places alike.
    pub met: Vec<Country>,
    /// The members that are still to meet.
    pub to_meet: Vec<Country>,
}

/// How far the player has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub members_met: usize,
    pub members: usize,
    pub others_met: usize,
}

impl Atlas {
    pub fn of(met: &[Country]) -> Self {
        let chapter = |continent| {
            let here = gazetteer()
                .countries()
                .filter(|country| country.continent() == continent);
            let (met, mut to_meet): (Vec<_>, Vec<_>) =
                here.partition(|country| met.contains(country));
            to_meet.retain(|country| country.is_un_member());
            Chapter {
                continent,
                met,
                to_meet,
            }
        };
        let chapters = Continent::all().map(Some).chain([None]).map(chapter);
        Self {
            chapters: chapters
                .filter(|one| one.continent.is_some() || !one.met.is_empty())
                .collect(),
        }
    }

    pub fn met(&self) -> Vec<Country> {
        self.chapters
            .iter()
            .flat_map(|chapter| chapter.met.clone())
            .collect()
    }

    pub fn progress(&self) -> Progress {
        Progress::of(
            &self.met(),
            self.chapters
                .iter()
                .map(|chapter| chapter.to_meet.len())
                .sum(),
        )
    }
}

impl Chapter {
    pub fn progress(&self) -> Progress {
        Progress::of(&self.met, self.to_meet.len())
    }
}

impl Progress {
    fn of(met: &[Country], to_meet: usize) -> Self {
        let members_met = met.iter().filter(|country| country.is_un_member()).count();
        Self {
            members_met,
            members: members_met + to_meet,
            others_met: met.len() - members_met,
        }
    }
}
