//! The calendar.

use facedown::record::Day;

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

#[test]
fn days_have_these_numbers_and_weekdays() {
    for (text, number, weekday) in [
        ("0001-01-01", -739_616, 0),
        ("2025-12-31", -1, 2),
        ("2026-01-01", 0, 3),
        ("2028-03-01", 790, 2),
        ("2100-03-01", 27_087, 0),
        ("9999-12-31", 2_912_442, 4),
    ] {
        assert_eq!(
            (day(text).number(), day(text).weekday()),
            (number, weekday),
            "{text}"
        );
    }
    assert_eq!(day("2026-12-25").parts(), (2026, 12, 25));
}

#[test]
fn each_day_follows_the_last_and_reads_back_the_same() {
    // Each stretch crosses a February: of a leap century, of a leap year, and of a common century.
    for start in ["1999-12-01", "2027-12-01", "2099-12-01"] {
        let mut today = day(start);
        for _ in 0..800 {
            let tomorrow = today.next();
            assert!(today < tomorrow);
            assert_eq!(tomorrow.number(), today.number() + 1);
            assert_eq!(tomorrow.previous(), today);
            assert_eq!(day(&today.to_string()), today);
            assert_eq!(
                today == today.last_of_month(),
                tomorrow == tomorrow.first_of_month()
            );
            today = tomorrow;
        }
    }
}

#[test]
fn months_have_their_lengths() {
    let length = |year, month| Day::new(year, month, 1).unwrap().last_of_month().parts().2;
    let lengths: Vec<i32> = (1..=12).map(|month| length(2026, month)).collect();
    assert_eq!(lengths, [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]);
    assert_eq!([2000, 2028, 2100].map(|year| length(year, 2)), [29, 29, 28]);
}

#[test]
fn only_real_dates_written_in_full_are_read() {
    let unreal = "2026-02-29 2026-04-31 2026-13-01 2026-00-10 2026-01-00 0000-01-01 10000-01-01";
    let misspelt = "2026-1-01 26-01-01 2026/01/01 2026-01 2026-01-01T00:00 2026-+1-01 today";
    for text in unreal.split(' ').chain(misspelt.split(' ')) {
        assert_eq!(Day::parse(text), None, "{text}");
    }
}
