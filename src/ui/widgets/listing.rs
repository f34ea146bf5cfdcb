use leptos::prelude::*;

/// A table of text, in which the first cell of each row is its heading.
#[component]
pub fn Listing(headings: Vec<String>, rows: Vec<Vec<String>>) -> impl IntoView {
    let heading = |text| view! { <th scope="col">{text}</th> };
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let first = cells.next();
        view! {
            <tr>
                <th scope="row">{first}</th>
                {cells.map(|text| view! { <td>{text}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <table class="listing">
            <thead>
                <tr>{headings.into_iter().map(heading).collect_view()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
