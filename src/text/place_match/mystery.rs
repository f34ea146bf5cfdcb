//! A mystery's question, its clues, and how it went.

use crate::play::place_match::{Clue, Mysteries, Question, Source, Token, Wrong};
use crate::rules::place_match::mystery::{CLUES, Finding, Refusal};
use crate::rules::{CountryName, TypingError};
use crate::text::findings::outcome;
use crate::text::format::{list, sentences};
use crate::text::{ListStyle, Speech, t, world};

/// What is said while a country is asked for.
pub fn asking(mysteries: &Mysteries, question: &Question, turns: usize) -> Speech {
    let newest = question.clues.last();
    let speech = match (mysteries.settled, mysteries.is_begun) {
        (Some(finding), _) => settled(mysteries, finding).then(t!(mystery_next)),
        (None, true) => opened(mysteries.wrong.as_ref(), question.clues.len()).into(),
        (None, false) => Speech::cheer(t!(place_match_solved, count = turns), t!(mystery_aim)),
    };
    Speech {
        unseen: sentences([newest.map(clue).unwrap_or_default(), ask(question)]),
        ..speech
    }
}

/// What is said once the last mystery is out. An answer is replied to before the board is cheered.
pub fn ending(mysteries: &Mysteries, last: Finding, solved: Speech) -> Speech {
    let reply = settled(mysteries, last);
    let story = if last.is_named || mysteries.wrong.is_some() {
        reply.then(solved.to_string())
    } else {
        solved.then(reply.to_string())
    };
    Speech {
        unseen: outcome(&mysteries.findings)
            .map(|outcome| t!(mystery_outcome, outcome = outcome))
            .unwrap_or_default(),
        ..story
    }
}

fn settled(mysteries: &Mysteries, finding: Finding) -> Speech {
    let country = world::in_sentence(finding.country);
    if finding.is_named {
        return Speech::cheer(t!(mystery_right, country = country), String::new());
    }
    let wrong = mysteries.wrong.as_ref().map(wrong).unwrap_or_default();
    // Another country's card may be showing by now.
    let told = if mysteries.question.is_none() && mysteries.findings.len() > 1 {
        t!(mystery_told_last, country = country)
    } else {
        t!(place_match_it_was, country = country)
    };
    sentences([wrong, told]).into()
}

fn opened(answer: Option<&Wrong>, open: usize) -> String {
    let cause = match answer {
        Some(answer) if answer.fits => sentences([wrong(answer), t!(mystery_clue_free)]),
        Some(answer) => sentences([wrong(answer), t!(mystery_clue_charged)]),
        None => t!(mystery_clue_asked, number = open, total = CLUES),
    };
    let warning = (open == CLUES).then(|| t!(mystery_last_answer));
    sentences([cause, warning.unwrap_or_default()])
}

fn wrong(answer: &Wrong) -> String {
    let country = either(&answer.names);
    if answer.fits {
        t!(mystery_fits, country = country)
    } else if answer.source == Source::Other {
        // It may fit in that language, whose names are not here.
        t!(mystery_is_not, country = country)
    } else {
        t!(mystery_misses, country = country)
    }
}

fn either(names: &[CountryName]) -> String {
    list(names.iter().map(|name| name.as_str().into()), ListStyle::Or)
}

fn ask(question: &Question) -> String {
    let letters = question.letters.iter().map(|one| one.as_char().into());
    let ask = t!(mystery_ask, letters = list(letters, ListStyle::And));
    let ask = sentences([ask, source(question)]);
    match question.total {
        1 => ask,
        total => sentences([
            t!(mystery_ask_number, number = question.number, total = total),
            ask,
        ]),
    }
}

/// What is written under the letters.
pub fn caption(question: &Question) -> String {
    sentences([t!(mystery_caption), source(question)])
}

fn source(question: &Question) -> String {
    match question.source {
        Source::Own => String::new(),
        Source::English => t!(mystery_in_english),
        Source::Other => sentences([t!(place_match_other_language), t!(mystery_answer_in_yours)]),
    }
}

/// A clue in words. Those of a picture are for whoever cannot see it.
pub fn clue(clue: &Clue) -> String {
    match *clue {
        Clue::Continent(Some(continent)) => {
            t!(mystery_continent, continent = world::continent(continent))
        }
        Clue::Continent(None) => t!(mystery_no_continent),
        Clue::Pin {
            region, neighbour, ..
        } => {
            let region = region.map(|region| t!(mystery_region, region = world::region(region)));
            let neighbour = t!(mystery_neighbour, country = world::in_sentence(neighbour));
            sentences([region.unwrap_or_default(), neighbour])
        }
        Clue::Flag(_, Token::Capital(capital)) => t!(mystery_capital, capital = capital),
        Clue::Flag(_, Token::Spelling { letters, last }) => {
            t!(mystery_spelling, count = letters, letter = last)
        }
    }
}

/// What the clue with this index will be.
pub fn closed_clue(index: usize) -> String {
    match index {
        0 => t!(mystery_closed_continent),
        1 => t!(mystery_closed_pin),
        _ => t!(mystery_flag),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotAsked => t!(place_match_refused_not_now),
        Refusal::Repeat => t!(mystery_repeat),
        Refusal::NoMoreClues => t!(mystery_no_more_clues),
    }
}

pub fn not_a_name(error: &TypingError) -> String {
    match error {
        TypingError::Unknown(near) if near.is_empty() => t!(mystery_unknown),
        _ => super::country_error(error),
    }
}
