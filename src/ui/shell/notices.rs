//! The strips above the page: about storage, a new version, and a new day.

use leptos::prelude::*;

use crate::platform::updates;
use crate::play::daily::Progress;
use crate::play::{Route, Target};
use crate::record::Origin;
use crate::text::{data, dates, t};
use crate::ui::pages::ExportButton;
use crate::ui::state::{Device, Dialog, Languages, Navigation, OpenGame, Popup, Saves, Transfers};
use crate::ui::widgets::{Glyph, IconButton, Sheet};

#[component]
pub fn Notices() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let device = expect_context::<Device>();
    view! {
        <aside>
            <For each=move || saves.notices() key=|notice| *notice let:notice>
                <div class="notice">
                    <p>{data::notice(notice)}</p>
                    <IconButton
                        glyph=Glyph::Close
                        label=t!(common_dismiss)
                        on_press=move || saves.dismiss(notice)
                    />
                </div>
            </For>
            <MissingLanguage />
            // These come unasked, while the focus is elsewhere.
            <div aria-live="polite">
                <Show when=move || device.is_update_waiting()>
                    <Update />
                </Show>
                <NewDay />
            </div>
        </aside>
    }
}

/// Offers the new version. It reloads the page, which loses whatever storage has refused.
#[component]
fn Update() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let device = expect_context::<Device>();
    let transfers = expect_context::<Transfers>();
    let dialog = expect_context::<Dialog>();
    let accept = move |_| {
        // A reload would leave an import half done.
        if !transfers.may_start() {
            return;
        }
        if saves.is_holding() {
            dialog.open(Popup::ExportFirst);
        } else {
            updates::accept_update();
        }
    };
    view! {
        <div class="notice">
            <p>
                {move || {
                    if saves.is_holding() {
                        t!(common_update_unsaved)
                    } else {
                        t!(common_update_ready)
                    }
                }}
            </p>
            <button class="button" on:click=accept>
                {t!(common_update_now)}
            </button>
            <IconButton
                glyph=Glyph::Close
                label=t!(common_dismiss)
                on_press=move || device.put_off_update()
            />
        </div>
    }
}

#[component]
pub fn ExportFirst() -> impl IntoView {
    view! {
        <Sheet title=t!(common_update_now) text=t!(common_update_unsaved)>
            <ExportButton />
            <button class="button danger" on:click=|_| updates::accept_update()>
                {t!(common_update_anyway)}
            </button>
        </Sheet>
    }
}

#[component]
fn MissingLanguage() -> impl IntoView {
    let languages = expect_context::<Languages>();
    move || {
        let language = languages.to_apologise_for()?.own_name();
        Some(view! {
            <div class="notice">
                <p role="alert">{t!(language_missing, language = language)}</p>
                <button class="button" on:click=move |_| languages.fetch()>
                    {t!(language_retry)}
                </button>
                <IconButton
                    glyph=Glyph::Close
                    label=t!(common_dismiss)
                    on_press=move || languages.dismiss()
                />
            </div>
        })
    }
}

/// Offers today's board, while a daily that was begun on an earlier day is open.
#[component]
fn NewDay() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let device = expect_context::<Device>();
    let game = expect_context::<OpenGame>();
    let navigation = expect_context::<Navigation>();
    let waiting = Memo::new(move |_| {
        let (label, today) = (game.label()?, device.today());
        let kind = label.mode.kind();
        let is_stale = label.origin == Origin::Daily(label.day) && label.day < today;
        (is_stale && saves.daily_progress(kind, today) == Progress::Unplayed).then_some(kind)
    });
    let play = move |kind| navigation.go(&Route::Play(Target::daily(kind, None)).address());
    view! {
        <ShowLet some=waiting let:kind>
            <div class="notice">
                <p>{t!(dates_new_day)}</p>
                <button class="button" on:click=move |_| play(kind)>
                    {dates::daily_button(Progress::Unplayed)}
                </button>
            </div>
        </ShowLet>
    }
}
