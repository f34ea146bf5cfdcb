//! Exports that went through the body of a mail.

use facedown::record::Entry;
use facedown::record::export::{self, ImportError};

use crate::{games, records};

fn lines() -> Vec<String> {
    let line = |(number, game)| Entry::Game(Box::new(records::record(game, number, 0))).write();
    games(2, 60).enumerate().map(line).collect()
}

/// Where a way of wrapping breaks text that is longer than the width.
type Wrap = fn(&str, usize) -> usize;

const AT_SPACES: Wrap = |text, width| {
    let space = text[..=width].rfind(' ').or(text.find(' '));
    space.map_or(text.len(), |at| at + 1)
};
const AT_THE_COLUMN: Wrap = |_, width| width;
const CUTTING_LONG_WORDS: Wrap = |text, width| text[..=width].rfind(' ').map_or(width, |at| at + 1);
const AT_HYPHENS_TOO: Wrap = |text, width| {
    let hyphen = text[..width].rfind('-').map_or(0, |at| at + 1);
    AT_SPACES(text, width).max(hyphen)
};

fn wrapped(file: &str, width: usize, wrap: Wrap) -> String {
    let mut rows = String::new();
    for mut line in file.lines() {
        while !line.is_empty() {
            let is_long = line.len() > width;
            let (row, rest) = line.split_at(if is_long {
                wrap(line, width)
            } else {
                line.len()
            });
            rows += row.trim_end();
            rows += "\r\n";
            line = rest;
        }
    }
    rows
}

fn quoted(file: &str, mark: &str) -> String {
    file.lines().map(|row| format!("{mark}{row}\n")).collect()
}

fn read(file: &str) -> Result<Vec<String>, ImportError> {
    export::read(file.as_bytes())
}

#[test]
fn a_wrapped_export_is_imported_quoted_or_not() {
    let lines = lines();
    let file = export::write(&lines);
    let ways = [AT_SPACES, AT_THE_COLUMN, CUTTING_LONG_WORDS, AT_HYPHENS_TOO];
    for (way, wrap) in ways.into_iter().enumerate() {
        for (width, mark) in [(72, ""), (72, "> "), (76, "> > "), (78, ">> "), (40, "")] {
            let mail = quoted(&wrapped(&file, width, wrap), mark);
            let read = read(&mail).map(|read| read == lines);
            assert_eq!(read, Ok(true), "way {way}, {width} columns, {mark:?}");
        }
    }
}

#[test]
fn an_export_within_a_message_is_imported() {
    let lines = lines();
    let file = export::write(&lines);
    let body = file.trim_end();
    for message in [
        format!("Here you go: {file}"),
        format!("[31/12/2026, 09:15] Sam: {file}"),
        format!("\"{body}\""),
        format!("{body}. Have fun!"),
        quoted(&file, "| "),
    ] {
        assert_eq!(read(&message).as_ref(), Ok(&lines), "{}", &message[..40]);
    }
    let cut = format!("Here you go: {}", &file[..file.len() / 2]);
    assert_eq!(read(&cut), Err(ImportError::CutShort));
}

#[test]
fn a_quoted_export_is_imported_though_wrapped_afterwards() {
    let lines = lines();
    for mark in ["> ", ">", "  > > "] {
        let reply = format!("Zoë wrote:\n{}Thanks", quoted(&export::write(&lines), mark));
        assert_eq!(read(&reply).as_ref(), Ok(&lines));
        for wrap in [AT_SPACES, AT_THE_COLUMN] {
            assert_eq!(read(&wrapped(&reply, 72, wrap)).as_ref(), Ok(&lines));
        }
    }
}

#[test]
fn a_mail_saved_as_its_source_is_imported() {
    let lines = lines();
    let mut source = "Content-Transfer-Encoding: quoted-printable\n\n".to_owned();
    for line in export::write(&lines).replace('=', "=3D").lines() {
        let rows: Vec<_> = line.as_bytes().chunks(75).collect();
        source += str::from_utf8(&rows.join(&b"=\r\n"[..])).unwrap();
        source += "\r\n";
    }
    assert_eq!(read(&source), Ok(lines));
}

#[test]
fn part_of_an_export_quoted_beside_a_whole_one_is_a_note() {
    let lines = lines();
    let file = export::write(&lines);
    let reply = format!("{file}{}", quoted(&file[..500], "> "));
    assert_eq!(read(&reply), Ok(lines));
}

#[test]
fn damage_to_a_wrapped_line_is_named_by_where_the_line_begins() {
    let mail = wrapped(&export::write(&lines()), 72, AT_SPACES);
    let mut rows: Vec<&str> = mail.lines().collect();
    let at = rows.iter().position(|row| row.contains("simulated-7 "));
    let at = at.unwrap();
    rows.remove(at + 1);
    assert_eq!(read(&rows.join("\n")), Err(ImportError::Line(at + 1)));
}

#[test]
fn invisible_breaks_within_long_words_do_not_matter() {
    let lines = lines();
    let file = export::write(&lines).replace(',', ",\u{200b}");
    assert_eq!(read(&file), Ok(lines));
}

#[test]
fn lines_that_were_run_together_are_imported() {
    let lines = lines();
    let paragraph = export::write(&lines).replace('\n', " ") + "Thanks";
    assert_eq!(read(&paragraph).as_ref(), Ok(&lines));
    for width in 60..80 {
        let mail = wrapped(&paragraph, width, AT_SPACES);
        assert_eq!(read(&mail).as_ref(), Ok(&lines), "{width}");
    }
}
