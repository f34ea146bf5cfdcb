//! Opening the link of a hand-in, or of a lesson for the teacher's other device.

use leptos::prelude::*;

use super::paste::PasteButton;
use super::small_print::SmallPrint;
use crate::platform::clock;
use crate::play::teach::{Cause, Intake, Page, Receipt};
use crate::text::t;
use crate::text::teach::receipt as words;
use crate::ui::game::SendLink;
use crate::ui::state::{Announcer, Dialog, Lessons, Navigation};
use crate::ui::widgets::TopBar;

/// Takes the link in and gives way to its lesson's table, or says why it cannot.
#[component]
pub fn Arrival(address: String) -> impl IntoView {
    let lessons = expect_context::<Lessons>();
    let navigation = expect_context::<Navigation>();
    let announcer = expect_context::<Announcer>();
    let dialog = expect_context::<Dialog>();
    let address = StoredValue::new(address);
    let refusal = RwSignal::new(None);
    let report = move |receipt: Receipt| match (receipt.unread.first(), receipt.lessons.first()) {
        (Some(unread), _) => _ = refusal.try_set(Some((unread.about.clone(), unread.cause))),
        (None, lesson) => {
            // The link leaves the history, so that Back does not bring a deleted hand-in again.
            if let Some(lesson) = lesson.filter(|_| !refusal.is_disposed()) {
                navigation.replace(&Page::Results(lesson.id()).address());
            }
            announcer.report(move || words::summary(&receipt));
        }
    };
    // The missing lesson may yet come, in another tab or by a paste, whose report is read first.
    let kept = Memo::new(move |before: Option<&usize>| match before {
        Some(&before) if dialog.is_open() => before,
        _ => lessons.all().len(),
    });
    let take_in = move |_: &usize, before: Option<&usize>, _| {
        let is_due = before.is_none() || refusal.get_untracked().is_some();
        if let Some(intake) = Intake::new(&address.read_value(), clock::now()).filter(|_| is_due) {
            lessons.take_in(intake, Box::new(report));
        }
    };
    Effect::watch(move || kept.get(), take_in, true);
    view! {
        <TopBar title=t!(teach_title) back=Page::Lessons.address() />
        {move || {
            let (name, cause) = refusal.get()?;
            Some(view! { <NotAdded name cause address=address.get_value() /> })
        }}
    }
}

/// A phone's scanner may have opened a private browser with no address bar, so the link is offered.
#[component]
fn NotAdded(name: String, cause: Cause, address: String) -> impl IntoView {
    let (why, instead) = match cause {
        Cause::NoLesson => (t!(teach_not_in_this_browser), Some(t!(teach_or_add_lesson))),
        other => (words::cause(other), None),
    };
    view! {
        <div class="panel narrow">
            <h2 class="headline">{t!(teach_not_added, name = &name)}</h2>
            <p>{why}</p>
            <SendLink address message=name />
            <p class="muted">{t!(teach_if_a_pupil)}</p>
            {instead.map(|words| view! { <p class="muted">{words}</p> })}
            <PasteButton />
            <SmallPrint />
        </div>
    }
}
