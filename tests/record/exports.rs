//! The export file, whole, damaged, and as people pass it around.

use facedown::record::export::{self, ImportError, LIMIT};
use facedown::record::{Entry, seal};

use crate::{GAME_HEAD, MATCH, games, records, slips};

fn lines() -> Vec<String> {
    let line = |(number, game)| Entry::Game(Box::new(records::record(game, number, 0))).write();
    games(1, 3).enumerate().map(line).collect()
}

fn read(file: &str) -> Result<Vec<String>, ImportError> {
    export::read(file.as_bytes())
}

#[test]
fn an_export_reads_back_the_same() {
    for lines in [lines(), Vec::new()] {
        assert_eq!(read(&export::write(&lines)), Ok(lines));
    }
}

#[test]
fn what_editors_and_mail_do_to_the_text_does_not_matter() {
    let file = export::write(&lines());
    for passed_on in [
        file.replace('\n', "\r\n"),
        file.replace('\n', "\r"),
        file.replace('\n', "\r\r\n"),
        file.replace('\n', " \t\n\n \n    "),
        file.replace(' ', "\u{a0}"),
        file.replace(' ', "\t"),
        file.trim_end().into(),
        format!("\u{feff}{file}\u{1a}"),
        format!("Facedown export from my phone\n```\n{file}```\nv1 is what I have. Zoë"),
    ] {
        assert_eq!(read(&passed_on), Ok(lines()), "{passed_on:?}");
    }
}

#[test]
fn the_encoding_does_not_matter() {
    let plain = export::write(&lines()).replace('\n', "\r\n");
    for file in [format!("\u{feff}{plain}"), plain] {
        let utf32 = || file.chars().map(u32::from);
        let encoded: [Vec<u8>; 4] = [
            file.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            file.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            utf32().flat_map(u32::to_le_bytes).collect(),
            utf32().flat_map(u32::to_be_bytes).collect(),
        ];
        for bytes in encoded {
            assert_eq!(export::read(&bytes), Ok(lines()));
        }
    }
}

#[test]
fn two_exports_in_one_file_are_both_read() {
    let lines = lines();
    let file = export::write(&lines[..1]) + &export::write(&lines[1..]);
    assert_eq!(read(&file), Ok(lines));
}

#[test]
fn a_file_cut_anywhere_after_its_heading_is_cut_short() {
    let file = export::write(&[seal("current solo a"), seal("current two b")]);
    for length in file.find('\n').unwrap()..file.trim_end().len() {
        for ending in ["", "\n \n"] {
            let cut = format!("{}{ending}", &file[..length]);
            assert_eq!(read(&cut), Err(ImportError::CutShort), "{cut}");
        }
    }
}

#[test]
fn no_slip_changes_what_is_imported() {
    let lines = vec![seal(&format!("{GAME_HEAD} {MATCH} 7 9"))];
    for slipped in slips(&export::write(&lines), "0x \n") {
        assert!(
            read(&slipped).ok().is_none_or(|read| read == lines),
            "{slipped}"
        );
    }
}

#[test]
fn an_altered_line_is_named_by_its_number_in_an_editor() {
    let altered = export::write(&lines()).replace("simulated-1", "simulated-9");
    for (line_end, number) in [("\n", 3), ("\r\n", 3), ("\r", 3), ("\n\n", 5), ("\r\r", 5)] {
        assert_eq!(
            read(&altered.replace('\n', line_end)),
            Err(ImportError::Line(number))
        );
    }
    let unknown = export::write(&[seal("what is this")]);
    assert_eq!(read(&unknown), Err(ImportError::Line(2)));
}

#[test]
fn anything_else_is_refused_for_its_cause() {
    let file = export::write(&lines());
    let line = lines().remove(1) + "\n";
    let (heading, headless) = file.split_once('\n').unwrap();
    for (text, error) in [
        (String::new(), ImportError::Empty),
        ("\u{feff} \r\n".into(), ImportError::Empty),
        ("{\"games\": []}".into(), ImportError::NotAnExport),
        (headless.into(), ImportError::NotAnExport),
        (format!("{headless}{file}"), ImportError::NotAnExport),
        (file.replacen("v1", "v99", 1), ImportError::Newer),
        (file.replacen("v1 game", "v99 game", 1), ImportError::Newer),
        (file.replace(&line, ""), ImportError::Miscounted),
        (
            file.replace(&line, &line.repeat(2)),
            ImportError::Miscounted,
        ),
        (format!("{file}{line}"), ImportError::Miscounted),
        (format!("{heading}\n{line}{file}"), ImportError::CutShort),
    ] {
        assert_eq!(read(&text), Err(error), "{text}");
    }
}

#[test]
fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
    let mut bytes = export::write(&lines()).into_bytes();
    bytes.resize(LIMIT, 0);
    assert_eq!(export::read(&bytes), Ok(lines()));
    bytes.push(0);
    assert_eq!(export::read(&bytes), Err(ImportError::TooLarge));
}

#[test]
fn one_game_may_be_very_long() {
    let lines = vec![seal(&format!(
        "{GAME_HEAD} {MATCH}{}",
        " 2 3".repeat(50_000)
    ))];
    assert_eq!(read(&export::write(&lines)), Ok(lines));
}

#[test]
fn a_new_export_has_the_new_heading() {
    let file = export::write(&[seal("current solo a")]);
    assert_eq!(file.lines().next(), Some("Facedown export v2"));
}

#[test]
fn lines_are_found_first_and_checked_one_at_a_time() {
    let altered = export::write(&lines()).replace("simulated-1", "simulated-9");
    let found = export::lines(altered.as_bytes()).unwrap();
    assert_eq!(found[0].read().unwrap().write(), lines()[0]);
    assert_eq!(found[1].read(), Err(ImportError::Line(3)));
}

#[test]
fn a_formatted_document_is_told_from_other_files() {
    let file = export::write(&lines());
    for document in [
        format!("{{\\rtf1\\ansi\n\\f0 {}}}", file.replace('\n', "\\\n")),
        format!("{{\\rtf1\\ansi\n{}}}", file.replace('\n', "\n\\par ")),
        format!("<!DOCTYPE html>\n<p>{}", file.replace('\n', "<br>\n")),
        "PK\u{3}\u{4}word/document.xml".into(),
        "%PDF-1.7".into(),
        format!(
            "\u{feff}{{\\rtf1\\ansi\n{}}}",
            file.replace('\n', "\n\\par ")
        ),
        format!("\n<div>{}</div>", file.replace('\n', "<br>")),
        "Subject: Games\nContent-Transfer-Encoding: base64\n\nRmFjZWRvd24=".into(),
    ] {
        assert_eq!(read(&document), Err(ImportError::NotPlainText));
    }
    assert_eq!(read(&format!("<html><pre>\n{file}</pre>")), Ok(lines()));
}
