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
use crate::record::Lesson;
use crate::text::t;
use crate::ui::state::Lessons;
use missing::Missing;

#[component]
pub fn TeachPage(page: Page) -> impl IntoView {
    match page.clone() {
        Page::Lessons => view! { <lessons::LessonList /> }.into_any(),
        Page::Editor => view! { <editor::Editor /> }.into_any(),
        Page::Keep(_) => view! { <Arrival address=page.address() /> }.into_any(),
        Page::Results(id) | Page::Code(id) | Page::Pupil { lesson: id, .. } => {
            let lessons = expect_context::<Lessons>();
            // Another tab may delete it, or an import bring it.
            let lesson = Memo::new(move |_| lessons.lesson(&id));
            // A list of one: the page is drawn afresh only if the lesson comes or goes.
            let draw = move |lesson| within(lesson, &page);
            view! { <For each=move || [lesson.get()] key=Option::is_some children=draw /> }
                .into_any()
        }
    }
}

fn within(lesson: Option<Lesson>, page: &Page) -> AnyView {
    match (lesson, page) {
        (None, _) => view! { <Missing text=t!(teach_no_such_lesson) /> }.into_any(),
        (Some(lesson), Page::Code(_)) => view! { <code::CodePage lesson /> }.into_any(),
        (Some(lesson), Page::Pupil { hand_in, .. }) => {
            view! { <pupil::PupilPage lesson id=hand_in.clone() /> }.into_any()
        }
        (Some(lesson), _) => view! { <results::Results lesson /> }.into_any(),
    }
}
