//! Addresses, as the app writes them and as they arrive.

use facedown::play::{Kind, Mode, Problem, Route, Target};
use facedown::record::set::{self, SetError};
use facedown::record::{Day, Fault, GameId, LINK_LIMIT};

const QUERY: &str = "letters=MAU&at=9,5,6,7,8,1";
const ENDINGS: [&str; 33] = [
    "",
    ".",
    ").",
    "/",
    "%20",
    "”,",
    "*",
    "__",
    "`",
    "|",
    "🎉",
    "\u{200b}",
    "%E2%80%8B",
    "%E2%80",
    "。请看",
    "?utm_source=x",
    "&utm_source=x",
    "/?fbclid=a_b-",
    "*&amp;off=50%",
    "#.Xy12",
    "#:~:text=a",
    "'s",
    ".Thanks",
    ",and",
    "—have",
    "%20thanks%20a%20lot",
    "<br>",
    "</a>",
    "](x)",
    "|Play",
    "\\n",
    "をやって",
    "에서",
];

fn set_board() -> Route {
    Route::of_link(set::place_match(QUERY).unwrap())
}

#[test]
fn the_public_addresses_read_and_write_the_same() {
    let free = |mode| Route::Play(Target::Free(mode));
    let challenge = |score| {
        Route::Play(Target::Daily {
            kind: Kind::Crossout,
            day: Some(Day::FIRST),
            to_beat: Some(score),
        })
    };
    let daily = |kind, day| Route::Play(Target::daily(kind, day));
    for (address, route) in [
        ("#/", Route::Home),
        ("#/crossout/classic", free(Mode::Classic)),
        ("#/crossout/arrows", free(Mode::Arrows)),
        ("#/match/solo", free(Mode::Solo)),
        ("#/match/two", free(Mode::Two)),
        ("#/match/computer", free(Mode::Computer)),
        ("#/crossout/daily", daily(Kind::Crossout, None)),
        (
            "#/match/daily/2026-01-01",
            daily(Kind::Match, Some(Day::FIRST)),
        ),
        ("#/match/calendar", Route::Calendar(Kind::Match)),
        ("#/review/a-1", Route::Review(GameId::parse("a-1").unwrap())),
        ("#/crossout/daily/2026-01-01?beat=-5", challenge(-5)),
        ("#/help", Route::Help(None)),
        ("#/help/crossout", Route::Help(Some(Kind::Crossout))),
        ("#/stats", Route::Statistics),
        ("#/settings", Route::Settings),
        ("#/about", Route::About),
        ("#/atlas", Route::Atlas),
    ] {
        assert_eq!(route.address(), address);
        // After `#/` alone, a word is the name of a page.
        let endings = if route == Route::Home {
            &ENDINGS[..21]
        } else {
            &ENDINGS
        };
        for ending in endings {
            let arrived = format!("{address}{ending}");
            assert_eq!(Route::parse(&arrived).as_ref(), Ok(&route), "{arrived}");
        }
    }
}

#[test]
fn what_a_sentence_or_a_chat_app_does_to_a_link_does_not_matter() {
    for address in [format!("#/match/set?{QUERY}"), set_board().address()] {
        for ending in ENDINGS {
            let arrived = address.replace(',', "%2C") + ending;
            assert_eq!(Route::parse(&arrived), Ok(set_board()), "{arrived}");
        }
    }
}

#[test]
fn a_mistyped_board_is_not_cut_down_to_a_smaller_one() {
    let nine = "#/crossout/set?clues=none&bounds=140-260&cells=152,231,187,205,168,219,187,258,199";
    assert!(Route::parse(nine).is_ok());
    assert!(Route::parse(&format!("{nine},oops,201,202,203,204,205,206")).is_err());
}

#[test]
fn a_wrong_address_is_refused_for_its_cause() {
    let link = set_board().address();
    for (address, problem) in [
        (
            "#/match/classic",
            Problem::NoSuchPage("match/classic".into()),
        ),
        (
            "#/match/daily/2026-02-30",
            Problem::NotADate("2026-02-30".into()),
        ),
        (
            "#/match/daily/2026-02-03?beat=few",
            Problem::Set(SetError::Beat("few".into())),
        ),
        (
            "#/match/daily/2026-02-03?beat=2",
            Problem::Set(SetError::Beat("2".into())),
        ),
        (
            "#/match/daily/2026-02-03?beat=8.5",
            Problem::Set(SetError::Beat("8.5".into())),
        ),
        ("#/игра", Problem::NoSuchPage("игра".into())),
        ("#/match/set", Problem::Set(SetError::Missing("letters"))),
        (&link[..link.len() - 2], Problem::Link(Fault::Damaged)),
    ] {
        assert_eq!(Route::parse(address), Err(problem));
    }
}

#[test]
fn an_address_may_be_as_long_as_the_limit_and_no_longer() {
    let longest = format!("{:x<LINK_LIMIT$}", "#/about?");
    assert_eq!(Route::parse(&longest), Ok(Route::About));
    assert_eq!(Route::parse(&(longest + "x")), Err(Problem::TooLong));
}

#[test]
fn what_is_done_within_a_link_does_not_matter() {
    let (written, coded) = (format!("#/match/set?{QUERY}"), set_board().address());
    for arrived in [
        written.to_uppercase(),
        written.replace('&', "&amp;"),
        written.replace(',', ",%E2%80%8B"),
        format!("{}\u{ad}{}", &coded[..20], &coded[20..]),
    ] {
        assert_eq!(Route::parse(&arrived), Ok(set_board()), "{arrived}");
    }
}
