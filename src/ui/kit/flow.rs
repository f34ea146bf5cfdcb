//! Parts of a page that come and go: what `<Show>`, `<For>` and `<Suspense>` do, without their
//! generics. Each function boxes its closure at once, so that only the boxing is compiled per use.

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;

use super::Paragraph;
use crate::platform::clock;
use crate::text::common;

type Draw = Arc<dyn Fn() -> AnyView + Send + Sync>;

/// A text that is fixed, or follows the signals that a closure reads.
#[derive(Clone)]
pub enum Live {
    Fixed(String),
    Derived(Arc<dyn Fn() -> String + Send + Sync>),
}

impl Live {
    pub fn get(&self) -> String {
        match self {
            Self::Fixed(text) => text.clone(),
            Self::Derived(text) => text(),
        }
    }

    /// A text node, which has an effect only if it can change.
    pub fn into_node(self) -> AnyView {
        match self {
            Self::Fixed(text) => text.into_any(),
            Self::Derived(_) => self.into_fn().into_any(),
        }
    }

    /// One closure type for all attributes that change.
    pub fn into_fn(self) -> impl Fn() -> String + Clone + Send + Sync {
        move || self.get()
    }
}

impl From<&str> for Live {
    fn from(text: &str) -> Self {
        Self::Fixed(text.into())
    }
}

impl From<String> for Live {
    fn from(text: String) -> Self {
        Self::Fixed(text)
    }
}

impl<F: Fn() -> String + Send + Sync + 'static> From<F> for Live {
    fn from(text: F) -> Self {
        Self::Derived(Arc::new(text))
    }
}

/// A list of views.
pub fn all(views: &mut dyn Iterator<Item = AnyView>) -> AnyView {
    views.collect::<Vec<_>>().into_any()
}

/// Draws afresh whenever a signal that `draw` reads changes.
pub fn redraw(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fresh(Arc::new(draw))
}

/// Like [`redraw`], but keeps the elements and changes only what differs. For plain text and lists.
pub fn patch(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    follow(Box::new(move || Either::Left(draw())))
}

/// Draws afresh whenever `key` changes, and at no other time.
pub fn keyed(key: Memo<String>, draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    on_change(key, Arc::new(draw))
}

/// Draws only while `test` holds.
pub fn when(
    test: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    only_while(Box::new(test), Arc::new(draw))
}

/// Does long work a slice at a time, and then draws the view that it ends with.
pub fn deferred(mut step: Box<dyn FnMut() -> Option<ViewFn>>) -> AnyView {
    let result = RwSignal::new(None);
    let work = clock::in_slices(Box::new(move || {
        step().map(|view| result.set(Some(view))).is_some()
    }));
    // Stored with this view's owner, so the work stops when the view is removed.
    StoredValue::new_local(work);
    redraw(move || match result.get() {
        Some(view) => untrack(|| view.run()),
        None => view! { <Paragraph class="working" text=common::WORKING /> }.into_any(),
    })
}

/// What to do after how many milliseconds.
pub type Alarm = (u32, Box<dyn FnOnce()>);

/// Keeps one timer, set afresh whenever a signal that `alarm` reads changes.
pub fn timer(alarm: Box<dyn Fn() -> Option<Alarm>>) {
    // An effect keeps what it returns until it next runs or its screen is removed, and dropping a
    // gloo `Timeout` cancels it. So an old timer can never fire into a new game.
    Effect::new(move |_| alarm().map(|(millis, then)| clock::after(millis, then)));
}

fn only_while(test: Box<dyn Fn() -> bool + Send + Sync>, draw: Draw) -> AnyView {
    let holds = Memo::new(move |_| test());
    redraw(move || {
        if holds.get() {
            untrack(|| draw())
        } else {
            ().into_any()
        }
    })
}

fn on_change(key: Memo<String>, draw: Draw) -> AnyView {
    redraw(move || {
        // A memo is lazy: it must be read, not just tracked, or it never runs.
        key.with(|_| ());
        untrack(|| draw())
    })
}

fn fresh(draw: Draw) -> AnyView {
    // Leptos patches the old elements when a view has the same type as before, which would carry
    // typed text and focus over to another screen. Changing sides each time makes it start afresh.
    let mut side = false;
    follow(Box::new(move || {
        side = !side;
        if side {
            Either::Left(draw())
        } else {
            Either::Right(draw())
        }
    }))
}

fn follow(draw: Box<dyn FnMut() -> Either<AnyView, AnyView> + Send>) -> AnyView {
    draw.into_any()
}
