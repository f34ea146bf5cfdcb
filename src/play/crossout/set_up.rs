//! What is settled before a game of Crossout.

use super::{Intent, Refusal};
use crate::play::RuleSet;
use crate::record::Settings;
use crate::rules::crossout::{Deal, Game};
use crate::rules::{Dice, Name};

pub fn deal(rules: RuleSet, settings: &Settings, dice: &mut Dice) -> Game {
    Game::new(Deal::random(rules.size(settings), dice), rules.clues())
}

/// A new game, unless a run must first ask for its player's name.
pub fn deal_unasked(rules: RuleSet, settings: &Settings, dice: &mut Dice) -> Option<Game> {
    (!rules.is_run() || settings.name.is_some()).then(|| deal(rules, settings, dice))
}

/// Takes the answer to the set-up screen's question, and deals.
pub fn set_up(
    rules: RuleSet,
    intent: &Intent,
    settings: &mut Settings,
    dice: &mut Dice,
) -> Result<Option<Game>, Refusal> {
    let Intent::Start(typed) = intent else {
        return Ok(None);
    };
    if rules.is_run() {
        settings.name = Some(Name::parse(typed).map_err(Refusal::Name)?);
    }
    Ok(Some(deal(rules, settings, dice)))
}

/// A run keeps the name under which it began.
pub fn names(rules: RuleSet, settings: &Settings) -> [String; 2] {
    let name = settings.name.as_ref().filter(|_| rules.is_run());
    [name.map_or("", Name::as_str).into(), String::new()]
}
