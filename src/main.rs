//! The page's entry point.

#[cfg(target_arch = "wasm32")]
fn main() {
    use leptos::prelude::*;
    document()
        .get_element_by_id("loading")
        .inspect(|note| note.remove());
    mount_to_body(|| view! { <main><h1>"Facedown"</h1></main> });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Facedown runs in a browser. Start it with `cargo xtask serve`.");
}
