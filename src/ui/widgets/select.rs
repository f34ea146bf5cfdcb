use leptos::prelude::*;

/// One of many values, as a list that drops down.
#[component]
pub fn Select<T>(
    label: String,
    /// Each value, with its label.
    #[prop(into)]
    options: Signal<Vec<(T, String)>>,
    #[prop(into)] chosen: Signal<T>,
    #[prop(into)] on_choose: Callback<(T,)>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let option = move |(nth, (value, label)): (usize, (T, String))| {
        view! {
            <option value=nth prop:selected=move || chosen.get() == value>
                {label}
            </option>
        }
    };
    let choose = move |event| {
        let nth = event_target_value(&event).parse().unwrap_or(0);
        let value = options.with(|options| options.get(nth).map(|(value, _)| *value));
        if let Some(value) = value {
            on_choose.run((value,));
        }
    };
    view! {
        <label class="switch">
            <span>{label}</span>
            <select on:change=choose>
                {move || options.get().into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
}
