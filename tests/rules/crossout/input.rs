//! Typed guesses, menu numbers and deals that are written out.

use facedown::rules::crossout::{
    Bound, Choice, Deal, DealError, Range, Refusal, Size, parse_guess,
};

#[test]
fn a_guess_is_a_whole_number_from_100_to_299() {
    for number in 0..1000 {
        let expected = match number {
            ..100 => Err(Refusal::TooLow),
            300.. => Err(Refusal::TooHigh),
            _ => Ok(number),
        };
        assert_eq!(parse_guess(&number.to_string()), expected);
    }
}

#[test]
fn spaces_and_other_keyboards_digits_do_not_matter() {
    for typed in [
        " 209 ",
        "\u{3000}２０９",
        "٢٠٩",
        "۲۰۹",
        "२०९",
        "২০৯",
        "๒๐๙",
        "၂၀၉",
        "𞥒𞥐𞥙",
        "\u{200f}٢٠٩\u{200b}",
        "+209",
        "0209",
    ] {
        assert_eq!(parse_guess(typed), Ok(209), "{typed}");
    }
}

#[test]
fn anything_else_is_refused_for_its_cause() {
    let thirty_digits = "1".repeat(30);
    for (refusal, texts) in [
        (Refusal::Empty, &["", " \t"][..]),
        (
            Refusal::NotWhole,
            &[
                "abc", "1.5", "2e2", "2 01", "-", "+", "-x", "20:", "20/", "20²", "2⓪9",
            ],
        ),
        (Refusal::TooLow, &["-1", "-201", "−201"]),
        // 65,737 is 201 in sixteen bits.
        (Refusal::TooHigh, &[&thirty_digits, "65737"]),
    ] {
        for typed in texts {
            assert_eq!(parse_guess(typed), Err(refusal), "{typed}");
        }
    }
}

#[test]
fn the_menu_has_five_numbered_choices() {
    use Choice::{Exit, Guess, Reset, ShowLower, ShowUpper};
    let expected = [ShowLower, ShowUpper, Guess, Reset, Exit].map(Some);
    assert_eq!([1, 2, 3, 4, 5].map(Choice::numbered), expected);
    assert_eq!([0, 6, 9].map(Choice::numbered), [None; 3]);
}

#[test]
fn boards_are_3_by_3_to_6_by_6() {
    let cells = [2, 3, 4, 5, 6, 7].map(|side| Size::new(side).map(Size::cells));
    assert_eq!(cells, [None, Some(9), Some(16), Some(25), Some(36), None]);
    assert_eq!((Size::CLASSIC.side(), Size::ARROWS.side()), (5, 4));
    assert_eq!((Size::CLASSIC.row(13), Size::CLASSIC.column(13)), (2, 3));
}

#[test]
fn a_written_deal_is_checked() {
    let deal = |low, high, cell, count| {
        Deal::new(Range::new(low, high), vec![cell; count]).map(|deal| deal.size().side())
    };
    assert_eq!(deal(100, 299, 100, 9), Ok(3));
    assert_eq!(deal(199, 200, 200, 36), Ok(6));
    for low in [99, 200] {
        assert_eq!(
            deal(low, 250, 200, 9),
            Err(DealError::Bound(Bound::Lower, low))
        );
    }
    for high in [199, 300] {
        assert_eq!(
            deal(150, high, 160, 9),
            Err(DealError::Bound(Bound::Upper, high))
        );
    }
    for count in [0, 4, 10, 49] {
        assert_eq!(deal(150, 250, 200, count), Err(DealError::CellCount(count)));
    }
    for cell in [149, 251] {
        assert_eq!(deal(150, 250, cell, 9), Err(DealError::Cell(cell)));
    }
}
