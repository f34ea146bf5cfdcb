//! Shared results and challenges. Neither names a hidden number, a letter or a country.

use super::format::{number, phrases, sentences};
use super::messages::t;
use super::{common, findings, place_match, result as words};
use crate::play::appraisal::Appraisal;
use crate::play::result::{Challenge, Finished, GameResult};
use crate::play::{Kind, Label, pasted};
use crate::record::Origin;
use crate::rules::place_match::Player;

/// More misses than this are counted, and not drawn, so that no line wraps on a phone.
const MOST_DRAWN: usize = 9;
const MISS: &str = "⬜";

/// The board, the score and how good it is, the streak, a picture and the link.
pub fn result(result: &GameResult, appraisal: &Appraisal, url: &str) -> String {
    let label = &result.label;
    let against = words::against(result, appraisal).map(|against| against.words);
    let streak = appraisal.streak.filter(|days| *days > 0);
    let mut lines = vec![
        phrases(
            [t!(common_name), board(label)]
                .into_iter()
                .chain(words::marks(label)),
        ),
        phrases([words::own_summary(result)].into_iter().chain(against)),
    ];
    lines.extend(streak.map(|count| t!(share_streak, count = count)));
    lines.extend(picture(result.best_board()));
    lines.extend(result.findings.iter().map(findings::picture));
    lines.push(url.into());
    lines.join("\n")
}

/// It names the score that the link carries, and without one asks nobody to do better.
pub fn challenge(label: &Label, challenge: &Challenge, url: &str) -> String {
    let board = board(label);
    let Some(count) = challenge.link.terms.to_beat else {
        return format!("{}\n{url}", t!(share_invitation, board = board));
    };
    let score = match label.mode.kind() {
        Kind::Crossout => t!(share_my_points, board = board, count = count),
        Kind::Match if label.mode.counts_wins() => t!(share_my_turns, board = board, count = count),
        Kind::Match => t!(
            share_their_turns,
            name = place_match::player(label, challenge.player),
            board = board,
            count = count
        ),
    };
    let help = label.coached.then(|| t!(share_coach_helped));
    let text = sentences([score, help.unwrap_or_default(), t!(share_dare)]);
    format!("{text}\n{url}")
}

/// The end of a shared text: the link to `hash`, or else its code and how to open that.
pub fn way_to(link: Option<String>, hash: &str) -> String {
    link.unwrap_or_else(|| format!("{}\n{}", t!(share_code), pasted::code_for(hash)))
}

/// "Crossout #359", or "Crossout Classic".
fn board(label: &Label) -> String {
    match label.origin {
        Origin::Daily(day) => t!(
            share_daily,
            game = common::game(label.mode.kind()),
            number = day.number() + 1
        ),
        Origin::Free | Origin::Link => place_match::mode_and_deck(label),
    }
}

/// A line for each hit or pair, after the misses that led to it. Any misses after the last make one more.
fn picture(board: &Finished) -> Vec<String> {
    let line = |tries: &[Option<Player>]| {
        let found = match tries.last() {
            Some(Some(Player::Two)) => "🔶",
            Some(Some(Player::One)) => "🟢",
            _ => "",
        };
        match tries.iter().filter(|found| found.is_none()).count() {
            misses @ ..=MOST_DRAWN => MISS.repeat(misses) + found,
            misses => format!("{MISS}×{}{found}", number(misses)),
        }
    };
    board
        .finds()
        .split_inclusive(Option::is_some)
        .map(line)
        .collect()
}
