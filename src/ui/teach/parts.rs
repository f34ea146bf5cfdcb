//! What several of the teacher's screens have.

use leptos::prelude::*;

use crate::text::{t, teach as words};

/// What a teacher should know before trusting a table.
#[component]
pub fn SmallPrint() -> impl IntoView {
    view! {
        <div class="teach-small-print">
            <p>{t!(teach_privacy)} " " {t!(teach_proof)}</p>
            <p>{words::limits()}</p>
        </div>
    }
}

/// A progress bar, for as long as there is a percentage.
#[component]
pub fn Progress(caption: String, percent: Signal<Option<u8>>) -> impl IntoView {
    view! {
        <label class="teach-progress" hidden=move || percent.get().is_none()>
            <span>{caption}</span>
            <progress max="100" value=move || percent.get() />
        </label>
    }
}

/// One of a list of words, by its index.
#[component]
pub fn Select(
    label: String,
    #[prop(into)] options: Signal<Vec<String>>,
    chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let option = move |(index, words): (usize, String)| {
        view! { <option value=index prop:selected=move || chosen.get() == index>{words}</option> }
    };
    let choose = move |event| on_choose.run((event_target_value(&event).parse().unwrap_or(0),));
    view! {
        <label class="switch">
            <span>{label}</span>
            <select on:change=choose>{move || options.get().into_iter().enumerate().map(option).collect_view()}</select>
        </label>
    }
}

/// Where a value stands among a [`Select`]'s options.
pub fn index_of<T: PartialEq>(options: &[T], value: &T) -> usize {
    options.iter().position(|one| one == value).unwrap_or(0)
}
