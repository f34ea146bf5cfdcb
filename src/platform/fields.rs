//! What the player has typed, and where the focus is, carried over a redraw of the same screen.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement};

use super::page;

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

    pub fn restore(self) {
        for (field, value) in editable().zip(self.values) {
            if field.value() != value {
                field.set_value(&value);
                _ = Event::new("input").and_then(|typing| field.dispatch_event(&typing));
            }
        }
        if let Some(element) = self.focus.and_then(|(tag, at)| elements(&tag).nth(at)) {
            page::focus(element.unchecked_ref());
        }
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
