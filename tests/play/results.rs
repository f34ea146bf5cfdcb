//! Every mode and every way of ending, as each screen and each shared text gives it.

use facedown::play::appraisal::{Appraisal, Appraiser};
use facedown::play::result::GameResult;
use facedown::play::{Mode, Replay, Route, Saved};
use facedown::record::{Entry, Version, seal_as};
use facedown::text;

use crate::statistics::count;
use crate::{Disk, Tab};

/// Words that stand for deals and runs of moves in the table.
const SHORTHAND: &[(&str, &str)] = &[
    ("CLASSIC", "crossout clues=none GRID"),
    ("ARROWS", "crossout clues=arrows GRID"),
    (
        "GRID",
        "150-250:201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216",
    ),
    ("CLEAR", "201 206 211 216"),
    (
        "LOSE",
        "100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120",
    ),
    (
        "SOLO",
        "match contest=solo turning=singly first=1 computer=none",
    ),
    ("ONE_BOARD", "match contest=board turning=singly"),
    ("ROUNDS", "match contest=rounds-2 turning=singly first=1"),
    ("CARDS", "E.P.R=PE:R,_,_,_,E,R,P,E,P"),
    ("MYSTERY", "E.P.R=PE?:R,_,_,_,E,R,P,E,P"),
    ("DECK", "deck cards=capitals continent=world"),
    ("ALONE", "contest=solo turning=singly first=1 computer=none"),
    ("COUNTRIES", "FR,JP,KE,PE:1,2,3,4,6,7,8,9"),
    ("PAIRS", "1 6 2 7 3 8 4 9"),
    ("SOLVE", "7 9 5 8 1 6"),
    ("MISS", "2 3 on"),
];

struct Row {
    game: &'static str,
    /// The kicker, the large line and the detail of `#result`.
    ending: [&'static str; 3],
    /// In the review, among past games and, unless `shared` differs, in the shared text.
    summary: &'static str,
    shared: Option<&'static str>,
    picture: &'static str,
    played_and_won: (usize, usize),
    /// The score in the link, and the sentence that the text begins with.
    challenge: (Option<i16>, &'static str),
}

const INVITATION: (Option<i16>, &str) = (None, "I played a board of");

const ROWS: &[Row] = &[
    Row {
        game: "ARROWS 200 CLEAR",
        ending: ["Cleared", "115", "points"],
        summary: "Cleared with 115 points",
        shared: None,
        picture: "⬜🟢 🟢 🟢 🟢",
        played_and_won: (1, 1),
        challenge: (Some(115), "I ended on 115 points"),
    },
    Row {
        game: "ARROWS LOSE",
        ending: ["Out of points", "−5", "points"],
        summary: "Out of points after 21 guesses, on −5",
        shared: None,
        picture: "⬜×21",
        played_and_won: (1, 0),
        challenge: (Some(-5), "I ended on −5 points"),
    },
    Row {
        game: "CLASSIC CLEAR",
        ending: ["Cleared", "120", "points"],
        summary: "Cleared with 120 points",
        shared: None,
        picture: "🟢 🟢 🟢 🟢",
        played_and_won: (1, 1),
        challenge: (Some(120), "I ended on 120 points"),
    },
    Row {
        game: "CLASSIC CLEAR stop",
        ending: ["Cleared", "120", "points"],
        summary: "Cleared with 120 points",
        shared: None,
        picture: "🟢 🟢 🟢 🟢",
        played_and_won: (1, 1),
        challenge: (Some(120), "I ended on 120 points"),
    },
    Row {
        game: "CLASSIC LOSE",
        ending: ["Out of points", "−5", "points"],
        summary: "Out of points after 21 guesses, on −5",
        shared: None,
        picture: "⬜×21",
        played_and_won: (1, 0),
        challenge: (Some(-5), "I ended on −5 points"),
    },
    Row {
        game: "CLASSIC 201 100 leave",
        ending: ["Run ended", "100", "points"],
        summary: "Left with 100 points",
        shared: None,
        picture: "🟢 ⬜",
        played_and_won: (1, 0),
        challenge: INVITATION,
    },
    Row {
        game: "CLASSIC reset GRID CLEAR stop",
        ending: ["1 board cleared", "119", "points"],
        summary: "Cleared 1 board, ending on 119 points",
        shared: None,
        picture: "🟢 🟢 🟢 🟢",
        played_and_won: (1, 1),
        challenge: (Some(120), "I ended on 120 points"),
    },
    Row {
        game: "CLASSIC 100 CLEAR GRID CLEAR",
        ending: ["2 boards cleared", "135", "points"],
        summary: "Cleared 2 boards, ending on 135 points",
        shared: None,
        picture: "🟢 🟢 🟢 🟢",
        played_and_won: (2, 2),
        challenge: (Some(120), "I ended on 120 points"),
    },
    Row {
        game: "CLASSIC CLEAR GRID CLEAR GRID leave",
        ending: ["2 boards cleared", "140", "points"],
        summary: "Cleared 2 boards, ending on 140 points",
        shared: None,
        picture: "🟢 🟢 🟢 🟢",
        played_and_won: (2, 2),
        challenge: (Some(120), "I ended on 120 points"),
    },
    Row {
        game: "CLASSIC CLEAR GRID LOSE 121 122 123 124",
        ending: ["1 board cleared", "−5", "points"],
        summary: "Cleared 1 board, ending on −5 points",
        shared: None,
        picture: "🟢 🟢 🟢 🟢",
        played_and_won: (2, 1),
        challenge: (Some(120), "I ended on 120 points"),
    },
    Row {
        game: "CLASSIC CLEAR GRID LOSE CLEAR stop",
        ending: ["2 boards cleared", "35", "points"],
        summary: "Cleared 2 boards, ending on 35 points",
        shared: None,
        picture: "⬜×21🟢 🟢 🟢 🟢",
        played_and_won: (2, 2),
        challenge: INVITATION,
    },
    Row {
        game: "SOLO CARDS MISS SOLVE",
        ending: ["Solved", "4", "turns"],
        summary: "Solved in 4 turns",
        shared: None,
        picture: "⬜🟢 🟢 🟢",
        played_and_won: (1, 1),
        challenge: (Some(4), "I took 4 turns"),
    },
    Row {
        game: "SOLO MYSTERY SOLVE stop",
        ending: ["Solved · country not named", "3", "turns"],
        summary: "Solved in 3 turns · country not named",
        shared: None,
        picture: "🟢 🟢 🟢 ❌",
        played_and_won: (1, 1),
        challenge: (Some(3), "I took 3 turns"),
    },
    Row {
        game: "SOLO MYSTERY SOLVE E.P.R=PE",
        ending: ["Solved · named with no clue", "3", "turns"],
        summary: "Solved in 3 turns · named with no clue",
        shared: None,
        picture: "🟢 🟢 🟢 ✅",
        played_and_won: (1, 1),
        challenge: (Some(3), "I took 3 turns"),
    },
    Row {
        game: "ONE_BOARD first=1 computer=none CARDS SOLVE",
        ending: ["Well played", "Ada wins", "2 pairs to 1"],
        summary: "Ada wins, 2 pairs to 1",
        shared: None,
        picture: "🟢 🔶 🟢",
        played_and_won: (1, 1),
        challenge: INVITATION,
    },
    Row {
        game: "ONE_BOARD first=2 computer=none CARDS SOLVE",
        ending: ["Well played", "Bo wins", "2 pairs to 1"],
        summary: "Bo wins, 2 pairs to 1",
        shared: None,
        picture: "🔶 🟢 🔶",
        played_and_won: (1, 0),
        challenge: INVITATION,
    },
    Row {
        game: "ONE_BOARD first=1 computer=none CARDS 7 9 5 8 MISS MISS MISS MISS MISS 2 3",
        ending: ["Well matched", "A draw", "1 pair each"],
        summary: "A draw, with 1 pair each",
        shared: None,
        picture: "🟢 🔶 ⬜⬜⬜⬜⬜⬜",
        played_and_won: (1, 0),
        challenge: INVITATION,
    },
    Row {
        game: "ONE_BOARD first=1 computer=fair CARDS SOLVE",
        ending: ["Well played", "Player 1 wins", "2 pairs to 1"],
        summary: "Player 1 wins, 2 pairs to 1",
        shared: Some("I beat the computer, 2 pairs to 1"),
        picture: "🟢 🔶 🟢",
        played_and_won: (1, 1),
        challenge: INVITATION,
    },
    Row {
        game: "ONE_BOARD first=2 computer=fair CARDS SOLVE",
        ending: ["Not this time", "Computer wins", "2 pairs to 1"],
        summary: "Computer wins, 2 pairs to 1",
        shared: Some("The computer beat me, 2 pairs to 1"),
        picture: "🔶 🟢 🔶",
        played_and_won: (1, 0),
        challenge: INVITATION,
    },
    Row {
        game: "ROUNDS computer=none CARDS MISS SOLVE CARDS SOLVE stop",
        ending: ["Well played", "Bo wins", "3 turns to 4"],
        summary: "Bo wins, 3 turns to 4",
        shared: None,
        picture: "🔶 🔶 🔶",
        played_and_won: (1, 0),
        challenge: (Some(3), "Bo took 3 turns"),
    },
    Row {
        game: "ROUNDS computer=none CARDS SOLVE CARDS SOLVE CARDS MISS SOLVE CARDS MISS SOLVE",
        ending: ["Well matched", "A draw", "7 turns each"],
        summary: "A draw, with 7 turns each",
        shared: None,
        picture: "🔶 🔶 🔶",
        played_and_won: (1, 0),
        challenge: (Some(3), "Bo took 3 turns"),
    },
    Row {
        game: "ROUNDS computer=fair CARDS MISS SOLVE CARDS MISS MISS MISS SOLVE stop",
        ending: ["Well played", "Player 1 wins", "4 turns to 6"],
        summary: "Player 1 wins, 4 turns to 6",
        shared: Some("I beat the computer, 4 turns to 6"),
        picture: "⬜🟢 🟢 🟢",
        played_and_won: (1, 1),
        challenge: (Some(4), "I took 4 turns"),
    },
    Row {
        game: "ROUNDS computer=fair CARDS MISS SOLVE CARDS SOLVE stop",
        ending: ["Not this time", "Computer wins", "3 turns to 4"],
        summary: "Computer wins, 3 turns to 4",
        shared: Some("The computer beat me, 3 turns to 4"),
        picture: "⬜🟢 🟢 🟢",
        played_and_won: (1, 0),
        challenge: (Some(4), "I took 4 turns"),
    },
    Row {
        game: "DECK ALONE COUNTRIES MISS PAIRS",
        ending: ["Solved", "5", "turns"],
        summary: "Solved in 5 turns",
        shared: None,
        picture: "⬜🟢 🟢 🟢 🟢",
        played_and_won: (1, 1),
        challenge: (Some(5), "I took 5 turns"),
    },
    Row {
        game: "DECK contest=board-to-end turning=singly first=1 computer=none COUNTRIES 1 6 MISS 2 7 3 8 4 9",
        ending: ["Well played", "Bo wins", "3 pairs to 1"],
        summary: "Bo wins, 3 pairs to 1",
        shared: None,
        picture: "🟢 ⬜🔶 🔶 🔶",
        played_and_won: (1, 0),
        challenge: INVITATION,
    },
    Row {
        game: "DECK contest=rounds-1 turning=singly first=1 computer=fair COUNTRIES PAIRS COUNTRIES MISS PAIRS",
        ending: ["Well played", "Player 1 wins", "4 turns to 5"],
        summary: "Player 1 wins, 4 turns to 5",
        shared: Some("I beat the computer, 4 turns to 5"),
        picture: "🟢 🟢 🟢 🟢",
        played_and_won: (1, 1),
        challenge: (Some(4), "I took 4 turns"),
    },
];

/// A tab on which this game is stored, with its review.
fn stored(game: &str) -> (Tab, Replay) {
    let game = SHORTHAND
        .iter()
        .fold(game.to_owned(), |game, (short, long)| {
            game.replace(short, long)
        });
    let words = format!("game 1 day=2026-03-28 at=1 from=free coach=off names=Ada/Bo {game}");
    let read = |version| Entry::read(&seal_as(version, &words)).ok();
    let Some(Entry::Game(record)) = read(Version::One).or(read(Version::Two)) else {
        panic!("{game} is no game")
    };
    let mut tab = Tab::new(&Disk::default());
    assert_eq!(tab.table.store.save(&record), Saved::Stored);
    let replay = Replay::open(&tab.table.store, &record.id).unwrap();
    (tab, replay)
}

pub fn appraise(tab: &mut Tab, result: &GameResult) -> Appraisal {
    let mut appraiser = Appraiser::new(result, &tab.table.store, tab.now.day);
    std::iter::repeat_with(|| appraiser.step(&tab.table.store))
        .flatten()
        .next()
        .unwrap()
}

#[test]
fn every_screen_and_shared_text_gives_the_same_result() {
    let mut modes = Vec::new();
    for row in ROWS {
        let (mut tab, replay) = stored(row.game);
        let (game, result) = (row.game, replay.result().unwrap());
        modes.push(result.label.mode);

        let headline = text::result::headline(&result);
        assert_eq!(
            [headline.kicker, headline.large, headline.detail],
            row.ending,
            "{game}"
        );
        assert_eq!(text::review::headline(&replay), row.summary, "{game}");

        let totals = count(&mut tab).totals[result.label.mode as usize];
        assert_eq!((totals.played, totals.won), row.played_and_won, "{game}");

        let shared = text::share::result(&result, &appraise(&mut tab, &result), "URL");
        let lines: Vec<_> = shared.lines().collect();
        assert!(
            lines[1].starts_with(row.shared.unwrap_or(row.summary)),
            "{shared}"
        );
        assert_eq!(
            lines[2..].join(" "),
            format!("{} URL", row.picture),
            "{game}"
        );

        let challenge = result.challenge(result.best_board()).unwrap();
        let dare = text::share::challenge(&result.label, &challenge, "URL");
        assert_eq!(challenge.link.terms.to_beat, row.challenge.0, "{game}");
        assert!(dare.starts_with(row.challenge.1), "{dare}");
        assert_eq!(
            dare.contains("do better"),
            row.challenge.0.is_some(),
            "{dare}"
        );
        for secret in ["201", "216", "150", "Peru", "Lima"] {
            assert!(
                !(shared.contains(secret) || dare.contains(secret)),
                "{shared}\n{dare}"
            );
        }
    }
    assert!(Mode::ALL.iter().all(|mode| modes.contains(mode)));
}

#[test]
fn a_friend_who_repeats_the_senders_moves_ties() {
    for row in ROWS.iter().filter(|row| row.challenge.0.is_some()) {
        let result = stored(row.game).1.result().unwrap();
        let link = result.challenge(result.best_board()).unwrap().link;
        let mut friend = Tab::on(&Disk::default(), &Route::of_link(link).address());
        friend.repeat(result.best_board());
        assert!(
            text::verdict(&friend.result().label).starts_with("That ties"),
            "{}",
            row.game
        );
    }
}

#[test]
fn the_computers_board_is_never_the_challenge() {
    let result = stored("ROUNDS computer=fair CARDS MISS SOLVE CARDS SOLVE stop")
        .1
        .result()
        .unwrap();
    assert_eq!(
        result
            .challenge(&result.boards[1])
            .unwrap()
            .link
            .terms
            .to_beat,
        Some(4)
    );
}

#[test]
fn a_review_names_the_mystery_and_counts_a_reset() {
    let (_, replay) = stored("SOLO MYSTERY SOLVE stop");
    assert!(
        text::review::hidden(replay.board(0).unwrap())
            .unwrap()
            .contains("Peru")
    );
    assert!(
        text::status(&replay.scene_at(0, replay.moves(0)))
            .to_string()
            .contains("Peru")
    );

    let (_, replay) = stored("CLASSIC 100 101 reset GRID 100");
    let scene = replay.scene_at(0, replay.moves(0));
    assert_eq!(
        text::review::balances(&scene.as_crossout().unwrap().view),
        [100, 95, 90, 89]
    );
    assert_eq!(
        text::result::board_summary(&replay.label(), replay.board(0).unwrap()),
        "Reset, leaving 89 points"
    );
    assert_eq!(text::review::headline(&replay), "Under way, with 84 points");
}

#[test]
fn a_score_is_set_beside_the_coach_par_or_the_best_run() {
    let against = |game| {
        let (mut tab, replay) = stored(game);
        let result = replay.result().unwrap();
        let appraisal = appraise(&mut tab, &result);
        text::result::comparison(&result, Some(&appraisal)).map(|comparison| comparison.words)
    };
    assert!(
        against("ARROWS CLEAR")
            .unwrap()
            .ends_with("ahead of the coach")
    );
    assert!(
        against("ARROWS LOSE")
            .unwrap()
            .starts_with("the coach made")
    );
    assert!(
        against("SOLO CARDS SOLVE")
            .unwrap()
            .starts_with("under the par of")
    );
    assert!(
        against("SOLO CARDS MISS MISS MISS MISS MISS SOLVE")
            .unwrap()
            .starts_with("over the par of")
    );
    assert_eq!(against("CLASSIC CLEAR stop").unwrap(), "a personal best");
    let lost_after = against("CLASSIC CLEAR GRID LOSE 121 122 123 124").unwrap();
    assert_eq!(lost_after, "best run yet: 1 board, 120 points");
    assert_eq!(against("CLASSIC leave"), None);
    let lost_later = against("CLASSIC reset GRID 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119").unwrap();
    assert!(
        lost_later.starts_with("last board: the coach"),
        "{lost_later}"
    );
}

#[test]
fn a_run_that_is_left_is_set_beside_an_earlier_best() {
    let (mut tab, _) = stored("CLASSIC CLEAR stop");
    let left = stored("CLASSIC 100 leave").1.result().unwrap();
    let comparison = text::result::against(&left, &appraise(&mut tab, &left)).unwrap();
    assert_eq!(comparison.words, "best run: 1 board, 120 points");
    assert!(comparison.lead.is_lt());
}
