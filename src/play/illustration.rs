//! The moves that the help shows as pictures, played on the worked examples by the real rules.

use super::example::{LETTERS, crossout_query};
use super::{Kind, Now, RuleSet, Scene, seating};
use crate::record::{Day, Game, GameId, set};
use crate::rules::{crossout, place_match};

/// The board just after a typical move.
pub fn illustration(kind: Kind) -> Option<Scene> {
    let link = match kind {
        Kind::Crossout => set::crossout(&crossout_query(RuleSet::Arrows)),
        Kind::Match => set::place_match(LETTERS),
    };
    let mut game = link.ok()?.game;
    match &mut game {
        Game::Crossout(game) => {
            for number in [200, 168] {
                game.play(crossout::Action::Move(crossout::Move::Guess(number)))
                    .ok()?;
            }
        }
        Game::Match(game) => {
            for at in [6, 8, 0, 1] {
                game.play(place_match::Action::Move(place_match::Move::Pick(at)))
                    .ok()?;
            }
        }
    }
    let (day, millis) = (Day::FIRST, 0);
    let record = seating::unplayed(GameId::Other("example".into()), game, Now { day, millis });
    Some(Scene::of(&record, &Default::default()))
}
