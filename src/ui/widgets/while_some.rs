use leptos::prelude::*;

use crate::ui::state::while_there;

/// Like `<ShowLet>`, but its children are given a memo. They stay as the value changes, and so
/// keep their focus and their state.
#[component]
pub fn WhileSome<T, Draw, Drawn>(
    value: Memo<Option<T>>,
    #[prop(optional, into)] fallback: ViewFn,
    children: Draw,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Draw: Fn(Memo<T>) -> Drawn + Send + Sync + 'static,
    Drawn: IntoView + 'static,
{
    view! {
        <Show when=move || value.read().is_some() fallback>
            {while_there(move || value.get()).map(&children)}
        </Show>
    }
}
