//! A teacher's screens: the lessons, the editor, the code for the class, and the marks.

mod arrival;
mod board_options;
mod boards;
mod chores;
mod code;
mod draft;
mod editor;
mod lessons;
mod missing;
mod paste;
mod pupil;
mod results;
mod small_print;
mod table;

pub use arrival::Arrival;
pub use chores::ConfirmChore;
pub use paste::PasteSheet;

use leptos::prelude::*;

use crate::play::teach::Page;
use crate::record::{LessonId, Taught};
use crate::text::t;
use crate::ui::state::Lessons;
use crate::ui::widgets::WhileSome;
use missing::Missing;

#[component]
pub fn TeachPage(page: Page) -> impl IntoView {
    match page {
        Page::Lessons => view! { <lessons::LessonList /> }.into_any(),
        Page::Editor => view! { <editor::Editor /> }.into_any(),
        Page::Results(id) => view! {
            <WithLesson id let:taught>
                <results::Results lesson=taught.lesson day=taught.day />
            </WithLesson>
        }
        .into_any(),
        Page::Code(id) => view! {
            <WithLesson id let:taught>
                <code::CodePage lesson=taught.lesson />
            </WithLesson>
        }
        .into_any(),
        Page::Pupil(id, handle) => view! {
            <WithLesson id let:taught>
                <pupil::PupilPage lesson=taught.lesson handle />
            </WithLesson>
        }
        .into_any(),
    }
}

/// Its children, while the lesson is on this device. Another tab may delete it, or bring it.
#[component]
fn WithLesson<Draw, Drawn>(id: LessonId, children: Draw) -> impl IntoView
where
    Draw: Fn(Taught) -> Drawn + Send + Sync + 'static,
    Drawn: IntoView + 'static,
{
    let lessons = expect_context::<Lessons>();
    let draw = move |taught: Memo<Taught>| children(taught.get_untracked());
    view! {
        <WhileSome
            value=Memo::new(move |_| lessons.lesson(id))
            fallback=|| view! { <Missing text=t!(teach_no_such_lesson) /> }
            children=draw
        />
    }
}
