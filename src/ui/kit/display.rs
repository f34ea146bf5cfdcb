use leptos::prelude::*;

use super::{Glyph, IconLink, Live, all};
use crate::play::Route;
use crate::text::common;

#[component]
pub fn Group(class: &'static str, children: Children) -> impl IntoView {
    view! { <div class=class>{children()}</div> }
}

#[component]
pub fn Paragraph(#[prop(into)] text: Live, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <p class=class>{text.into_node()}</p> }
}

#[component]
pub fn Span(#[prop(into)] text: Live, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <span class=class>{text.into_node()}</span> }
}

#[component]
pub fn Heading(#[prop(into)] text: Live, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <h2 class=class>{text.into_node()}</h2> }
}

/// A large number with its caption.
#[component]
pub fn Figure(value: String, #[prop(into)] caption: Live) -> impl IntoView {
    view! {
        <Group class="figure">
            <Span class="value" text=value />
            " "
            <Span class="muted" text=caption />
        </Group>
    }
}

/// A screen's title, with its way back and whatever else belongs beside it.
#[component]
pub fn TopBar(
    title: &'static str,
    /// Where the arrow leads, if not home.
    #[prop(optional)]
    back: Option<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let home = Route::Home.address();
    let href = back.unwrap_or(home.clone());
    let label = if href == home {
        common::HOME
    } else {
        common::BACK
    };
    view! {
        <header class="top-bar">
            <IconLink glyph=Glyph::Back label href />
            <h1 tabindex="-1">{title}</h1>
            {children.map_or(().into_any(), |children| children())}
        </header>
    }
}

/// A table of text, in which the first cell of each row is its heading.
#[component]
pub fn Table(headings: &'static [&'static str], rows: Vec<Vec<String>>) -> impl IntoView {
    let heading =
        |scope: &'static str, text: String| view! { <th scope=scope>{text}</th> }.into_any();
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter().enumerate().map(|(at, text)| match at {
            0 => heading("row", text),
            _ => view! { <td>{text}</td> }.into_any(),
        });
        view! { <tr>{all(&mut cells)}</tr> }.into_any()
    };
    view! {
        <table class="listing">
            <thead>
                <tr>{all(&mut headings.iter().map(|text| heading("col", text.to_string())))}</tr>
            </thead>
            <tbody>{all(&mut rows.into_iter().map(row))}</tbody>
        </table>
    }
}
