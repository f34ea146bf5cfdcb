//! How a game of Crossout stands.

use super::{labels, ranges};
use crate::play::crossout::aim;
use crate::play::{CrossoutScene, RuleSet};
use crate::rules::crossout::{Bound, Guess, Move, Outcome, Stakes, View};
use crate::text::format::sentences;
use crate::text::{self, Speech, t};

pub fn status(scene: &CrossoutScene) -> Speech {
    let view = &scene.view;
    let has_ranges = scene.rules.shows_ranges() && view.outcome.is_none();
    let changed = match (scene.last, view.guesses.last()) {
        (Some(Move::Guess(_)), Some(guess)) if has_ranges => ranges::changed(view, guess),
        _ => String::new(),
    };
    let prompt = scene.prompt.map(labels::prompt).unwrap_or_default();
    let is_last_cell = has_ranges && aim::last_cell(view).is_some();
    let is_hit = view.guesses.last().is_some_and(Guess::is_hit);
    let offer = match (has_ranges, scene.last) {
        _ if !scene.can_aim() => String::new(),
        (true, None) => t!(crossout_keys_offer),
        _ if is_last_cell && is_hit => t!(crossout_halving_offer),
        _ => String::new(),
    };
    Speech {
        unseen: sentences([changed, prompt, offer]),
        ..last_move(scene)
    }
}

fn last_move(scene: &CrossoutScene) -> Speech {
    let view = &scene.view;
    if scene.stopped || view.outcome == Some(Outcome::Left) {
        return sentences([goodbye(scene), verdict(scene)]).into();
    }
    match (scene.last, view.guesses.last(), view.bound) {
        (Some(Move::Guess(_)), Some(guess), _) => guessed(view, guess).then(ending(scene)),
        (Some(Move::Show(_)), _, Some((which, bound))) => shown(which, bound, view.stakes()).into(),
        (Some(Move::Reset), ..) => {
            Speech::from(t!(crossout_was_reset, count = view.points)).then(ending(scene))
        }
        _ => opening(scene),
    }
}

fn opening(scene: &CrossoutScene) -> Speech {
    let count = scene.view.points;
    match (scene.before, scene.rules) {
        (Some(Outcome::Reset), _) => {
            // A reset deals at once, so this is where a challenge that was given up gets its verdict.
            let verdict = (scene.number == 2).then(|| text::verdict(&scene.label));
            sentences(
                [t!(crossout_new_board, count = count)]
                    .into_iter()
                    .chain(verdict),
            )
            .into()
        }
        (Some(_), _) => t!(crossout_next_board, count = count, number = scene.number).into(),
        (None, RuleSet::Classic) => Speech::cheer(
            match &scene.name {
                Some(name) => t!(crossout_greeting_named, name = name.as_str()),
                None => t!(crossout_greeting),
            },
            t!(crossout_you_have, count = count),
        ),
        (None, RuleSet::Arrows) => t!(crossout_first_guess).into(),
    }
}

fn goodbye(scene: &CrossoutScene) -> String {
    let count = scene.view.points;
    match &scene.name {
        Some(name) => t!(crossout_goodbye_named, count = count, name = name.as_str()),
        None => t!(crossout_goodbye, count = count),
    }
}

fn shown(which: Bound, bound: u16, Stakes { hit, miss }: Stakes) -> String {
    match which {
        Bound::Lower => t!(crossout_lower_is, bound = bound, hit = hit, miss = miss),
        Bound::Upper => t!(crossout_upper_is, bound = bound, hit = hit, miss = miss),
    }
}

fn guessed(view: &View, guess: &Guess) -> Speech {
    if !guess.is_hit() {
        return missed(view, guess);
    }
    let (number, count) = (guess.number, guess.points);
    let rest = if view.all_cleared() {
        t!(crossout_clears_board, number = number, count = count)
    } else {
        let [rows, columns] = labels::lines(view.size, &guess.hits);
        t!(
            crossout_clears_lines,
            number = number,
            rows = rows,
            columns = columns,
            count = count
        )
    };
    Speech::cheer(t!(crossout_hit), rest)
}

fn missed(view: &View, guess: &Guess) -> Speech {
    let (number, cost, count) = (guess.number, -guess.change, guess.points);
    if !RuleSet::of(view.clues).shows_ranges() || view.outcome.is_some() {
        return t!(crossout_miss, number = number, cost = cost, count = count).into();
    }
    // Under Arrows every miss narrows a range.
    Speech::cheer(
        t!(crossout_closer),
        t!(
            crossout_narrowed,
            number = number,
            cost = cost,
            count = count
        ),
    )
}

fn ending(scene: &CrossoutScene) -> String {
    match scene.view.outcome {
        Some(Outcome::Lost) => sentences([t!(crossout_game_over), verdict(scene)]),
        Some(Outcome::Won) if scene.rules.is_run() && scene.label.lesson.is_none() => {
            sentences([verdict(scene), t!(crossout_play_another)])
        }
        _ => verdict(scene),
    }
}

/// Only a run's first board is the friend's.
fn verdict(scene: &CrossoutScene) -> String {
    match scene.number {
        1 => text::verdict(&scene.label),
        _ => String::new(),
    }
}
