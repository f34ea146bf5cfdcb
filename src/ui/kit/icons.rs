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
    Delete,
    First,
    Previous,
    Next,
    Last,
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
        Glyph::Delete => "M9 5h12v14H9l-6-7zm3 4.5 5 5m0-5-5 5",
        Glyph::First => "m17 6-6 6 6 6M7 6v12",
        Glyph::Previous => "m15 6-6 6 6 6",
        Glyph::Next => "m9 6 6 6-6 6",
        Glyph::Last => "m7 6 6 6-6 6M17 6v12",
    };
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
