//! One board for a whole class.

use leptos::either::Either;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::sharing::{report_in_dialog, way_to};
use crate::platform::address::{link_or_code, link_to};
use crate::platform::share::share;
use crate::play::{ClassOffer, Mode};
use crate::text::{self, class as words, t};
use crate::ui::state::OpenGame;
use crate::ui::widgets::{Qr, Sheet};

/// The link and QR code of a board with the chosen options. It stays the same until they change.
#[component]
pub fn ClassLink(mode: Mode, typed: String) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let content = match game.class_link(mode, &typed) {
        Ok(first) => {
            let (offer, set_offer) = signal(first);
            let deal_another = move || {
                if let Ok(offer) = game.another_class_link(mode, &typed) {
                    set_offer.set(offer);
                }
            };
            Either::Left(view! { <LinkAndCode offer deal_another /> })
        }
        Err(refusal) => Either::Right(view! { <p>{text::refusal(&refusal)}</p> }),
    };
    view! { <Sheet title=t!(share_class_title)>{content}</Sheet> }
}

#[component]
fn LinkAndCode(
    offer: ReadSignal<ClassOffer>,
    #[prop(into)] deal_another: Callback<()>,
) -> impl IntoView {
    let hash = move || offer.read().address.clone();
    let has_link = link_to(&hash()).is_some();
    let shown = Memo::new(move |_| link_or_code(&hash()));
    // The page's live region is inert behind a dialog, so this has its own.
    let (report, set_report) = signal(String::new());
    let send = move |_| {
        let message = way_to(&hash());
        spawn_local(async move {
            set_report.try_set(report_in_dialog(share(&message).await));
        });
    };
    let another = move |_| {
        deal_another.run(());
        set_report.set(t!(share_class_dealt));
    };
    let [label, send_label] = words::labels(has_link);
    view! {
        <div class="class-link-words">
            <p>{move || words::promise(&offer.read(), has_link)}</p>
            <p class="class-link-report" role="alert">
                {report}
            </p>
        </div>
        {move || view! { <Qr text=shown.get() label=t!(share_class_qr) /> }}
        <textarea readonly aria-label=label prop:value=shown />
        <div class="row">
            <button class="button" on:click=send>
                {send_label}
            </button>
            <button class="button" on:click=another>
                {t!(share_class_another)}
            </button>
            <a class="button primary" href=hash>
                {t!(share_class_play)}
            </a>
        </div>
    }
}
