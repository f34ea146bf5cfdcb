//! The current language: its words, and its rules. Each thread has its own, and begins in English.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::english::English;
use super::locale::Locale;
use super::translation::Translation;
use crate::play;

thread_local! {
    static TRANSLATION: Cell<Translation> = const { Cell::new(Translation::ENGLISH) };
    static LOCALE: RefCell<Rc<dyn Locale>> = RefCell::new(Rc::new(English));
}

/// Changes the words of all that is said, and the names of all that is dealt, from now on.
pub fn set_translation(translation: Translation) {
    TRANSLATION.set(translation);
    play::set_gazetteer(translation.gazetteer);
}

/// Changes the plurals, lists, numbers and dates of all that is said from now on.
pub fn set_locale(locale: impl Locale + 'static) {
    LOCALE.set(Rc::new(locale));
}

pub fn translation() -> Translation {
    TRANSLATION.get()
}

pub fn locale() -> Rc<dyn Locale> {
    LOCALE.with_borrow(Rc::clone)
}
