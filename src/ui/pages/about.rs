use leptos::prelude::*;

use crate::platform::updates;
use crate::text::common;
use crate::ui::kit::{Group, Paragraph, TopBar, all};

/// Set under `[env]` in `.cargo/config.toml`, in the order of [`common::AUTHOR_FIELDS`].
const AUTHOR: [Option<&str>; 5] = [
    option_env!("FACEDOWN_AUTHOR"),
    option_env!("FACEDOWN_STUDENT_ID"),
    option_env!("FACEDOWN_EMAIL"),
    option_env!("FACEDOWN_DEPARTMENT"),
    option_env!("FACEDOWN_COURSE"),
];

#[component]
pub fn About() -> impl IntoView {
    let mut paragraphs = common::ABOUT_TEXT
        .into_iter()
        .map(|text| view! { <Paragraph text /> }.into_any());
    let download = || {
        view! {
            <Paragraph text=common::ONE_FILE_TEXT />
            <a class="button" href="facedown.html" download="facedown.html">
                {common::ONE_FILE_LINK}
            </a>
        }
    };
    view! {
        <TopBar title=common::ABOUT />
        <Group class="panel narrow">{all(&mut paragraphs)} <Author /> {(!updates::is_one_file()).then(download)}</Group>
    }
}

/// Those of the author's details that are set.
#[component]
pub fn Author() -> impl IntoView {
    let line = |(field, value): (&str, Option<&str>)| {
        let text = common::author_line(field, value.filter(|value| !value.is_empty())?);
        Some(view! { <Paragraph class="author" text /> }.into_any())
    };
    all(&mut common::AUTHOR_FIELDS
        .into_iter()
        .zip(AUTHOR)
        .filter_map(line))
}
