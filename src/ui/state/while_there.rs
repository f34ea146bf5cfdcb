use leptos::prelude::*;

/// A value that is there now, for a view that is removed if it goes. Until then it keeps the last.
pub fn while_there<T>(value: impl Fn() -> Option<T> + Send + Sync + 'static) -> Option<Memo<T>>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let first = untrack(&value)?;
    Some(Memo::new(move |last: Option<&T>| {
        value().unwrap_or_else(|| last.unwrap_or(&first).clone())
    }))
}
