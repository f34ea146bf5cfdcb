//! The table of pupils by boards, and what the class found hardest.

use leptos::prelude::*;

use crate::platform::collation;
use crate::play::teach::{Column, HardCountry, Mark, Page, Row, Sheet};
use crate::text::teach::{self, marks as words};
use crate::text::{self, t};
use crate::ui::state::Navigation;
use crate::ui::widgets::{Flag, return_point};

/// How the table is sorted: twice the column's number, and one more if it is reversed. It is a
/// bookmark, so the table is as it was left after a look at a pupil's review.
#[derive(Clone, Copy)]
pub struct Order(RwSignal<usize>);

impl Order {
    pub fn new() -> Self {
        Self(expect_context::<Navigation>().bookmark(0))
    }

    pub fn rows(self, sheet: &Sheet) -> Vec<&Row> {
        let column = match self.0.get() / 2 {
            0 => Column::Name,
            number if number > sheet.boards.len() => Column::Skill,
            number => Column::Board(number - 1),
        };
        sheet.sorted(column, self.0.get() % 2 == 1, &collation::by_name())
    }

    fn sort_by(self, number: usize) {
        let is_first_way = self.0.get() == 2 * number;
        self.0.set(2 * number + usize::from(is_first_way));
    }

    /// The value of a heading's `aria-sort`. Marks begin with the best.
    fn direction(self, number: usize) -> Option<&'static str> {
        let is_ascending = (number == 0) == self.0.get().is_multiple_of(2);
        (self.0.get() / 2 == number).then_some(if is_ascending {
            "ascending"
        } else {
            "descending"
        })
    }
}

#[component]
pub fn Marks(lesson: String, sheet: Signal<Sheet>, order: Order) -> impl IntoView {
    let mut headings = vec![t!(teach_column_pupil)];
    headings.extend(
        (0..)
            .zip(&sheet.read_untracked().boards)
            .map(|(index, board)| teach::board(index, board)),
    );
    headings.push(t!(teach_column_skill));
    let heading = move |(number, words): (usize, String)| {
        view! {
            <th scope="col" aria-sort=move || order.direction(number)>
                <button on:click=move |_| order.sort_by(number)>{words}</button>
            </th>
        }
    };
    let rows = Memo::new(move |_| Vec::from_iter(order.rows(&sheet.read()).into_iter().cloned()));
    view! {
        <div class="marks">
            <div class="marks-scroller" role="region" tabindex="0" aria-label=t!(teach_results)>
                <table>
                    <thead>
                        <tr>{(0..).zip(headings).map(heading).collect_view()}</tr>
                    </thead>
                    <tbody>
                        <For
                            each=move || rows.get()
                            key=Row::key
                            children=move |one| row(&lesson, one, rows)
                        />
                    </tbody>
                </table>
            </div>
            <p class="teach-small-print">{t!(teach_key)}</p>
        </div>
    }
}

/// A row keeps its link, and so the focus, when its pupil hands in again.
fn row(lesson: &str, first: Row, rows: Memo<Vec<Row>>) -> impl IntoView + use<> {
    let (lesson, key, has_namesake) = (lesson.to_owned(), first.key(), first.has_namesake);
    let row = Memo::new(move |_| {
        let latest = rows.read().iter().find(|one| one.key() == key).cloned();
        latest.unwrap_or_else(|| first.clone())
    });
    let href = move || {
        let (lesson, hand_in) = (lesson.clone(), row.read().handle());
        Page::Pupil { lesson, hand_in }.address()
    };
    view! {
        <tr>
            <th scope="row">
                <a dir="auto" translate="no" use:return_point href=href>
                    {move || row.read().name.clone()}
                </a>
                {has_namesake
                    .then(|| {
                        view! {
                            " "
                            <small>{t!(teach_same_name)}</small>
                        }
                    })}
            </th>
            {move || row.read().marks.iter().map(cell).collect_view()}
            <td>{move || row.read().skill().map(text::number)}</td>
        </tr>
    }
}

fn cell(mark: &Mark) -> impl IntoView + use<> {
    let class = match mark.finished() {
        Some(done) if done.went_well() => "marks-mark is-good",
        Some(_) => "marks-mark is-hard",
        None => "marks-mark",
    };
    view! {
        <td>
            <span class=class aria-hidden="true">
                {words::cell(mark)}
            </span>
            <span class="spoken">{words::in_full(mark)}</span>
        </td>
    }
}

#[component]
pub fn Hardest(sheet: Sheet) -> impl IntoView {
    let country = |hard: HardCountry| {
        view! {
            <li>
                <span class="marks-flag" aria-hidden="true">
                    <Flag country=hard.country />
                </span>
                {words::hard_country(hard)}
            </li>
        }
    };
    let board = |(index, skill): (usize, u8)| {
        view! { <li>{words::hard_board(index, &sheet.boards[index], skill)}</li> }
    };
    let (countries, boards) = (sheet.hardest_countries(), sheet.hardest_boards());
    let is_even = countries.is_empty() && boards.is_empty();
    view! {
        <section class="panel marks-hardest">
            <h2>{t!(teach_hardest)}</h2>
            <ul>
                {countries.into_iter().map(country).collect_view()}
                {boards.into_iter().map(board).collect_view()}
                {is_even.then(|| view! { <li>{t!(teach_nothing_hard)}</li> })}
            </ul>
        </section>
    }
}
