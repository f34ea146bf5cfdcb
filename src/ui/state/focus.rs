use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::html::ElementType;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::platform::{events, focus, page};

/// How strongly an element asks for a focus that has nowhere to be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Heading,
    Board,
    /// What the player will most likely use next.
    Control,
}

/// Where the focus goes when the page changes. Components only ask: one effect moves it.
#[derive(Clone, Copy)]
pub struct Focus {
    claims: StoredValue<Vec<(Claim, HtmlElement)>, LocalStorage>,
    /// The element that last had the focus.
    holder: StoredValue<Option<Element>, LocalStorage>,
    /// The element that is to have it next.
    wanted: StoredValue<Option<HtmlElement>, LocalStorage>,
    /// Whether it is to leave its element, though that is still there.
    must_move_on: StoredValue<bool>,
    change: Trigger,
}

impl Focus {
    pub(super) fn new() -> Self {
        let focus = Self {
            claims: StoredValue::new_local(Vec::new()),
            holder: StoredValue::new_local(None),
            wanted: StoredValue::new_local(None),
            must_move_on: StoredValue::new(false),
            change: Trigger::new(),
        };
        events::listen(ev::focusin, move |_| {
            focus.holder.set_value(document().active_element());
        });
        events::on_redraw(move || focus.change.notify());
        Effect::new(move |_| {
            focus.change.track();
            if let Some(wanted) = focus.wanted.write_value().take() {
                focus::move_to(&wanted);
            }
            // The timer lets the rest of the change be drawn, and make its claims.
            Timeout::new(0, move || {
                if let Some(heir) = focus.heir() {
                    focus::settle_on(&heir);
                }
            })
        });
        focus
    }

    /// Lets an element ask for a lost focus, for as long as it is in the page.
    pub fn claim<E>(self, node: NodeRef<E>, claim: Claim)
    where
        E: ElementType + 'static,
        E::Output: JsCast + Clone + 'static,
    {
        node.on_load(move |element| {
            let mut claims = self.claims.write_value();
            claims.retain(|(_, other)| other.is_connected());
            claims.push((claim, element.unchecked_into()));
        });
    }

    /// Takes the focus to an element as soon as that is drawn, from wherever it is.
    pub fn take<E>(self, node: NodeRef<E>)
    where
        E: ElementType + 'static,
        E::Output: JsCast + Clone + 'static,
    {
        node.on_load(move |element| self.give(element.unchecked_into()));
    }

    /// Not on a touch screen, where that would raise a keyboard over the page.
    pub fn take_for_typing<E>(self, field: NodeRef<E>)
    where
        E: ElementType + 'static,
        E::Output: JsCast + Clone + 'static,
    {
        if !page::is_touch_screen() {
            self.take(field);
        }
    }

    /// Takes it to an element that is there already.
    pub fn give(self, element: HtmlElement) {
        self.wanted.set_value(Some(element));
        self.change.notify();
    }

    /// Sends the focus to the strongest claim, from wherever it is.
    pub fn move_on(self) {
        self.must_move_on.set_value(true);
        self.change.notify();
    }

    /// The strongest claim, if the focus needs a new place.
    fn heir(self) -> Option<HtmlElement> {
        let must_move_on = std::mem::take(&mut *self.must_move_on.write_value());
        // A reader who has merely clicked on text keeps their scroll and their selection.
        let has_gone = self
            .holder
            .get_value()
            .is_none_or(|it| focus::has_gone(&it));
        let needs_place = must_move_on || (has_gone && focus::is_lost());
        let claims = self.claims.read_value();
        let present = claims.iter().filter(|(_, element)| element.is_connected());
        let (_, strongest) = present.max_by_key(|(claim, _)| *claim)?;
        needs_place.then(|| strongest.clone())
    }
}
