//! Pasting text that has hand-ins in it.

use leptos::ev::Event;
use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::HtmlTextAreaElement;

use crate::platform::{clipboard, clock};
use crate::play::pasted;
use crate::play::teach::{Cause, Intake, PASTE_LIMIT, Page, Receipt, Unread};
use crate::record::Lesson;
use crate::text::format::sentences;
use crate::text::t;
use crate::text::teach::{self, receipt as words};
use crate::ui::state::{Announcer, Dialog, Focus, Lessons, Popup};
use crate::ui::widgets::{Progress, Sheet};

/// The most links that are listed under one cause.
const MOST_LISTED: usize = 40;

#[component]
pub fn PasteButton() -> impl IntoView {
    let dialog = expect_context::<Dialog>();
    view! {
        <button class="button" on:click=move |_| dialog.open(Popup::PasteHandIns(String::new()))>
            {t!(teach_paste)}
        </button>
    }
}

#[component]
pub fn PasteSheet(pasted: String) -> impl IntoView {
    let lessons = expect_context::<Lessons>();
    let announcer = expect_context::<Announcer>();
    let text = RwSignal::new(pasted);
    let field = NodeRef::<Textarea>::new();
    expect_context::<Focus>().take_for_typing(field);
    // The page's live region is inert behind a dialog, so this has its own.
    let (said, receipt) = (
        RwSignal::new(String::new()),
        RwSignal::new(Receipt::default()),
    );
    let refuse = move || {
        let limit = t!(teach_limit_paste, megabytes = PASTE_LIMIT / 1_000_000);
        receipt.set(Receipt::default());
        said.set(sentences([limit, t!(teach_paste_in_parts)]));
    };
    let report = move |done: Receipt| {
        if said.is_disposed() {
            return announcer.say(words::summary(&done));
        }
        // Text with something wrong in it stays, for its lines to be looked up.
        if done.unread.is_empty() && !done.lessons.is_empty() {
            text.set(String::new());
        }
        said.set(words::summary(&done));
        receipt.set(done);
    };
    let add = move |_| {
        // A second press must not take away what the first has reported.
        let has_reported = text.read().is_empty() && !said.read().is_empty();
        if has_reported || lessons.intake_progress().is_some() {
            return;
        }
        let Some(intake) = Intake::new(&text.read(), clock::now()) else {
            return refuse();
        };
        said.set(String::new());
        announcer.hush();
        lessons.take_in(intake, Box::new(report));
    };
    // A chat may show a link under a shortened label, and a field takes only the label.
    let paste = move |event: Event| {
        let plain = clipboard::pasted(&event, "text/plain");
        if plain.len() > PASTE_LIMIT {
            event.prevent_default();
            return refuse();
        }
        let html = clipboard::pasted(&event, "text/html");
        let hidden = pasted::behind_labels(&html, &plain).join("\n");
        if !hidden.is_empty() {
            event.prevent_default();
            let field = event_target::<HtmlTextAreaElement>(&event);
            _ = field.set_range_text(&format!("{plain}\n{hidden}\n"));
            // The next paste goes after this one.
            _ = field.set_selection_start(Some(field.text_length()));
            text.set(field.value());
        }
    };
    view! {
        <Sheet title=t!(teach_paste) text=t!(teach_paste_text)>
            <textarea
                node_ref=field
                class="paste-field"
                aria-label=t!(teach_paste_label)
                spellcheck="false"
                bind:value=text
                on:paste=move |event| paste(event.into())
            />
            <button class="button primary" on:click=add>
                {t!(teach_paste_add)}
            </button>
            <Progress
                caption=t!(teach_reading)
                percent=Signal::derive(move || lessons.intake_progress())
            />
            <p class="strong" role="alert">
                {said}
            </p>
            {move || details(&receipt.read())}
            <p class="small-print">{teach::limits()}</p>
        </Sheet>
    }
}

/// What was not read, by its cause, and the way to each lesson that the rest went to.
fn details(receipt: &Receipt) -> impl IntoView + use<> {
    let dialog = expect_context::<Dialog>();
    let item = |unread: &Unread| {
        view! {
            <li>
                {t!(teach_unread_line, line = unread.line)} " "
                <bdi translate="no">{unread.about.clone()}</bdi>
            </li>
        }
    };
    let group = |cause: Cause| {
        let links = Vec::from_iter(receipt.unread.iter().filter(|one| one.cause == cause));
        let more = links.len().saturating_sub(MOST_LISTED);
        (!links.is_empty()).then(|| {
            view! {
                <div class="paste-unread">
                    <p>{words::cause(cause)}</p>
                    <ul>
                        {links.into_iter().take(MOST_LISTED).map(item).collect_view()}
                        {(more > 0).then(|| view! { <li>{t!(teach_unread_more, count = more)}</li> })}
                    </ul>
                </div>
            }
        })
    };
    let way = |lesson: &Lesson| {
        view! {
            <a
                class="button"
                href=Page::Results(lesson.id()).address()
                on:click=move |_| dialog.close()
            >
                {t!(teach_see_results, title = lesson.title())}
            </a>
        }
    };
    (
        Cause::ALL.map(group),
        receipt.lessons.iter().map(way).collect_view(),
    )
}
