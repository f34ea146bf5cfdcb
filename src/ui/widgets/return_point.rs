use leptos::html::A;
use leptos::prelude::*;

use crate::platform::page;
use crate::ui::state::Navigation;

/// For a link to `href`. It takes the focus, and so comes into view, when the player comes back from there.
pub fn return_point(href: &str) -> NodeRef<A> {
    let link = NodeRef::<A>::new();
    let navigation = expect_context::<Navigation>();
    if navigation.take_return_from(href) {
        // After the new screen has been scrolled to its top.
        link.on_load(|link| request_animation_frame(move || page::focus(&link)));
    }
    link
}
