use leptos::prelude::*;

use crate::platform::updates;
use crate::text::{common, t};
use crate::ui::widgets::TopBar;
use crate::ui::world::Credits;

/// Set under `[env]` in `.cargo/config.toml`, in the order of [`common::author_fields`].
const AUTHOR: [Option<&str>; 5] = [
    option_env!("FACEDOWN_AUTHOR"),
    option_env!("FACEDOWN_STUDENT_ID"),
    option_env!("FACEDOWN_EMAIL"),
    option_env!("FACEDOWN_DEPARTMENT"),
    option_env!("FACEDOWN_COURSE"),
];

#[component]
pub fn About() -> impl IntoView {
    view! {
        <TopBar title=t!(common_about) />
        <div class="panel narrow">
            <Introduction />
            <Credits />
            <Author />
            <Show when=|| !updates::is_one_file()>
                <p>{t!(common_one_file_text)}</p>
                <a class="button" href="facedown.html" download="facedown.html">
                    {t!(common_one_file_link)}
                </a>
            </Show>
        </div>
    }
}

#[component]
fn Introduction() -> impl IntoView {
    let paragraph = |text| view! { <p>{text}</p> };
    common::about_text()
        .into_iter()
        .map(paragraph)
        .collect_view()
}

/// Those of the author's details that are set. The build writes the same into the captured Home.
#[component]
pub fn Author() -> impl IntoView {
    let line = |(field, value): (String, Option<&str>)| {
        let value = value.filter(|value| !value.is_empty())?;
        Some(view! {
            <p class="muted author" translate="no">
                {common::author_line(&field, value)}
            </p>
        })
    };
    common::author_fields()
        .into_iter()
        .zip(AUTHOR)
        .map(line)
        .collect_view()
}
