use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glyph {
    Back,
    Help,
    More,
    Close,
    Bars,
    Sliders,
    Calendar,
    Globe,
    Language,
    Play,
    Delete,
    First,
    Previous,
    Next,
    Last,
    Sound,
    Silence,
    Minus,
    Plus,
    Grid,
}

/// A line drawing. It is never spoken: its button carries the name.
#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    let path = match glyph {
        Glyph::Back => "M19 12H5m6-6-6 6 6 6",
        Glyph::Help => "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.1-1.5 2.6M12 19v-.2",
        Glyph::More => "M4.7 12h.6m6.4 0h.6m6.4 0h.6",
        Glyph::Close => "m6 6 12 12m0-12L6 18",
        Glyph::Bars => "M6 19v-6m6 6V5m6 14V9",
        Glyph::Sliders => "M4 7h16M4 17h16M9 4v6m6 4v6",
        Glyph::Calendar => "M4 6h16v14H4zm0 5h16M8 3v3m8-3v3",
        Glyph::Globe => "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
        Glyph::Language => {
            "M3 6h10M8 4v2m3 0c-1 4-3 6-7 8m1-5c1 2 3 4 6 5m1 6 4.5-10L21 20m-7.5-3h6"
        }
        Glyph::Play => "M8 5v14l11-7z",
        Glyph::Delete => "M9 5h12v14H9l-6-7zm3 4.5 5 5m0-5-5 5",
        Glyph::First => "m17 6-6 6 6 6M7 6v12",
        Glyph::Previous => "m15 6-6 6 6 6",
        Glyph::Next => "m9 6 6 6-6 6",
        Glyph::Last => "m7 6 6 6-6 6M17 6v12",
        Glyph::Sound => "M3 10v4h3l5 4V6l-5 4zm12-1a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12",
        Glyph::Silence => "M3 10v4h3l5 4V6l-5 4zm12.5-.5 5 5m0-5-5 5",
        Glyph::Minus => "M6 12h12",
        Glyph::Plus => "M6 12h12m-6-6v12",
        Glyph::Grid => "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
    };
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}

#[component]
pub fn IconButton(
    glyph: Glyph,
    label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = "icon-button")] class: &'static str,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            aria-label=label.clone()
            title=label
            on:click=move |_| on_press.run(())
        >
            <Icon glyph />
        </button>
    }
}

#[component]
pub fn IconLink(
    glyph: Glyph,
    label: String,
    href: String,
    #[prop(default = "icon-button")] class: &'static str,
) -> impl IntoView {
    view! {
        <a class=class href=href aria-label=label.clone() title=label>
            <Icon glyph />
        </a>
    }
}
