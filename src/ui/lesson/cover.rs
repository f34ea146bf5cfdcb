//! Who is playing: a new pupil, or one who has begun on this device.

use leptos::prelude::*;

use crate::play::lesson::{Cover, Pupil};
use crate::text::{lesson as words, t};
use crate::ui::state::{Announcer, OpenLesson};
use crate::ui::widgets::{TextForm, TopBar};

#[component]
pub fn CoverPage() -> impl IntoView {
    let lesson = expect_context::<OpenLesson>();
    let announcer = expect_context::<Announcer>();
    let Cover {
        title,
        boards,
        back,
        ..
    } = lesson.cover()?;
    let value = RwSignal::new(String::new());
    let (cause, set_cause) = signal(String::new());
    let start = move |typed: String| {
        if let Err(error) = lesson.join(&typed) {
            announcer.say_unseen(words::name_error(&error));
            set_cause.set(words::name_error(&error));
        }
    };
    let pupils = move || {
        let pupils = lesson.cover()?.pupils;
        (!pupils.is_empty()).then(|| view! { <Pupils pupils boards /> })
    };
    Some(view! {
        <TopBar title=t!(lesson_title) back />
        <div class="stack narrow lesson">
            <div class="panel">
                <h2 class="headline" dir="auto" translate="no">
                    {title}
                </h2>
                <p>{t!(lesson_boards, count = boards)}</p>
                <TextForm
                    label=t!(lesson_name)
                    value
                    button=t!(common_start)
                    on_submit=start
                    starts_focused=true
                />
                <p class="lesson-cause">{cause}</p>
                <p class="lesson-note">{t!(lesson_name_note)}</p>
            </div>
            {pupils}
        </div>
    })
}

#[component]
fn Pupils(pupils: Vec<Pupil>, boards: usize) -> impl IntoView {
    let row = |pupil: Pupil| {
        view! {
            <li>
                <a class="button" href=pupil.way_on>
                    <bdi translate="no">{pupil.name}</bdi>
                    " "
                    <span class="lesson-note">{words::progress(pupil.finished, boards)}</span>
                </a>
            </li>
        }
    };
    view! {
        <div class="panel">
            <h2>{t!(lesson_begun_here)}</h2>
            <ul class="lesson-list">{pupils.into_iter().map(row).collect_view()}</ul>
        </div>
    }
}
