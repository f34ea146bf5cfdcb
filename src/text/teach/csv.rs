//! The table of marks as a file for a spreadsheet.
//!
//! Every figure is whole, so none needs a decimal mark.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::play::result::Score;
use crate::play::teach::{Done, Row};
use crate::record::{Activity, BoardPlan, Day};
use crate::text::findings::named_and_clues;
use crate::text::t;

/// Beside a number, a spreadsheet takes the start of any of these for a time or a date.
const TIME_WORDS: &str = " am pm january february march april may june july august september \
    october november december janvier février mars avril mai juin juillet août septembre octobre \
    novembre décembre enero febrero marzo abril mayo junio julio agosto septiembre octubre \
    noviembre diciembre märz mrz juni juli oktober dezember janeiro fevereiro março maio junho \
    julho setembro outubro novembro dezembro";

/// A figure of a board.
#[derive(Clone, Copy)]
enum Figure {
    Turns,
    Points,
    Cleared,
    Named,
    Clues,
    Coached,
}

pub fn file_name(title: &str, day: Day) -> String {
    let words = title.split(|found: char| found.is_ascii() && !found.is_alphanumeric());
    let mut name = String::new();
    for word in words.filter(|word| !word.is_empty()) {
        name += &format!("{word}-");
    }
    format!("{name}{day}.csv")
}

/// A spreadsheet splits at semicolons where its region writes a decimal comma.
pub fn file(boards: &[BoardPlan], rows: &[&Row], has_decimal_comma: bool) -> Vec<u8> {
    let mut file = WriterBuilder::new()
        .delimiter(if has_decimal_comma { b';' } else { b',' })
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        // Without a byte-order mark, Excel does not read UTF-8.
        .from_writer(Vec::from("\u{feff}"));
    let lines = rows.iter().map(|row| line(boards, row));
    for line in [headings(boards)].into_iter().chain(lines) {
        file.write_record(line)
            .expect("every line has as many fields");
    }
    file.into_inner().expect("memory takes every write")
}

fn headings(boards: &[BoardPlan]) -> Vec<String> {
    let mut headings = vec![
        t!(teach_column_pupil),
        t!(teach_column_note),
        t!(teach_column_finished),
    ];
    for (index, board) in boards.iter().enumerate() {
        let name = super::board(index, board);
        headings.extend(
            figures(board)
                .into_iter()
                .map(|figure| heading(figure, &name)),
        );
    }
    headings
}

fn line(boards: &[BoardPlan], row: &Row) -> Vec<String> {
    let number = |figure: Option<i64>| figure.map(|one| one.to_string()).unwrap_or_default();
    let note = row.has_namesake.then(|| t!(teach_same_name));
    let mut cells = vec![
        as_text(&row.name),
        note.unwrap_or_default(),
        row.finished().count().to_string(),
    ];
    for (board, mark) in boards.iter().zip(&row.marks) {
        let cell = |figure| number(value(figure, mark.scored()));
        cells.extend(figures(board).into_iter().map(cell));
    }
    cells
}

fn figures(board: &BoardPlan) -> Vec<Figure> {
    let mut figures = match board.activity {
        Activity::Arrows | Activity::Classic => vec![Figure::Points, Figure::Cleared],
        Activity::Letters if board.mystery => vec![Figure::Turns, Figure::Named, Figure::Clues],
        Activity::Letters | Activity::Deck(_) => vec![Figure::Turns],
    };
    figures.extend(board.coach.then_some(Figure::Coached));
    figures
}

fn heading(figure: Figure, board: &str) -> String {
    match figure {
        Figure::Turns => t!(teach_csv_turns, board = board),
        Figure::Points => t!(teach_csv_points, board = board),
        Figure::Cleared => t!(teach_csv_cleared, board = board),
        Figure::Named => t!(teach_csv_named, board = board),
        Figure::Clues => t!(teach_csv_clues, board = board),
        Figure::Coached => t!(teach_csv_coached, board = board),
    }
}

fn value(figure: Figure, done: Option<&Done>) -> Option<i64> {
    let done = done?;
    let (named, clues) = named_and_clues(&done.findings);
    match (figure, done.score) {
        (Figure::Turns, Score::Turns(turns)) => Some(turns as i64),
        (Figure::Points, Score::Points { points, .. }) => {
            (!done.score.was_left()).then_some(points.into())
        }
        (Figure::Turns | Figure::Points, _) => None,
        (Figure::Cleared, _) => Some(done.went_well.into()),
        (Figure::Named, _) => (!done.awaits_name).then_some(named as i64),
        (Figure::Clues, _) => (named > 0 && !done.awaits_name).then_some(clues as i64),
        (Figure::Coached, _) => Some(done.coached.into()),
    }
}

/// An apostrophe keeps as text what a spreadsheet would run as a formula, or turn
/// into a date or another number, such as `=1+1`, `3/4`, `Jan 2` and `007`.
fn as_text(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_plain_number = text.parse::<u32>().is_ok_and(|one| one.to_string() == text);
    let mut letters = text.to_lowercase();
    letters.retain(char::is_alphabetic);
    let is_figures = match letters.len() {
        0 | 1 => "e".contains(&letters),
        _ => TIME_WORDS.contains(&format!(" {letters}")),
    };
    let is_misread = is_figures && !is_plain_number && text.contains(char::is_numeric);
    let guard = if is_formula || is_misread { "'" } else { "" };
    format!("{guard}{text}")
}
