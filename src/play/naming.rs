//! The language that countries are typed, dealt and named in. Each thread begins in English.

use std::cell::Cell;

use crate::rules::Gazetteer;

thread_local! {
    static CURRENT: Cell<Gazetteer> = const { Cell::new(Gazetteer::ENGLISH) };
}

pub fn gazetteer() -> Gazetteer {
    CURRENT.get()
}

pub fn set_gazetteer(gazetteer: Gazetteer) {
    CURRENT.set(gazetteer);
}

/// Does some work in another language than the player's.
pub fn with_gazetteer<T>(gazetteer: Gazetteer, work: impl FnOnce() -> T) -> T {
    let before = CURRENT.replace(gazetteer);
    let result = work();
    CURRENT.set(before);
    result
}
