//! Numbers, lists and dates without a browser.

use facedown::record::Day;
use facedown::text::format::{list, number, percent, tenths};
use facedown::text::{ListStyle, dates};

#[test]
fn numbers_have_a_true_minus_and_are_grouped_from_ten_thousand() {
    assert_eq!(
        [0, -5, 9999, 10_000, -1_002_003].map(number),
        ["0", "−5", "9999", "10,000", "−1,002,003"]
    );
}

#[test]
fn tenths_round_away_from_zero_and_never_to_minus_zero() {
    assert_eq!(
        [6.0, 0.25, -0.25, -0.04, 9.96].map(tenths),
        ["6.0", "0.3", "−0.3", "0.0", "10.0"]
    );
    assert_eq!([0.0, 0.1814, 1.0].map(percent), ["0.0%", "18.1%", "100.0%"]);
    assert_eq!(
        [0.04, 0.05, -2.0].map(facedown::text::result::signed),
        ["0.0", "+0.1", "−2.0"]
    );
}

#[test]
fn lists_have_no_comma_before_their_conjunction() {
    let of = |letters: &str, style| list(letters.chars().map(String::from), style);
    assert_eq!(
        ["", "A", "AB", "ABC"].map(|letters| of(letters, ListStyle::And)),
        ["", "A", "A and B", "A, B and C"]
    );
    assert_eq!(of("ABC", ListStyle::Or), "A, B or C");
    assert_eq!(of("ABC", ListStyle::Series), "A, B, C");
}

#[test]
fn dates_are_british() {
    let day = Day::new(2026, 12, 25).unwrap();
    assert_eq!(
        [dates::short(day), dates::long(day), dates::month(day)],
        ["25 Dec", "25 December 2026", "December 2026"]
    );
    assert_eq!(dates::today(day, 0), "Friday 25 December");
    assert_eq!(dates::today(day, 3), "Friday 25 December · 3-day streak");
    assert_eq!([0, 6].map(dates::weekday_heading), ["Mon", "Sun"]);
}

#[test]
fn the_first_of_a_month_is_an_ordinal_where_the_language_has_one() {
    let days = [1, 11].map(|day| Day::new(2026, 3, day).unwrap());
    assert_eq!(days.map(dates::short), ["1 Mar", "11 Mar"]);
    facedown::text::set_translation(crate::shipped::translation("fr"));
    assert_eq!(days.map(dates::short), ["1er Mar", "11 Mar"]);
}
