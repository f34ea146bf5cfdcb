//! The worked examples of docs/rules.md, and what is said along the way.

use facedown::play::{Replay, Route, RuleSet, example};
use facedown::text;

use crate::{Crossout, Disk, P, Tab, X};

const RULES: &str = include_str!("../../docs/rules.md");

/// The address under a heading of the rules page, and the cells of the table after it.
fn example(heading: &str) -> (&'static str, Vec<Vec<&'static str>>) {
    let section = RULES
        .split(heading)
        .nth(1)
        .unwrap()
        .split("\n#")
        .next()
        .unwrap();
    let address = section
        .split('`')
        .find(|code| code.starts_with("#/"))
        .unwrap();
    let rows = section.lines().filter(|line| line.starts_with('|')).skip(2);
    (
        address,
        rows.map(|row| row.trim_matches('|').split('|').map(str::trim).collect())
            .collect(),
    )
}

#[test]
fn the_crossout_example_adds_up() {
    let (address, rows) = example("### A board of Crossout");
    assert_eq!(address, example::crossout_address(RuleSet::Classic));
    let mut tab = Tab::on(&Disk::default(), address);
    for row in rows {
        let said = match row[0].parse() {
            Ok(number) => tab.guess(number),
            Err(_) => tab.send(Crossout::Show(facedown::rules::crossout::Bound::Lower)),
        };
        assert_eq!([said, tab.crossout().view.points.to_string()], row[1..]);
    }
    assert!(tab.crossout().view.all_cleared());
}

#[test]
fn the_place_match_example_adds_up() {
    let (address, rows) = example("### A board of Place Match");
    assert_eq!(address, example::match_address());
    let mut tab = Tab::on(&Disk::default(), address);
    for row in rows {
        let picks: Vec<_> = row[0].split(", ").map(|at| at.parse().unwrap()).collect();
        let said = tab.pick(&picks).replace('\u{a0}', " ");
        assert_eq!([said, tab.cards().view.turns.len().to_string()], row[1..]);
    }
    assert!(tab.cards().label.is_over);
}

#[test]
fn the_rules_page_lists_every_doc_alias() {
    let sources = [
        include_str!("../../src/rules/name.rs"),
        include_str!("../../src/rules/crossout/board.rs"),
        include_str!("../../src/rules/crossout/deal.rs"),
        include_str!("../../src/rules/crossout/menu.rs"),
        include_str!("../../src/rules/crossout/view.rs"),
        include_str!("../../src/ui/crossout/board.rs"),
    ]
    .concat();
    let table = RULES.split("## Names for instructors").nth(1).unwrap();
    let names: Vec<_> = table
        .lines()
        .filter_map(|row| row.strip_prefix("| `")?.split('`').next())
        .collect();
    assert_eq!(names.len(), 15);
    for name in names {
        // rustdoc refuses an alias that is the item's own name.
        let is_own_name = sources.contains(&format!("    {name} = "));
        assert!(
            is_own_name || sources.contains(&format!("alias = \"{name}\"")),
            "{name}"
        );
    }
}

#[test]
fn a_run_is_welcomed_and_seen_off_by_name() {
    let mut tab = Tab::on(&Disk::default(), "#/crossout/classic");
    assert!(tab.send(Crossout::Start("Zoë".into())).contains("“ë”"));
    assert_eq!(
        tab.send(Crossout::Start(" aDA  byron".into())),
        "Welcome, Ada Byron! You have 100 points."
    );
    assert_eq!(
        tab.send(Crossout::Reset),
        "Here is a new board, for 1 point: you have 99 points."
    );
    assert_eq!(
        tab.send(Crossout::Exit),
        "Goodbye, Ada Byron. You finish with 99 points."
    );
}

#[test]
fn a_challenge_is_the_same_board_with_the_score_to_beat_and_spoils_nothing() {
    for (address, secrets, verdict) in [
        (X, ["201", "225"], "120 points."),
        (P, ["Mauri", "MAU"], "3 turns."),
    ] {
        let finish = |tab: &mut Tab| {
            if address == X {
                tab.clear_board()
            } else {
                tab.solve_board()
            }
        };
        let mut sender = Tab::on(&Disk::default(), address);
        finish(&mut sender);
        let label = sender.scene().unwrap().label().unwrap().clone();
        let replay = Replay::open(&sender.table.store, &label.id).unwrap();
        let result = replay.result().unwrap();
        let challenge = result.challenge(result.best_board()).unwrap();
        for shared in [
            text::share::result(&result, &Default::default(), ""),
            text::share::challenge(&label, &challenge, ""),
        ] {
            assert!(
                secrets.iter().all(|secret| !shared.contains(secret)),
                "{shared}"
            );
        }

        let mut friend = Tab::on(&Disk::default(), &Route::of_link(challenge.link).address());
        let said = finish(&mut friend);
        assert!(
            said.contains(&format!("That ties with your friend’s {verdict}")),
            "{said}"
        );
        assert_eq!(friend.stored_game(), sender.stored_game());
    }
}
