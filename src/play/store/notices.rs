//! What the player must be told about their saves.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::StorageError;
use crate::play::Limit;
use crate::record::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notice {
    NotSaved(StorageError),
    Unreadable(Fault),
    TooLong(Limit),
    /// Moves made in this tab do not count, because another tab's came first.
    Overtaken,
}

/// Each is given once, for as long as its cause lasts. They are in cells because a read may find
/// a cause.
#[derive(Default)]
pub struct Notices {
    told: RefCell<Vec<Notice>>,
    untold: RefCell<Vec<Notice>>,
    /// The keys at which reads have found something unreadable.
    pub(super) faulty_keys: RefCell<BTreeSet<String>>,
}

impl Notices {
    pub fn tell(&self, notice: Notice) {
        if notice == Notice::Overtaken || !self.still_holds(notice) {
            self.told.borrow_mut().push(notice);
            self.untold.borrow_mut().push(notice);
        }
    }

    /// Says again that something is not saved, though the player may have dismissed that.
    pub fn repeat_not_saved(&self) {
        let told = self.told.borrow();
        let not_saved = told
            .iter()
            .filter(|told| matches!(told, Notice::NotSaved(_)));
        self.untold.borrow_mut().extend(not_saved);
    }

    /// Those that have come up since this was last called.
    pub fn take(&self) -> Vec<Notice> {
        self.untold.take()
    }

    /// Whether a notice that was given is still true.
    pub fn still_holds(&self, notice: Notice) -> bool {
        self.told.borrow().contains(&notice)
    }

    pub(super) fn withdraw(&self, notice: Notice) {
        self.told.borrow_mut().retain(|told| *told != notice);
    }
}
