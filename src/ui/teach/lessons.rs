//! `#/teach`: the teacher's lessons, and the ways to make one.

use leptos::prelude::*;

use super::paste::PasteButton;
use super::small_print::SmallPrint;
use crate::platform;
use crate::play::ReadyMade;
use crate::play::teach::shelf::Listed;
use crate::play::teach::{Page, PlanError};
use crate::record::{Lesson, Taught};
use crate::text::{t, teach as words};
use crate::ui::state::{Announcer, Lessons, Navigation};
use crate::ui::widgets::{TopBar, return_point};

#[component]
pub fn LessonList() -> impl IntoView {
    let lessons = expect_context::<Lessons>();
    let own = move || match lessons.draft() {
        Some(_) => t!(teach_go_on_with_draft),
        None => t!(teach_make_own),
    };
    view! {
        <TopBar title=t!(teach_title) />
        <p>{t!(teach_intro)}</p>
        <div class="columns">
            <section class="panel">
                <h2>{t!(teach_new_lesson)}</h2>
                {ReadyMade::ALL.map(|kind| view! { <ReadyMadeButton kind /> })}
                <a class="button primary" href=Page::Editor.address()>
                    {own}
                </a>
            </section>
            <section class="panel">
                <h2>{t!(teach_your_lessons)}</h2>
                <Show when=move || lessons.all().is_empty()>
                    <p class="muted">{t!(teach_none_yet)}</p>
                </Show>
                {move || lessons.listed().into_iter().map(entry).collect_view()}
                <PasteButton />
            </section>
        </div>
        <SmallPrint />
    }
}

fn entry(listed: Listed) -> impl IntoView {
    let Taught { lesson, day, .. } = listed.taught;
    let number = listed.number;
    let href = Page::Results(lesson.id()).address();
    let about = words::tally(&lesson, day, listed.handed_in);
    view! {
        <a class="button lessons-entry" use:return_point href=href>
            <span>
                <bdi translate="no">{lesson.title().to_owned()}</bdi>
                <ShowLet some=move || number let:number>
                    {format!(" ({number})")}
                </ShowLet>
            </span>
            " "
            <small>{about}</small>
        </a>
    }
}

/// A second tap opens the same lesson, so that a class is not split over two tables.
#[component]
fn ReadyMadeButton(kind: ReadyMade) -> impl IntoView {
    let lessons = expect_context::<Lessons>();
    let navigation = expect_context::<Navigation>();
    let announcer = expect_context::<Announcer>();
    let open = move |_| {
        let (title, mut dice) = (words::ready_made(kind), platform::dice());
        let mut kept = lessons.all().into_iter().map(|taught| taught.lesson);
        // The oldest, since a copy has the same title.
        let kept = kept.rfind(|lesson| lesson.title() == title && kind.describes(lesson));
        match kept.map_or_else(
            || Lesson::new(&title, None, kind.tasks(&mut dice), &mut dice),
            Ok,
        ) {
            Ok(lesson) => {
                lessons.keep(&lesson);
                navigation.go(&Page::Code(lesson.id()).address());
            }
            Err(error) => announcer.say(words::plan_error(&PlanError::Lesson(error))),
        }
    };
    view! {
        <button class="button" on:click=open>
            {words::ready_made(kind)}
        </button>
    }
}
