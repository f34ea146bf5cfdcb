//! A lesson's link, with a QR code that fills a projector.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::address::{link_or_code, link_to};
use crate::platform::share::{Shared, share};
use crate::play::Route;
use crate::play::teach::Page;
use crate::record::Lesson;
use crate::text::{self, t};
use crate::ui::game::way_to;
use crate::ui::state::Announcer;
use crate::ui::widgets::{Qr, Switch, TopBar};

#[component]
pub fn CodePage(lesson: Lesson) -> impl IntoView {
    let announcer = expect_context::<Announcer>();
    let results = Page::Results(lesson.id()).address();
    let for_pupils = Route::Lesson(lesson.clone().into(), None).address();
    let for_teacher = Route::Keep(lesson.clone().into()).address();
    let is_for_teacher = RwSignal::new(false);
    let to_try = for_pupils.clone();
    let hash = Memo::new(move |_| match is_for_teacher.get() {
        true => for_teacher.clone(),
        false => for_pupils.clone(),
    });
    let shown = move || link_or_code(&hash.read());
    let has_link = link_to(&to_try).is_some();
    let advice = move || match (is_for_teacher.get(), has_link) {
        (true, _) => t!(teach_code_for_device),
        (false, true) => t!(teach_code_for_pupils),
        (false, false) => t!(teach_code_without_link),
    };
    let send = move |_| {
        let message = way_to(&hash.read());
        spawn_local(async move {
            match share(&message).await {
                Shared::Sent => announcer.say(t!(share_shared)),
                Shared::Copied => announcer.say(t!(share_copied)),
                Shared::Refused => announcer.say(t!(share_by_hand)),
                Shared::Cancelled => {}
            }
        });
    };
    let [_, send_label] = text::class::labels(has_link);
    view! {
        <div class="lesson-code">
            <TopBar title=lesson.title().into() is_typed=true back=results.clone() />
            <div class="lesson-code-picture">
                {move || view! { <Qr text=shown() label=t!(teach_code_qr) /> }}
            </div>
            <div class="stack">
                <p class="strong">{advice}</p>
                <textarea readonly dir="ltr" aria-label=t!(teach_code_link) prop:value=shown />
                <div class="row">
                    <button class="button" on:click=send>
                        {send_label}
                    </button>
                    <a class="button" href=to_try>
                        {t!(teach_try)}
                    </a>
                    <a class="button primary" href=results>
                        {t!(teach_results)}
                    </a>
                </div>
                <Switch
                    label=t!(teach_code_switch)
                    is_on=is_for_teacher
                    on_switch=move |on| is_for_teacher.set(on)
                />
            </div>
        </div>
    }
}
