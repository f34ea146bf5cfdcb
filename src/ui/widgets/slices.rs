//! Long work that leaves the page free to answer.

use leptos::prelude::*;

use crate::platform::clock;
use crate::text::t;

/// The result of some work, once there is one.
///
/// `start` returns a step, which is called until it gives the result. The work starts again when
/// a signal that `start` read changes, and stops when the caller's component is removed.
pub fn in_slices<T, Step>(start: impl Fn() -> Step + 'static) -> ReadSignal<Option<T>>
where
    T: Send + Sync + 'static,
    Step: FnMut() -> Option<T> + 'static,
{
    let (result, set_result) = signal(None);
    // An effect keeps what it returns until it has run again, and dropping the work stops it.
    Effect::new(move |_| {
        let mut step = start();
        clock::in_slices(move || step().map(|done| set_result.set(Some(done))).is_some())
    });
    result
}

/// Stands in for a result that is not ready.
#[component]
pub fn Working() -> impl IntoView {
    view! { <p class="working">{t!(common_working)}</p> }
}
