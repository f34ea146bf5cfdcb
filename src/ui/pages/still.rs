use leptos::prelude::*;

use crate::play::Scene;
use crate::ui::crossout::CrossoutBoard;
use crate::ui::place_match::MatchBoard;

/// A board to look at, and not to play.
#[component]
pub fn Still(scene: Scene) -> impl IntoView {
    match scene {
        Scene::Crossout(scene) => view! { <CrossoutBoard scene=*scene /> }.into_any(),
        Scene::Match(scene) => view! { <MatchBoard scene=*scene /> }.into_any(),
        Scene::SetUp(_) => ().into_any(),
    }
}
