//! The table of pupils by boards, and what the class found hardest.

use leptos::prelude::*;

use crate::platform::collation;
use crate::play::teach::{Column, HardCountry, Mark, MarkSheet, Page, Row, Sorting};
use crate::record::LessonId;
use crate::text::teach::{self, marks as words};
use crate::text::{self, t};
use crate::ui::widgets::{Flag, return_point};

pub fn in_order(sheet: &MarkSheet, sorting: Sorting) -> Vec<&Row> {
    sheet.sorted(sorting.column, sorting.is_reversed, collation::by_name())
}

#[component]
pub fn Marks(
    lesson: LessonId,
    sheet: Signal<MarkSheet>,
    sorting: RwSignal<Sorting>,
) -> impl IntoView {
    let board = move |(index, board)| view! { <Heading column=Column::Board(index) words=teach::board(index, &board) sorting /> };
    let boards = sheet.get_untracked().boards.into_iter().enumerate();
    let rows: Memo<Vec<Row>> = Memo::new(move |_| {
        in_order(&sheet.read(), sorting.get())
            .into_iter()
            .cloned()
            .collect()
    });
    view! {
        <div class="marks">
            <div class="marks-scroller" role="region" tabindex="0" aria-label=t!(teach_results)>
                <table>
                    <thead>
                        <tr>
                            <Heading column=Column::Name words=t!(teach_column_pupil) sorting />
                            {boards.map(board).collect_view()}
                            <Heading column=Column::Finished words=t!(teach_column_finished) sorting />
                        </tr>
                    </thead>
                    <tbody>
                        <For each=move || rows.get() key=Row::key let:first>
                            <PupilRow lesson first rows />
                        </For>
                    </tbody>
                </table>
            </div>
            <p class="small-print">{t!(teach_key)}</p>
        </div>
    }
}

#[component]
fn Heading(column: Column, words: String, sorting: RwSignal<Sorting>) -> impl IntoView {
    let direction = move || match sorting.get() {
        other if other.column != column => None,
        own if own.is_ascending() => Some("ascending"),
        _ => Some("descending"),
    };
    view! {
        <th scope="col" aria-sort=direction>
            <button on:click=move |_| sorting.set(sorting.get().by(column))>{words}</button>
        </th>
    }
}

/// A row keeps its link, and so the focus, when its pupil hands in again.
#[component]
fn PupilRow(lesson: LessonId, first: Row, rows: Memo<Vec<Row>>) -> impl IntoView {
    let (key, has_namesake) = (first.key(), first.has_namesake);
    let row = Memo::new(move |_| {
        let latest = rows.read().iter().find(|one| one.key() == key).cloned();
        latest.unwrap_or_else(|| first.clone())
    });
    let href = move || Page::Pupil(lesson, row.read().handle).address();
    view! {
        <tr>
            <th scope="row">
                <a dir="auto" translate="no" use:return_point href=href>
                    {move || row.read().name.clone()}
                </a>
                {has_namesake.then(|| view! { " " <small>{t!(teach_same_name)}</small> })}
            </th>
            {move || row.read().marks.iter().map(cell).collect_view()}
            <td>{move || text::number(row.read().finished().count())}</td>
        </tr>
    }
}

fn cell(mark: &Mark) -> impl IntoView + use<> {
    let went_well = mark.ended().map(|done| done.went_well);
    let (is_good, is_hard) = (went_well == Some(true), went_well == Some(false));
    let (shown, in_full) = (words::cell(mark), words::in_full(mark));
    // Most cells say all that there is to say, and a large class has thousands.
    let spoken = (in_full != shown).then(|| view! { <span class="spoken">{in_full}</span> });
    view! {
        <td>
            <span
                class="marks-mark"
                class:is-good=is_good
                class:is-hard=is_hard
                aria-hidden=spoken.is_some().then_some("true")
            >
                {shown}
            </span>
            {spoken}
        </td>
    }
}

#[component]
pub fn Hardest(sheet: MarkSheet) -> impl IntoView {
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
    let board = |hard| view! { <li>{words::hard_board(hard, &sheet.boards)}</li> };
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
