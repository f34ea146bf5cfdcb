//! The moves that the help shows as pictures, played by the real rules.

use super::{Kind, Now, Scene, seating};
use crate::record::{Day, Game, GameId, set};
use crate::rules::{crossout, place_match};

/// A board just after a typical move.
pub fn example(kind: Kind) -> Option<Scene> {
    let link = match kind {
        Kind::Crossout => {
            set::crossout("clues=arrows&bounds=140-260&cells=152,231,187,205,212,219,176,258,224")
        }
        Kind::Match => set::place_match("letters=MAU&at=9,5,6,7,8,1"),
    };
    let mut game = link.ok()?.game;
    match &mut game {
        Game::Crossout(game) => {
            for number in [200, 212] {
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
        Game::Deck(_) => {}
    }
    let (day, millis) = (Day::FIRST, 0);
    let record = seating::unplayed(GameId::Other("example".into()), game, Now { day, millis });
    Some(Scene::of(&record, &Default::default()))
}
