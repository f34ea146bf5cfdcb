use leptos::prelude::*;

use super::buttons::Press;
use super::{Group, Span, all};
use crate::platform::page;
use crate::record::Settings;
use crate::ui::app::use_app;

/// One of a few values of a setting, as radio buttons.
#[component]
pub fn Choices(
    legend: &'static str,
    labels: Vec<String>,
    /// Which choice the settings hold.
    get: fn(&Settings) -> usize,
    set: fn(&mut Settings, usize),
) -> impl IntoView {
    let app = use_app();
    let choice = move |(index, label): (usize, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || get(&app.settings.read()) == index
                    on:change=move |_| app.change_settings(&|settings| set(settings, index))
                />
                <Span text=label />
            </label>
        }
        .into_any()
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <Group class="choices">{all(&mut labels.into_iter().enumerate().map(choice))}</Group>
        </fieldset>
    }
}

/// A setting that is on or off.
#[component]
pub fn Toggle(
    label: &'static str,
    get: fn(&Settings) -> bool,
    set: fn(&mut Settings, bool),
) -> impl IntoView {
    let app = use_app();
    view! {
        <label class="toggle">
            <Span text=label />
            <input
                type="checkbox"
                prop:checked=move || get(&app.settings.read())
                on:change=move |_| app.change_settings(&|settings| set(settings, !get(settings)))
            />
        </label>
    }
}

/// A labelled field with its button. Enter submits.
#[component]
pub fn TextForm(
    label: &'static str,
    value: RwSignal<String>,
    button: &'static str,
    #[prop(into)] on_submit: Press,
    #[prop(optional)] placeholder: &'static str,
    /// Whether it takes the focus, where that does not open a keyboard over the screen.
    #[prop(optional)]
    starts_focused: bool,
) -> impl IntoView {
    let class = if starts_focused && !page::is_touch_screen() {
        "starts-focused"
    } else {
        ""
    };
    view! {
        <form
            class="text-form"
            on:submit=move |event| {
                event.prevent_default();
                on_submit.run();
            }
        >
            <label>
                <Span text=label />
                <input
                    class=class
                    autocomplete="off"
                    spellcheck="false"
                    placeholder=placeholder
                    prop:value=move || value.get()
                    on:input=move |event| value.set(event_target_value(&event))
                />
            </label>
            <button class="button primary">{button}</button>
        </form>
    }
}
