//! A pupil's screens before and after a lesson's boards.

mod cover;
mod work;

use leptos::either::Either;
use leptos::prelude::*;

use crate::ui::state::OpenLesson;
use cover::CoverPage;
use work::WorkPage;

/// A pupil's work, or else the question of who is playing.
#[component]
pub fn LessonPage() -> impl IntoView {
    let lesson = expect_context::<OpenLesson>();
    let work = Memo::new(move |_| lesson.work());
    move || match work.get() {
        Some(work) => Either::Left(view! { <WorkPage work /> }),
        None => Either::Right(untrack(CoverPage)),
    }
}
