//! A player's name in Classic Crossout.

use facedown::rules::{Name, NameError};

fn offer(typed: &str) -> (char, Option<String>) {
    match Name::parse(typed) {
        Err(NameError::Character { found, plain }) => {
            (found, plain.map(|name| name.as_str().into()))
        }
        other => panic!("{typed}: {other:?}"),
    }
}

#[test]
fn capitals_and_spaces_are_tidied_once_and_for_all() {
    for (typed, tidy) in [
        ("ada", "Ada"),
        ("  aDA \t LOVELACE\n", "Ada Lovelace"),
        ("a\u{a0}b\u{3000}c", "A B C"),
        ("McDonald", "Mcdonald"),
    ] {
        assert_eq!(Name::parse(typed).unwrap().as_str(), tidy);
        assert_eq!(Name::parse(tidy), Name::parse(typed));
    }
}

#[test]
fn a_name_has_one_to_forty_characters_once_tidied() {
    assert_eq!(Name::parse(""), Err(NameError::Empty));
    assert_eq!(Name::parse(" \t "), Err(NameError::Empty));
    let forty = format!("  {}   {} ", "a".repeat(20), "b".repeat(19));
    assert_eq!(Name::parse(&forty).unwrap().as_str().len(), 40);
    assert_eq!(Name::parse(&"a".repeat(41)), Err(NameError::TooLong(41)));
}

#[test]
fn a_stray_character_is_named_and_a_plain_spelling_offered() {
    for (typed, found, plain) in [
        ("Zoë", 'ë', "Zoe"),
        ("Zoe\u{308}", '\u{308}', "Zoe"),
        ("O’Neil", '’', "Oneil"),
        ("O'Neil", '\'', "Oneil"),
        ("Anne-Marie", '-', "Anne Marie"),
        ("Anne–Marie Smith", '–', "Anne Marie Smith"),
        ("J.R. Łukasz", '.', "J R Lukasz"),
        ("Nguyễn Thị Hương", 'ễ', "Nguyen Thi Huong"),
        ("Ａｄａ", 'Ａ', "Ada"),
    ] {
        assert_eq!(offer(typed), (found, Some(plain.into())));
    }
}

#[test]
fn nothing_is_offered_where_there_is_no_plain_spelling() {
    let too_long = "é".repeat(41);
    for (typed, found) in [
        ("R2D2", '2'),
        ("<b>", '<'),
        ("李", '李'),
        ("Иван", 'И'),
        ("a×b", '×'),
        ("a÷b", '÷'),
        ("---", '-'),
        (&too_long, 'é'),
    ] {
        assert_eq!(offer(typed), (found, None));
    }
}

#[test]
fn accented_letters_have_their_plain_spellings() {
    let spellings = "a ÀÁÂÃÄÅàáâãäåĀāĂăĄąẠạẶặ, c ÇçĆćĈĉĊċČč, d ÐðĎďĐđ, e ÈÉÊËèéêëĒēĔĕĖėĘęĚěẸệ, \
        g ĜĝĞğĠġĢģ, h ĤĥĦħ, i ÌÍÎÏìíîïĨĩĪīĬĭĮįİıỈị, j Ĵĵ, k Ķķĸ, l ĹĺĻļĽľĿŀŁł, n ÑñŃńŅņŇňŉŊŋ, \
        o ÒÓÔÕÖØòóôõöøŌōŎŏŐőƠơỌợ, r ŔŕŖŗŘř, s ŚśŜŝŞşŠšſȘș, t ŢţŤťŦŧȚț, \
        u ÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲųƯưỤự, w Ŵŵ, y ÝýÿŶŷŸỲỹ, z ŹźŻżŽžｚＺ, \
        ae Ææ, oe Œœ, ij Ĳĳ, th Þþ, ss ß";
    for (plain, accented) in spellings.split(", ").filter_map(|row| row.split_once(' ')) {
        for letter in accented.chars() {
            assert_eq!(
                offer(&format!("X{letter}")),
                (letter, Some(format!("X{plain}")))
            );
        }
    }
}
