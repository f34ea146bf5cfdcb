//! The end of a board, and of a game.

use super::labels::{is_computer, places_in_sentence, player};
use super::mystery;
use super::turn::turned;
use crate::play::MatchScene;
use crate::play::place_match::Stage;
use crate::rules::place_match::{Contest, Outcome, Player, Seats, Turn};
use crate::text::format::sentences;
use crate::text::verdict::verdict;
use crate::text::{Speech, counts, t};

pub fn ending(scene: &MatchScene, last: &Turn) -> Speech {
    let view = &scene.view;
    if let Some(question) = &scene.mysteries.question {
        return mystery::asking(&scene.mysteries, question, view.turns.len());
    }
    let (count, countries) = (view.turns.len(), places_in_sentence(view));
    match view.seats {
        Seats::Solo => {
            let solved = Speech::cheer(t!(place_match_solved, count = count), String::new());
            let story = match scene.mysteries.settled {
                Some(last) => mystery::ending(&scene.mysteries, last, solved),
                None if view.deck.is_some() => solved.then(turned(scene, last)),
                None => solved.then(it_was(scene)),
            };
            story.then(verdict(&scene.label))
        }
        Seats::Own(who) if view.deck.is_some() => {
            let solved = t!(
                deck_solved_by,
                count = count,
                name = player(&scene.label, who)
            );
            sentences([turned(scene, last), solved, what_follows(scene)]).into()
        }
        Seats::Own(who) => {
            let solved = t!(
                place_match_solved_by,
                countries = countries,
                count = count,
                name = player(&scene.label, who)
            );
            sentences([solved, what_follows(scene)]).into()
        }
        Seats::Shared { .. } => {
            let (outcome, took) = (
                outcome_sentence(scene),
                t!(place_match_it_took, count = count),
            );
            sentences([turned(scene, last), outcome, it_was(scene), took]).into()
        }
    }
}

/// Names a board's one country. Several are on their cards, to be browsed.
fn it_was(scene: &MatchScene) -> String {
    match scene.countries_met().len() {
        1 => t!(
            place_match_it_was,
            country = places_in_sentence(&scene.view)
        ),
        count => t!(place_match_browse, count = count),
    }
}

fn what_follows(scene: &MatchScene) -> String {
    let is_choosing = scene.stage() == Stage::ChoosingCountry;
    match scene.awaits_deal {
        Some(who) if is_computer(&scene.label, who) => t!(place_match_computer_is_next),
        Some(who) if !is_choosing => t!(deck_is_next, name = player(&scene.label, who)),
        Some(who) => t!(
            place_match_choose_a_country,
            name = player(&scene.label, who)
        ),
        None => outcome_sentence(scene),
    }
}

/// A player's score, in the unit that the contest counts.
fn score(scene: &MatchScene, who: Player) -> String {
    let score = scene.scores[who as usize];
    match scene.options.contest {
        Contest::OneBoard { .. } => counts::pairs(score),
        _ => counts::turns(score),
    }
}

fn outcome_sentence(scene: &MatchScene) -> String {
    match scene.outcome {
        None | Some(Outcome::Solved) => String::new(),
        Some(Outcome::Draw) => t!(place_match_outcome_draw, score = score(scene, Player::One)),
        Some(Outcome::Won(who)) => t!(
            place_match_outcome_won,
            name = player(&scene.label, who),
            score = score(scene, who),
            other_score = scene.scores[who.other() as usize]
        ),
    }
}
