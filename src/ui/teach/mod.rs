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
use crate::record::Taught;
use crate::text::t;
use crate::ui::state::Lessons;
use crate::ui::widgets::WhileSome;
use missing::Missing;

#[component]
pub fn TeachPage(page: Page) -> impl IntoView {
    match page {
        Page::Lessons => view! { <lessons::LessonList /> }.into_any(),
        Page::Editor => view! { <editor::Editor /> }.into_any(),
        Page::Results(id) | Page::Code(id) | Page::Pupil(id, _) => {
            let lessons = expect_context::<Lessons>();
            // Another tab may delete it, or an import bring it.
            let taught = Memo::new(move |_| lessons.lesson(id));
            view! {
                <WhileSome
                    value=taught
                    fallback=|| view! { <Missing text=t!(teach_no_such_lesson) /> }
                    let:taught
                >
                    <Within taught=taught.get_untracked() page />
                </WhileSome>
            }
            .into_any()
        }
    }
}

/// A page of a lesson that is on this device.
#[component]
fn Within(taught: Taught, page: Page) -> impl IntoView {
    let Taught { lesson, day, .. } = taught;
    match page {
        Page::Code(_) => view! { <code::CodePage lesson /> }.into_any(),
        Page::Pupil(_, handle) => view! { <pupil::PupilPage lesson handle /> }.into_any(),
        _ => view! { <results::Results lesson day /> }.into_any(),
    }
}
