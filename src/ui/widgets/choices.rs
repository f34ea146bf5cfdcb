use leptos::prelude::*;

/// One of a few values, as radio buttons.
#[component]
pub fn Choices<T>(
    legend: String,
    /// Each value, with its label.
    options: Vec<(T, String)>,
    #[prop(into)] chosen: Signal<T>,
    #[prop(into)] on_choose: Callback<(T,)>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let name = legend.clone();
    let choice = move |(value, label): (T, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=name.clone()
                    prop:checked=move || chosen.get() == value
                    on:change=move |_| on_choose.run((value,))
                />
                <span class="choices-label">{label}</span>
            </label>
        }
    };
    view! {
        <fieldset>
            <legend class="field-label">{legend}</legend>
            <div class="choices">{options.into_iter().map(choice).collect_view()}</div>
        </fieldset>
    }
}
