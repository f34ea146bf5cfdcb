//! The words on Crossout's board and controls.

use crate::play::RuleSet;
use crate::rules::crossout::{Bound, Cell, Choice, Guess, Range, Size, Stakes, View};
use crate::text::HistoryEntry;
use crate::text::format::{self, list, percent};
use crate::text::{ListStyle, counts, t};

/// The prompts that teach Arrows, from 0.
pub fn prompt(step: usize) -> String {
    match step {
        0 => t!(crossout_prompt_start),
        1 => t!(crossout_prompt_lines),
        _ => t!(crossout_prompt_waste),
    }
}

pub fn choice(choice: Choice) -> String {
    match choice {
        Choice::ShowLower => t!(crossout_choice_lower),
        Choice::ShowUpper => t!(crossout_choice_upper),
        Choice::Guess => t!(crossout_choice_guess),
        Choice::Reset => t!(crossout_choice_reset),
        Choice::Exit => t!(crossout_choice_exit),
    }
}

/// A bound's button as it is spoken. `shown` is the bound, once the player may see it.
pub fn bound_button(which: Bound, shown: Option<u16>) -> String {
    match (which, shown) {
        (Bound::Lower, None) => t!(crossout_lower_hidden),
        (Bound::Upper, None) => t!(crossout_upper_hidden),
        (Bound::Lower, Some(bound)) => t!(crossout_lower_shown, bound = bound),
        (Bound::Upper, Some(bound)) => t!(crossout_upper_shown, bound = bound),
    }
}

pub fn show_title(which: Bound) -> String {
    match which {
        Bound::Lower => t!(crossout_show_lower_title),
        Bound::Upper => t!(crossout_show_upper_title),
    }
}

pub fn show_question() -> String {
    let Stakes { hit, miss } = Stakes::SHOWN;
    t!(crossout_show_question, hit = hit, miss = miss)
}

pub fn reset_question(balance: i32) -> String {
    match balance {
        0 => t!(crossout_reset_question_last),
        _ => t!(crossout_reset_question),
    }
}

pub fn stakes(stakes: Stakes) -> String {
    format!("+{} / −{}", stakes.hit, stakes.miss)
}

pub fn row(row: usize) -> String {
    t!(crossout_row, number = row + 1)
}

pub fn column(column: usize) -> String {
    t!(crossout_column, number = column + 1)
}

/// "rows 1 and 3" and "column 2": those that these cells are in.
pub fn lines(size: Size, cells: &[usize]) -> [String; 2] {
    let [(rows, row_numbers), (columns, column_numbers)] =
        [Size::row, Size::column].map(|line_of| {
            let numbers: Vec<_> = (0..size.side())
                .filter(|line| cells.iter().any(|at| line_of(size, *at) == *line))
                .map(|line| format::number(line + 1))
                .collect();
            (numbers.len(), list(numbers, ListStyle::And))
        });
    [
        t!(crossout_rows, count = rows, numbers = row_numbers),
        t!(crossout_columns, count = columns, numbers = column_numbers),
    ]
}

pub fn range(Range { low, high }: Range) -> String {
    if low == high {
        format::number(low)
    } else {
        format!("{low}–{high}")
    }
}

/// A cell as it is spoken. `hidden` is its number, once the board is over.
pub fn cell(cell: Cell, rules: RuleSet, hidden: Option<u16>) -> String {
    match (cell, hidden) {
        (Cell::Hit(number), _) => t!(crossout_cell_hit, number = number),
        (Cell::Cleared { .. }, Some(number)) => t!(crossout_cell_cleared_was, number = number),
        (Cell::Cleared { .. }, None) => t!(crossout_cell_cleared),
        (Cell::Live(_), Some(number)) => t!(crossout_cell_was, number = number),
        (Cell::Live(_), None) if !rules.shows_ranges() => t!(crossout_cell_hidden),
        (Cell::Live(Range { low, high }), None) if low == high => {
            t!(crossout_cell_exactly, number = low)
        }
        (Cell::Live(Range { low, high }), None) => t!(crossout_cell_range, low = low, high = high),
    }
}

/// One line of the list of ranges, which spares a screen reader the walk across the board.
pub fn range_summary(Range { low, high }: Range, cells: usize) -> String {
    if low == high {
        t!(crossout_summary_exactly, number = low, count = cells)
    } else {
        t!(
            crossout_summary_range,
            low = low,
            high = high,
            count = cells
        )
    }
}

/// The guesses, newest first, so that a short line shows the ones that matter.
pub fn tried(view: &View) -> String {
    if view.guesses.is_empty() {
        return String::new();
    }
    let numbers = view
        .guesses
        .iter()
        .rev()
        .map(|guess| format::number(guess.number));
    t!(crossout_tried, numbers = list(numbers, ListStyle::Series))
}

pub fn result(is_hit: bool) -> String {
    if is_hit {
        t!(crossout_result_hit)
    } else {
        t!(crossout_result_miss)
    }
}

pub fn history_entry(rules: RuleSet, guess: &Guess) -> HistoryEntry {
    let is_progress = rules.shows_ranges() && !guess.is_hit() && guess.points >= 0;
    HistoryEntry {
        played: format::number(guess.number),
        result: if is_progress {
            t!(crossout_result_closer)
        } else {
            result(guess.is_hit())
        },
        note: counts::points(guess.points),
    }
}

pub fn chance(chance: f64) -> String {
    percent(chance)
}

pub fn chart(likeliest: u16, chance: f64) -> String {
    t!(
        crossout_chart,
        likeliest = likeliest,
        chance = percent(chance)
    )
}

pub fn use_spelling(name: &str) -> String {
    t!(crossout_use_spelling, name = name)
}
