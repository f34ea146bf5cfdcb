use facedown::play::result::Run;
use facedown::play::stats::{Stats, Tally, Totals};
use facedown::play::{Intent, Mode, Replay};

use crate::{Crossout, Disk, Match, P, Tab, X};

pub fn count(tab: &mut Tab) -> Stats {
    let mut tally = Tally::new(&tab.table.store);
    std::iter::repeat_with(|| tally.step(&tab.table.store))
        .flatten()
        .next()
        .unwrap()
}

#[test]
fn set_boards_are_listed_and_count_for_nothing() {
    let mut tab = Tab::on(&Disk::default(), X);
    let before = count(&mut tab);
    tab.clear_board();
    tab.open(P).unwrap();
    tab.solve_board();
    let after = count(&mut tab);
    assert_eq!(after.games.len(), 2);
    assert_eq!(
        Stats {
            games: Vec::new(),
            ..after
        },
        before
    );
}

#[test]
fn a_classic_run_counts_its_played_boards() {
    let mut tab = Tab::on(&Disk::default(), "#/crossout/classic");
    tab.send(Crossout::Start("ada".into()));
    tab.send(Crossout::Reset);
    tab.clear_board();
    let points = tab.crossout().view.points;
    tab.send(Crossout::NextBoard);
    tab.guess(100);
    tab.send(Crossout::Exit);
    let stats = count(&mut tab);
    assert_eq!(
        stats.totals[Mode::Classic as usize],
        Totals {
            played: 2,
            won: 1,
            coached: 0
        }
    );
    assert_eq!(stats.best_run, Some(Run { boards: 1, points }));
}

#[test]
fn a_game_stays_coached_after_the_coach_is_turned_off() {
    let mut tab = Tab::on(&Disk::default(), "#/crossout/arrows");
    tab.guess(199);
    tab.send(Intent::Coach(true));
    tab.send(Intent::Coach(false));
    tab.clear_board();
    assert_eq!(
        count(&mut tab).totals[Mode::Arrows as usize],
        Totals {
            played: 1,
            won: 1,
            coached: 1
        }
    );
}

#[test]
fn a_mystery_is_met_only_once_it_is_named_and_games_are_listed_newest_first() {
    let mut tab = Tab::on(&Disk::default(), "#/crossout/arrows");
    tab.guess(200);
    let older = tab.crossout().label.id;
    tab.open("#/match/solo").unwrap();
    tab.send(Match::AnyCountry);
    tab.solve_board();
    assert_eq!(count(&mut tab).countries, []);
    tab.send(Match::Tell);
    let stats = count(&mut tab);
    assert_eq!(
        stats.countries,
        tab.cards().view.places[0].as_ref().unwrap().countries()
    );
    assert_eq!(stats.turns.counts, [1, 0, 0, 0, 0, 0, 0]);
    assert_eq!(stats.games, [tab.cards().label.id, older]);
}

#[test]
fn only_finished_boards_can_be_stepped_through() {
    let mut tab = Tab::on(&Disk::default(), X);
    tab.guess(160);
    tab.send(Crossout::Reset);
    tab.guess(161);
    let id = tab.crossout().label.id;
    let replay = Replay::open(&tab.table.store, &id).unwrap();
    assert_eq!((replay.boards(), replay.moves(0)), (1, 2));
    let said = |moves| facedown::text::status(&replay.scene_at(0, moves)).to_string();
    assert_eq!(said(1), "Miss: 160 costs 5, leaving 95 points.");
    assert_eq!(said(9), "The reset costs 1, leaving 94 points.");
}

#[test]
fn a_run_is_judged_by_its_last_board_with_a_guess() {
    let mut tab = Tab::on(&Disk::default(), crate::X);
    tab.clear_board();
    tab.send(Crossout::NextBoard);
    tab.send(Crossout::Exit);
    let id = tab.crossout().label.id;
    let result = Replay::open(&tab.table.store, &id)
        .unwrap()
        .result()
        .unwrap();
    assert_eq!(result.last_played().finds().len(), 6);
}
