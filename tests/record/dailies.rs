//! The run of daily boards.

use std::collections::BTreeSet;
use std::iter;

use facedown::play::{Kind, daily};
use facedown::record::{Day, Game};

#[test]
fn any_193_dailies_in_a_row_have_193_countries() {
    let days = iter::successors(Some(Day::FIRST), |day| Some(day.next()));
    let countries: Vec<_> = days.take(3 * 193).map(country_of).collect();
    for run in countries.windows(193) {
        assert_eq!(BTreeSet::from_iter(run).len(), 193);
    }
}

fn country_of(day: Day) -> &'static str {
    let Some(Game::Match(game)) = daily::game(Kind::Match, day) else {
        panic!("{day} has no Place Match");
    };
    match game.board().deal().topics()[0].place.countries() {
        [country] => country.name(),
        others => panic!("{day} has {others:?}"),
    }
}
