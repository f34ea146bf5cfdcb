//! Countries, their places in the world, and the atlas.

use super::article::with_article;
use super::t;
use crate::play::gazetteer;
use crate::play::world::{Chapter, Progress};
use crate::rules::{Continent, Country, CountryName, Region};

pub fn name(country: Country) -> String {
    gazetteer().name(country).to_owned()
}

/// The name for the middle of a sentence, where it is no mere label: "the Netherlands".
pub fn in_sentence(country: Country) -> String {
    with_article(gazetteer().name(country))
}

pub fn capital(country: Country) -> Option<String> {
    gazetteer().capital(country).map(str::to_owned)
}

pub fn region(region: Region) -> String {
    gazetteer().region(region).to_owned()
}

pub fn continent(continent: Continent) -> String {
    region(continent.region())
}

/// A country under a name that need not be its usual one.
pub fn called(name: CountryName) -> String {
    name.as_str().to_owned()
}

/// What stands under a country's name: its region, its capital, and whether its flag is contested.
pub fn facts(country: Country) -> Vec<String> {
    let capital = capital(country).map(|capital| t!(world_capital, capital = capital));
    let flag = (country.has_contested_flag()).then(|| t!(world_contested_flag));
    let facts = [country.region().map(region), capital, flag];
    facts.into_iter().flatten().collect()
}

pub fn chapter(chapter: &Chapter) -> String {
    match chapter.continent {
        Some(known) => continent(known),
        None => t!(world_antarctica),
    }
}

/// A continent's progress, in few words.
pub fn progress(progress: Progress) -> String {
    let Progress {
        members_met: met,
        members: all,
        others_met: count,
    } = progress;
    match (all, count) {
        (0, _) => String::new(),
        (_, 0) => t!(count_of, number = met, total = all),
        _ => t!(
            atlas_progress_and_others,
            met = met,
            all = all,
            count = count
        ),
    }
}

/// The whole atlas's progress.
pub fn summary(progress: Progress) -> String {
    let Progress {
        members_met: met,
        members: all,
        others_met: count,
    } = progress;
    match count {
        0 => t!(atlas_summary, met = met, all = all),
        _ => t!(
            atlas_summary_and_others,
            met = met,
            all = all,
            count = count
        ),
    }
}
