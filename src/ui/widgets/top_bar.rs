use leptos::prelude::*;

use super::icon::{Glyph, IconLink};
use crate::play::Route;
use crate::text::{common, t};
use crate::ui::state::{Claim, Focus};

/// A screen's title, with its way back and whatever else belongs beside it.
#[component]
pub fn TopBar(
    title: String,
    /// Where the arrow leads, if not home.
    #[prop(default = Route::Home.address())]
    back: String,
    /// Somebody typed the title, so a browser must not translate it.
    #[prop(optional)]
    is_typed: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let label = if back == Route::Home.address() {
        t!(common_home)
    } else {
        t!(common_back)
    };
    view! {
        <header class="top-bar">
            <IconLink glyph=Glyph::Back label href=back />
            <Title title is_typed />
            {children.map(|children| children())}
        </header>
    }
}

/// A screen's heading. It names the tab too, and takes the focus if nothing else does.
#[component]
pub fn Title(title: String, #[prop(optional)] is_typed: bool) -> impl IntoView {
    document().set_title(&common::page_title(&title));
    let heading = NodeRef::new();
    expect_context::<Focus>().claim(heading, Claim::Heading);
    view! {
        <h1 node_ref=heading tabindex="-1" translate=is_typed.then_some("no")>
            {title}
        </h1>
    }
}
