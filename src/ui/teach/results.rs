//! A lesson's page: its table, and all that can be done with it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::chores::edit_a_copy;
use super::paste::PasteButton;
use super::small_print::SmallPrint;
use super::table::{Hardest, Marks, in_order};
use crate::platform::{files, intl};
use crate::play::Route;
use crate::play::teach::{MarkSheet, Page, Sorting};
use crate::record::{Day, Lesson};
use crate::text::t;
use crate::text::teach::{self as words, csv};
use crate::ui::pages::handing_report;
use crate::ui::state::{Announcer, Chore, Device, Dialog, Lessons, Navigation, Popup};
use crate::ui::widgets::{Progress, TopBar, in_slices};

#[component]
pub fn Results(lesson: Lesson, day: Day) -> impl IntoView {
    let lessons = expect_context::<Lessons>();
    let (id, title) = (lesson.id(), lesson.title().to_owned());
    let lesson = StoredValue::new(lesson);
    let latest = in_slices(move || lessons.mark(&lesson.read_value()));
    let is_marking = Memo::new(move |_| lessons.marking_progress().is_some());
    // The rows that are marked stay while more are, but a class is not said to have none.
    let sheet = Memo::new(move |_| {
        let is_shown = |sheet: &MarkSheet| !(sheet.rows.is_empty() && is_marking.get());
        latest.get().filter(is_shown)
    });
    let handed_in = move || {
        let count = sheet.read().as_ref()?.rows.len();
        (!is_marking.get()).then(|| words::tally(&lesson.read_value(), day, count))
    };
    let sorting = expect_context::<Navigation>().sorting();
    let has_rows = move || {
        sheet
            .read()
            .as_ref()
            .is_some_and(|sheet| !sheet.rows.is_empty())
    };
    let marked = Signal::derive(move || sheet.get().unwrap_or_default());
    view! {
        <div class="marks-head">
            <TopBar title is_typed=true back=Page::Lessons.address()>
                <div class="top-bar-subtitle">{handed_in}</div>
            </TopBar>
            <div class="row marks-actions">
                <a class="button" href=Page::Code(id).address()>
                    {t!(teach_show_code)}
                </a>
                <PasteButton />
                <CsvButton lesson sheet sorting />
                <button class="button" on:click=|_| _ = window().print()>
                    {t!(teach_print)}
                </button>
            </div>
        </div>
        <Progress caption=t!(teach_marking) percent=Signal::derive(move || lessons.marking_progress()) />
        <div class="marks-body">
            <Show when=move || sheet.read().is_some() && !has_rows()>
                <p class="panel">{t!(teach_nothing_handed_in)}</p>
            </Show>
            <Show when=has_rows>
                <Marks lesson=id sheet=marked sorting />
                {move || view! { <Hardest sheet=marked.get() /> }}
            </Show>
        </div>
        <SmallPrint />
        <Housekeeping lesson />
    }
}

#[component]
fn CsvButton(
    lesson: StoredValue<Lesson>,
    sheet: Memo<Option<MarkSheet>>,
    sorting: RwSignal<Sorting>,
) -> impl IntoView {
    let lessons = expect_context::<Lessons>();
    let announcer = expect_context::<Announcer>();
    let device = expect_context::<Device>();
    Effect::new(move || {
        if sheet.read().is_some() && lessons.marking_progress().is_none() {
            announcer.withdraw(&t!(teach_still_marking));
        }
    });
    let save = move |_| {
        let bytes = match &*sheet.read() {
            Some(sheet) if lessons.marking_progress().is_none() => csv::file(
                &sheet.boards,
                &in_order(sheet, sorting.get()),
                intl::has_decimal_comma(),
            ),
            _ => return announcer.say(t!(teach_still_marking)),
        };
        let name = csv::file_name(lesson.read_value().title(), device.today());
        spawn_local(async move {
            let handed = files::save_as(&name, "text/csv", &bytes).await;
            announcer.say(handing_report(handed, &name));
        });
    };
    view! {
        <button class="button" on:click=save>
            {t!(teach_csv)}
        </button>
    }
}

#[component]
fn Housekeeping(lesson: StoredValue<Lesson>) -> impl IntoView {
    let lessons = expect_context::<Lessons>();
    let navigation = expect_context::<Navigation>();
    let dialog = expect_context::<Dialog>();
    dialog.close_with_component();
    let id = lesson.read_value().id();
    let ask = move |chore| dialog.open(Popup::Chore(chore));
    let copy = move |_| match lessons.draft() {
        Some(_) => ask(Chore::CopyToDraft(id)),
        None => edit_a_copy(id, lessons, navigation),
    };
    view! {
        <div class="row marks-actions">
            <a class="button" href=Route::Lesson(lesson.get_value().into(), None).address()>
                {t!(teach_try)}
            </a>
            <button class="button" on:click=copy>
                {t!(teach_copy)}
            </button>
            <button class="button danger" on:click=move |_| ask(Chore::DeleteResults(id))>
                {t!(teach_delete_results)}
            </button>
            <button class="button danger" on:click=move |_| ask(Chore::DeleteLesson(id))>
                {t!(teach_delete_lesson)}
            </button>
        </div>
    }
}
