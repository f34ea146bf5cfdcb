//! What the player has typed, and where the focus is, carried over a redraw of the same screen.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement};

/// An element is known by its place among those with its tag in `<main>`, since the notices above
/// that may come and go.
pub struct Fields {
    values: Vec<String>,
    focus: Option<(String, usize)>,
}

impl Fields {
    pub fn remember() -> Self {
        let place = |active: Element| {
            let tag = active.tag_name();
            let at = elements(&tag).position(|other| other == active)?;
            Some((tag, at))
        };
        Self {
            values: editable().map(|field| field.value()).collect(),
            focus: document().active_element().and_then(place),
        }
    }

    /// Types it all again, and gives the element that is to have the focus.
    pub fn restore(self) -> Option<HtmlElement> {
        for (field, value) in editable().zip(self.values) {
            if field.value() != value {
                field.set_value(&value);
                _ = Event::new("input").and_then(|typing| field.dispatch_event(&typing));
            }
        }
        let (tag, at) = self.focus?;
        elements(&tag).nth(at).map(JsCast::unchecked_into)
    }
}

/// A text area has the same properties as an input.
fn editable() -> impl Iterator<Item = HtmlInputElement> {
    let fields = elements("input").chain(elements("textarea"));
    let fields = fields.map(JsCast::unchecked_into::<HtmlInputElement>);
    fields.filter(|field| !field.read_only())
}

fn elements(tag: &str) -> impl Iterator<Item = Element> + use<> {
    let main = document().get_elements_by_tag_name("main").item(0);
    let all = main.map(|main| main.get_elements_by_tag_name(tag));
    (0..).map_while(move |at| all.as_ref()?.item(at))
}
