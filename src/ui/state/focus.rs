use gloo_timers::callback::Timeout;
use leptos::html::ElementType;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::platform::{events, page};

/// How strongly an element asks for a focus that has nowhere to be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Heading,
    Board,
    /// What the player will most likely use next.
    Control,
}

/// Where the focus goes on a new screen, or when its element is removed.
#[derive(Clone, Copy)]
pub struct Focus {
    claims: StoredValue<Vec<(Claim, HtmlElement)>, LocalStorage>,
    /// The element that last had the focus.
    holder: StoredValue<Option<Element>, LocalStorage>,
}

impl Focus {
    pub(super) fn new() -> Self {
        let holder = StoredValue::new_local(None);
        events::listen("focusin", move |_| {
            holder.set_value(document().active_element());
        });
        Self {
            claims: StoredValue::new_local(Vec::new()),
            holder,
        }
    }

    /// Lets an element ask for the focus, for as long as it is in the page.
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

    /// Settles the focus after each change.
    pub fn follow(self, change: impl Fn() + 'static) {
        once_drawn(change, move || self.settle());
    }

    /// Settles the focus after each change that removes its element. A reader who has merely
    /// clicked on text keeps their scroll.
    pub fn outlast(self, change: impl Fn() + 'static) {
        once_drawn(change, move || {
            if self.holder.get_value().is_some_and(|it| !it.is_connected()) {
                self.settle();
            }
        });
    }

    /// Gives a lost focus to the strongest claim.
    fn settle(self) {
        let strongest = self.claims.with_value(|claims| {
            let present = claims.iter().filter(|(_, element)| element.is_connected());
            present.max_by_key(|(claim, _)| *claim).cloned()
        });
        if let Some((_, element)) = strongest.filter(|_| page::focus_is_lost()) {
            page::focus(&element);
        }
    }
}

fn once_drawn(change: impl Fn() + 'static, then: impl Fn() + Copy + 'static) {
    Effect::new(move |_| {
        change();
        // The timer lets the views that depend on the same signals be drawn first.
        Timeout::new(0, then)
    });
}
