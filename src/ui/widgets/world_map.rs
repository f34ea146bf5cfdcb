use leptos::prelude::*;

use crate::play::world::{Frame, Spot};
use crate::rules::Country;
use crate::text::t;
use crate::ui::state::Pictures;

/// Land and pins, with no borders and no names. It fills the box that its parent gives it.
#[component]
pub fn WorldMap(
    /// What a screen reader says of it.
    #[prop(into)]
    label: Signal<String>,
    /// The country to frame and to mark. Without one, it shows the whole world.
    #[prop(optional, into)]
    around: Option<Spot>,
    /// Countries that get a small pin.
    #[prop(optional, into)]
    pins: Signal<Vec<Country>>,
) -> impl IntoView {
    let pictures = expect_context::<Pictures>();
    let frame = around.map_or(Frame::WORLD, Frame::around);
    // A line of no length is drawn as a dot, which keeps its size however large the map is.
    let dot = move |spot: Spot| {
        let [x, y] = frame.point(spot.pin);
        format!("M{x} {y}h.01")
    };
    let small_pins = move || {
        pins.get()
            .into_iter()
            .map(Spot::from)
            .map(dot)
            .collect::<String>()
    };
    let land = move |transform| view! { <path class="world-map-land" d=move || pictures.land() transform=transform /> };
    view! {
        <Show
            when=move || pictures.land().is_some()
            fallback=|| view! { <p class="world-map world-map-missing">{t!(world_map_missing)}</p> }
        >
            <svg
                class="world-map"
                role="img"
                aria-label=label
                viewBox=frame.view_box().map(|side| side.to_string()).join(" ")
            >
                {frame.land_transforms().map(land)}
                <path class="world-map-rim" d=small_pins />
                <path class="world-map-pin" d=small_pins />
                <path class="world-map-halo" d=around.map(dot) />
                <path class="world-map-rim is-large" d=around.map(dot) />
                <path class="world-map-pin is-large" d=around.map(dot) />
            </svg>
        </Show>
    }
}
