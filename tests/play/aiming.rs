//! Arrows by tap and by key, with simulated players.

use facedown::analysis::crossout::hint;
use facedown::play::CrossoutScene;
use facedown::play::crossout::aim::{self, Direction, Tap};
use facedown::rules::Dice;
use facedown::rules::crossout::{Board, Clues, Deal, Move, Outcome, Range, Size, View};
use facedown::text;

use crate::{Disk, Tab, day};

const BOARD: &str = "#/crossout/set?clues=arrows&bounds=140-260&cells=152,231,187,244,205,168,219,143,176,258,199,212,238,161,224,187";

fn after(guesses: &[u16]) -> CrossoutScene {
    let mut tab = Tab::on(&Disk::default(), BOARD);
    for guess in guesses {
        tab.guess(*guess);
    }
    tab.crossout()
}

/// What an ordinary player goes after.
fn narrowest(view: &View) -> Range {
    let ranges = view.cells.iter().filter_map(|cell| cell.live());
    ranges.min_by_key(|range| range.high - range.low).unwrap()
}

/// Plays 1,000 boards, and gives the median of what the guesses cost in taps or keys.
fn median_effort(next: impl Fn(&View) -> (u16, usize)) -> usize {
    let effort = |seed| {
        let mut board = Board::new(
            Deal::random(Size::ARROWS, &mut Dice::seeded(seed)),
            Clues::Arrows,
        );
        let mut effort = 0;
        while board.view().outcome.is_none() {
            let (guess, cost) = next(board.view());
            board.play(Move::Guess(guess)).unwrap();
            effort += cost;
        }
        // A board that is lost was never cleared.
        if board.view().outcome == Some(Outcome::Won) {
            effort
        } else {
            usize::MAX
        }
    };
    let mut efforts: Vec<_> = (0..1000).map(effort).collect();
    efforts.sort();
    println!("median {}, most {}", efforts[500], efforts[999]);
    efforts[500]
}

fn by_tapping(view: &View) -> (u16, usize) {
    let wanted = Some(narrowest(view));
    let at = view.cells.iter().position(|cell| cell.live() == wanted);
    let mut aimed = None;
    (1..)
        .find_map(|taps| match aim::tap(view, at.unwrap(), aimed).unwrap() {
            Tap::Aim(number) => aimed.replace(number).and(None),
            Tap::Play(number) => Some((number, taps)),
        })
        .unwrap()
}

#[test]
fn a_player_who_taps_clears_a_board_in_at_most_thirty_taps() {
    let taps = median_effort(by_tapping);
    assert!(taps <= 30, "{taps}");
    // The last cell is left by a hit, and one tap then halves it to the end.
    let with_halving = median_effort(|view| match aim::last_cell(view) {
        Some(range) => {
            let is_new = view.guesses.last().unwrap().is_hit();
            (aim::middle(range), is_new.into())
        }
        None => by_tapping(view),
    });
    assert!(with_halving < taps, "{with_halving}");
}

#[test]
fn a_player_who_knows_only_up_and_enter_needs_at_most_eighty_keys() {
    let keys = median_effort(|view| {
        let (mut guess, mut ups) = (None, 0);
        while guess != Some(aim::middle(narrowest(view))) {
            guess =
                aim::next_group(view, guess, Direction::Up).map(|(range, _)| aim::middle(range));
            ups += 1;
        }
        (guess.unwrap(), ups + 1)
    });
    assert!(keys <= 80, "{keys}");
}

#[test]
fn a_tap_aims_at_the_middle_and_the_next_plays_what_was_adjusted() {
    let view = after(&[200, 175]).view;
    assert_eq!(aim::tap(&view, 2, None), Some(Tap::Aim(188)));
    assert_eq!(aim::tap(&view, 2, Some(187)), Some(Tap::Play(187)));
    assert_eq!(aim::tap(&view, 2, Some(150)), Some(Tap::Aim(188)));
    assert_eq!(
        aim::tap(&after(&[186, 188]).view, 2, None),
        Some(Tap::Play(187))
    );
    assert_eq!(aim::tap(&after(&[187]).view, 2, None), None);
}

#[test]
fn a_nudge_stays_in_its_range_and_the_ranges_join_up() {
    let view = after(&[200, 175]).view;
    let nudge = |guess, direction| aim::nudge(&view, guess, direction).unwrap();
    assert_eq!(
        [
            nudge(Some(188), Direction::Up),
            nudge(Some(188), Direction::Down)
        ],
        [189, 187]
    );
    assert_eq!(
        [
            nudge(Some(199), Direction::Up),
            nudge(Some(176), Direction::Down)
        ],
        [199, 176]
    );
    assert_eq!(
        [nudge(None, Direction::Up), nudge(None, Direction::Down)],
        [188, 137]
    );
    let next = |guess, direction| aim::next_group(&view, Some(guess), direction).unwrap();
    assert_eq!(next(250, Direction::Up), (Range::new(100, 174), 4));
    assert_eq!(next(137, Direction::Down), (Range::new(201, 299), 8));
}

#[test]
fn halving_is_for_one_cell_alone() {
    assert_eq!(aim::last_cell(&after(&[152, 168]).view), None);
    assert_eq!(
        aim::last_cell(&after(&[152, 168, 199]).view),
        Some(Range::new(169, 198))
    );
    assert_eq!(aim::last_cell(&after(&[152, 168, 199, 187]).view), None);
}

#[test]
fn a_guess_is_followed_by_the_ranges_that_it_changed() {
    let said = |guesses| {
        let speech = text::crossout::status(&after(guesses));
        [speech.to_string(), speech.unseen]
    };
    assert_eq!(
        said(&[200, 225, 175, 188]),
        [
            "Closer. 188 costs 5, leaving 80 points.",
            "176 to 187, 3 cells. 189 to 199, 1 cell."
        ]
    );
    assert_eq!(
        said(&[200, 225, 175, 198])[1],
        "176 to 197, 3 cells. 199 is certain."
    );
    assert_eq!(
        said(&[200, 225, 187])[1],
        "100 to 186, 2 cells. 201 to 224, 1 cell. 226 to 299, 1 cell."
    );
    // No cell from 176 to 199 is in the row or the column of 168.
    let after_a_hit = &said(&[200, 150, 175, 168])[1];
    assert!(
        after_a_hit.contains("201 to 299") && !after_a_hit.contains("176"),
        "{after_a_hit}"
    );
    assert!(said(&[])[1].contains("Tap one to aim at 200"));
}

#[test]
fn the_history_calls_a_narrowing_guess_closer() {
    let scene = after(&[200, 187]);
    let word =
        |at: usize| text::crossout::history_entry(scene.rules, &scene.view.guesses[at]).result;
    assert_eq!([word(0), word(1)], ["closer", "hit"]);
}

#[test]
fn a_chosen_cell_says_what_its_hit_would_clear() {
    let cleared = |guesses, guess, tapped| {
        let view = after(guesses).view;
        text::crossout::would_clear(&view, guess, &aim::chosen(&view, guess, tapped))
    };
    assert_eq!(
        cleared(&[200], 150, Some(2)),
        "A hit there clears row 1 and column 3."
    );
    // Two cells could hold it, and none was tapped; or the guess has left the tapped cell's range.
    for tapped in [None, Some(0)] {
        let said = cleared(&[180, 190], 185, tapped);
        assert_eq!(said, "They are in rows 1 and 4 and columns 3 and 4.");
    }
    assert_eq!(
        cleared(&[150], 125, None),
        "A hit there clears row 2 and column 4."
    );
    assert_eq!(
        cleared(&[186, 188], 187, Some(2)),
        "A hit there clears rows 1 and 4 and columns 3 and 4."
    );
    assert_eq!(
        cleared(&[152, 168, 199], 184, None),
        "A hit there clears the board."
    );
}

#[test]
fn the_hint_takes_a_win_that_two_cells_make_certain() {
    let mut tab = Tab::new(&Disk::default());
    tab.now.day = day("2026-12-30");
    tab.open("#/crossout/daily/2026-12-30").unwrap();
    for guess in [200, 175, 187, 193, 160, 222, 190, 167, 171, 169] {
        tab.guess(guess);
    }
    let view = tab.crossout().view;
    assert_eq!(
        text::crossout::hint(&view, &hint(&view).unwrap()),
        "Try 168: it is certain, and clears the board."
    );
}
