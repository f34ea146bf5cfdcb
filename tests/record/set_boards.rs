//! Boards that a person writes out in a link's query.

use facedown::record::set::{self, SetError};
use facedown::record::{Coach, Terms};
use facedown::rules::crossout::{Bound, DealError};
use facedown::rules::{Country, place_match};

use crate::{CROSSOUT, DECK, MATCH, describe, read_game};

const CELLS: &str = "clues=none&bounds=150-250&cells=201,202,203,204,205,206,207,208,209";
const CARDS: &str = "letters=MAU&at=9,5,6,7,8,1";
const NAMES: &str = "deck=names&countries=PE,JP,KE,FR&at=1,2,3,4,6,7,8,9";

#[test]
fn a_crossout_board_is_written_in_reading_order() {
    let link = set::crossout(CELLS).unwrap();
    assert_eq!(
        (link.game, link.terms),
        (read_game(CROSSOUT).unwrap(), Terms::default())
    );
    let arrows = set::crossout(&format!("coach=on&{}", CELLS.replace("none", "arrows"))).unwrap();
    assert_eq!(
        Ok(arrows.game),
        read_game(&CROSSOUT.replace("none", "arrows"))
    );
    assert_eq!(arrows.terms.coach, Coach::Offered);
}

#[test]
fn a_place_match_board_is_written_in_dealing_order() {
    let both = MATCH.replace("=MU", "=MR+MU");
    assert_eq!(Ok(set::place_match(CARDS).unwrap().game), read_game(&both));
    let uruguay = set::place_match("letters=uru&at=1,2,3,4,5,6").unwrap();
    assert_eq!(describe::hidden(&uruguay.game), "U R U U R U _ _ _");
}

#[test]
fn spaces_capitals_repeats_and_other_fields_do_not_matter() {
    for query in [
        CELLS.replace(',', ", "),
        CELLS.replace("none", " None"),
        format!("{CELLS}&clues=none&coach=off"),
        format!("utm_source=x&utm_source=y&{CELLS}?fbclid=1"),
    ] {
        assert_eq!(set::crossout(&query), set::crossout(CELLS), "{query}");
    }
}

#[test]
fn a_wrong_crossout_board_is_refused_for_its_cause() {
    for (right, wrong, error) in [
        ("clues=none", "", SetError::Missing("clues")),
        ("150-250", "", SetError::Missing("bounds")),
        ("cells", "cell", SetError::Missing("cells")),
        ("none", "none&clues=arrows", SetError::Twice("clues")),
        ("none", "some", SetError::Clues),
        ("none", "none&coach=yes", SetError::Coach),
        ("150-250", "150", SetError::Bounds),
        (
            "150-250",
            "250-150",
            SetError::Deal(DealError::Bound(Bound::Lower, 250)),
        ),
        ("209", "2e2", SetError::NotANumber("2e2".into())),
        ("209", "+209", SetError::NotANumber("+209".into())),
        ("209", "65745", SetError::NotANumber("65745".into())),
        ("209", "251", SetError::Deal(DealError::Cell(251))),
        (",209", "", SetError::Deal(DealError::CellCount(8))),
    ] {
        assert_eq!(set::crossout(&CELLS.replace(right, wrong)), Err(error));
    }
}

#[test]
fn a_wrong_place_match_board_is_refused_for_its_cause() {
    for (right, wrong, error) in [
        ("MAU", "", SetError::Missing("letters")),
        ("&at", "&to", SetError::Missing("at")),
        ("MAU", "MA", SetError::Letters),
        ("MAU", "MAUR", SetError::Letters),
        ("MAU", "MÄU", SetError::Letters),
        ("MAU", "XQZ", SetError::NoCountry),
        (",1", "", SetError::PositionCount(5)),
        (",1", ",1,2", SetError::PositionCount(7)),
        (",1", ",0", SetError::Position(0)),
        (",1", ",10", SetError::Position(10)),
        (",1", ",9", SetError::PositionTwice(9)),
    ] {
        assert_eq!(set::place_match(&CARDS.replace(right, wrong)), Err(error));
    }
}

#[test]
fn a_deck_board_takes_first_cards_and_then_their_partners() {
    assert_eq!(Ok(set::place_match(NAMES).unwrap().game), read_game(DECK));
    let loose = NAMES.replace("names", "Names").replace("PE,", "pe, ");
    assert_eq!(set::place_match(&loose), set::place_match(NAMES));
    assert_eq!(
        set::place_match(&format!("{CARDS}&deck=names")),
        set::place_match(CARDS)
    );
}

#[test]
fn a_wrong_deck_board_is_refused_for_its_cause() {
    use place_match::DeckError::{
        CountryCount, CountryTwice, Middle, Position, PositionCount, PositionTwice,
    };
    let peru = Country::from_code("PE").unwrap();
    let miscounted = PositionCount {
        given: 7,
        wanted: 8,
    };
    for (right, wrong, error) in [
        ("deck=names", "", SetError::Missing("deck")),
        ("countries", "country", SetError::Missing("countries")),
        ("&at", "&to", SetError::Missing("at")),
        ("names", "letters", SetError::Deck),
        ("FR", "Fra", SetError::CountryCode("FRA".into())),
        (",FR", "", SetError::DeckDeal(CountryCount(3))),
        ("FR", "PE", SetError::DeckDeal(CountryTwice(peru))),
        (",9", "", SetError::DeckDeal(miscounted)),
        (",9", ",0", SetError::PositionZero),
        (",9", ",5", SetError::DeckDeal(Middle(4))),
        (",9", ",10", SetError::DeckDeal(Position(9))),
        (",9", ",8", SetError::DeckDeal(PositionTwice(7))),
    ] {
        assert_eq!(set::place_match(&NAMES.replace(right, wrong)), Err(error));
    }
}
