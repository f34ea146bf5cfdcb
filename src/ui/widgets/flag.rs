use leptos::either::Either;
use leptos::prelude::*;

use crate::rules::Country;
use crate::text::{t, world as words};
use crate::ui::state::Pictures;

/// A country's flag, as wide as its parent, or its name until the flags have arrived.
#[component]
pub fn Flag(country: Country) -> impl IntoView {
    let pictures = expect_context::<Pictures>();
    let name = words::name(country);
    let alt = t!(world_flag_of, country = name.as_str());
    move || match pictures.flag(country) {
        Some(url) => {
            Either::Left(view! { <img class="flag" src=url alt=alt.clone() draggable="false" /> })
        }
        None => Either::Right(view! { <span class="flag flag-stand-in">{name.clone()}</span> }),
    }
}
