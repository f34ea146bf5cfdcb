//! The page's entry point.

#[cfg(target_arch = "wasm32")]
fn main() {
    facedown::ui::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Facedown runs in a browser. Start it with `cargo xtask serve`.");
}
