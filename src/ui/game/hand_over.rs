//! Giving a hand-in to a teacher, or a reply to a friend.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::sharing::{report_in_dialog, way_to};
use crate::platform::address::link_or_code;
use crate::platform::share::{copy, share};
use crate::play::lesson::Sendable;
use crate::play::result::GameResult;
use crate::record::HandIn;
use crate::text::{self, t};
use crate::ui::state::{Dialog, OpenLesson, Popup, Saves};
use crate::ui::widgets::{Qr, Sheet};

/// A hand-in as a QR code and as a link. The message goes before the link when that is shared.
#[component]
pub fn HandOver(hand_in: Sendable, message: String, qr_label: String) -> impl IntoView {
    let is_cut = hand_in.to_scan != hand_in.whole;
    view! {
        <div class="hand-over">
            <Qr text=link_or_code(&hand_in.to_scan) label=qr_label />
            {is_cut.then(|| view! { <p class="strong">{t!(lesson_qr_cut)}</p> })}
            <SendLink address=hand_in.whole message />
        </div>
    }
}

/// A hand-in's link, to copy or to send.
#[component]
pub fn SendLink(address: String, message: String) -> impl IntoView {
    let way = way_to(&address);
    let (link, message) = (link_or_code(&address), format!("{message}\n{way}"));
    // The page's live region is inert behind a dialog, so this has its own.
    let (report, set_report) = signal(String::new());
    let tell = move |outcome| _ = set_report.try_set(report_in_dialog(outcome));
    let send = move |_| {
        let message = message.clone();
        spawn_local(async move { tell(share(&message).await) });
    };
    let to_copy = link.clone();
    let copy_link = move |_| {
        let link = to_copy.clone();
        spawn_local(async move { tell(copy(&link).await) });
    };
    view! {
        <div class="hand-over">
            <div class="row">
                <button class="button" on:click=copy_link>
                    {t!(lesson_copy)}
                </button>
                <button class="button primary" on:click=send>
                    {t!(lesson_send)}
                </button>
            </div>
            <div class="field">
                <input id="hand-in-link" readonly aria-label=t!(lesson_link) value=link />
            </div>
            <p class="hand-over-report" role="alert">
                {report}
            </p>
        </div>
    }
}

#[component]
pub fn ReplyButton(result: Signal<GameResult>) -> impl IntoView {
    let dialog = expect_context::<Dialog>();
    let open = move |_| dialog.open(Popup::Reply(result.get().into()));
    view! {
        <button class="button" on:click=open>
            {t!(reply_open)}
        </button>
    }
}

#[component]
pub fn ReplySheet(result: GameResult) -> impl IntoView {
    let lesson = expect_context::<OpenLesson>();
    let known = expect_context::<Saves>().settings().name;
    let name = RwSignal::new(known.map_or(String::new(), |name| name.as_str().into()));
    let message = text::lesson::reply_message(&result);
    let hand_over = move || {
        let typed = name.get();
        let hand_in = untrack(|| lesson.reply(&result.label, &typed))?;
        Some(view! { <HandOver hand_in message=message.clone() qr_label=t!(reply_qr) /> })
    };
    view! {
        <Sheet title=t!(reply_sheet_title) text=t!(reply_sheet_text)>
            <label class="field reply-name">
                <span class="field-label">{t!(reply_name)}</span>
                <input
                    autocomplete="off"
                    spellcheck="false"
                    maxlength=HandIn::LONGEST_NAME
                    bind:value=name
                />
            </label>
            {hand_over}
        </Sheet>
    }
}
