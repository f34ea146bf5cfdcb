//! A simulated player, who does anything that the screen allows.

use facedown::play::{Event, Intent, Refusal, Scene, Store, Table};
use facedown::record::{Game, Record, Settings};
use facedown::rules::crossout::Bound;
use facedown::rules::place_match::{Contest, Deck, Size};
use facedown::rules::{Continent, Dice};

use crate::{Crossout, Disk, Match, P, Tab, X};

pub const ADDRESSES: [&str; 11] = [
    "#/crossout/daily",
    "#/crossout/daily/2026-03-28?beat=85",
    "#/crossout/arrows",
    "#/crossout/classic",
    "#/match/daily",
    "#/match/solo",
    "#/match/two",
    "#/match/computer",
    "#/match/set?letters=BUR&at=9,5,6,7,8,1&mystery=BF&coach=on",
    X,
    P,
];

pub fn new_tab(disk: &Disk, dice: &mut Dice) -> Tab {
    let store = Store::new(Box::new(disk.clone()));
    Tab {
        table: Table::new(store, Dice::seeded(dice.word())),
        ..Tab::new(disk)
    }
}

pub fn choose_options(tab: &mut Tab, seed: u64) {
    tab.change_settings(|settings| {
        if seed.is_multiple_of(2) {
            settings.contest = Contest::Rounds(2);
        }
        if seed.is_multiple_of(7) {
            settings.match_size = Size::ALL[1];
        }
        settings.deck = seed.is_multiple_of(3).then_some(Deck::Names);
        settings.continent = seed.is_multiple_of(5).then_some(Continent::Asia);
    });
}

/// A move was refused, because the screen was out of date.
pub struct Stale;

/// Does something on the screen that a tab shows, and gives the game that this leaves.
pub fn play(tab: &mut Tab, dice: &mut Dice) -> Result<Option<Game>, Stale> {
    let Some(seen) = tab.scene() else {
        return Ok(None);
    };
    let intent = choose(&seen, dice);
    let events = match tab.act(intent.clone()) {
        Err(Refusal::MovedOn) => return Err(Stale),
        answer => answer.unwrap_or_default(),
    };
    if let Some(Event::AskedToReplace(asked)) = events.last() {
        tab.send(Intent::Replace(asked.clone().into()));
    }
    let is_move = matches!(events.last(), Some(Event::Crossout(_) | Event::Match(_)));
    let Some(label) = seen.label().filter(|_| is_move) else {
        return Ok(None);
    };
    let record = tab
        .table
        .store
        .game(&label.id)
        .expect("a move was not kept");
    let before = Record {
        game: record.game.rewound(record.game.steps() - 1),
        ..record.clone()
    };
    let before = Scene::of(&before, &Settings::default());
    match (&intent, &seen, &before) {
        (Intent::Match(Match::Pick(_) | Match::Wake), Scene::Match(seen), Scene::Match(before)) => {
            assert_eq!(seen.view, before.view, "a move changed hands");
        }
        (Intent::Crossout(Crossout::Guess(_)), Scene::Crossout(was), Scene::Crossout(is)) => {
            assert_eq!(
                (seen.board_id(), was.view.bound),
                (before.board_id(), is.view.bound)
            );
        }
        _ => {}
    }
    Ok(Some(record.game))
}

/// Something that a player might do on the screen that they see.
pub fn choose(seen: &Scene, dice: &mut Dice) -> Intent {
    match seen {
        Scene::SetUp(set_up) if set_up.can_return && dice.below(4) == 0 => Intent::BackToGame,
        Scene::SetUp(_) if dice.below(4) == 0 => Match::Country("Peru".into()).into(),
        Scene::SetUp(_) if dice.below(2) == 0 => Crossout::Start("Ada".into()).into(),
        Scene::SetUp(_) => Match::AnyCountry.into(),
        _ if seen.label().is_some_and(|label| label.is_over) => Intent::Again,
        _ if dice.below(30) == 0 => Intent::SetUp,
        _ if dice.below(60) == 0 => Intent::Coach(dice.below(2) == 0),
        Scene::Crossout(scene) if scene.view.outcome.is_some() => Crossout::NextBoard.into(),
        Scene::Crossout(_) => match dice.below(12) {
            0 => Crossout::Reset.into(),
            1 => Crossout::Show(Bound::Lower).into(),
            _ => Crossout::Guess((150 + dice.below(100)).to_string()).into(),
        },
        Scene::Match(scene) if scene.awaits_deal.is_some() => Match::AnyCountry.into(),
        Scene::Match(scene) if scene.awaits_name => {
            [Match::Clue, Match::Tell][dice.below(2)].clone().into()
        }
        Scene::Match(scene) if scene.wake_after.is_some() => Match::Wake.into(),
        Scene::Match(_) => Match::Pick(dice.below(9)).into(),
    }
}
