//! Each game's worked example, which `docs/rules.md` goes through and the help shows and links to.

use super::{Kind, Now, Route, RuleSet, Scene, seating};
use crate::record::{Day, Game, GameId, set};
use crate::rules::{crossout, place_match};

const NUMBERS: &str = "bounds=140-260&cells=152,231,187,205,168,219,187,258,199";
const LETTERS: &str = "letters=PER&at=9,5,6,7,8,1";

pub fn crossout_address(rules: RuleSet) -> String {
    format!("#/crossout/set?{}", crossout_query(rules))
}

pub fn match_address() -> String {
    format!("#/match/set?{LETTERS}")
}

pub(super) fn is_at(route: &Route) -> bool {
    let crossout = [RuleSet::Classic, RuleSet::Arrows].map(crossout_address);
    let mut addresses = crossout.into_iter().chain([match_address()]);
    addresses.any(|address| Route::parse(&address).as_ref() == Ok(route))
}

fn crossout_query(rules: RuleSet) -> String {
    match rules {
        RuleSet::Classic => format!("clues=none&{NUMBERS}"),
        RuleSet::Arrows => format!("clues=arrows&{NUMBERS}"),
    }
}

/// The board just after a typical move, played by the real rules.
pub fn picture(kind: Kind) -> Option<Scene> {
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
        Game::Deck(_) => {}
    }
    let (day, millis) = (Day::FIRST, 0);
    let record = seating::unplayed(GameId::Other("example".into()), game, Now { day, millis });
    Some(Scene::of(&record, &Default::default()))
}
