//! Bringing back what an older version of the app set aside, because it could not read it.

use super::versions::{Change, Meeting};
use crate::play::Store;

/// Puts back each value that can now be read, unless something else has taken its place.
/// Says whether there was any.
pub fn restore(store: &mut Store) -> bool {
    let mut has_restored = false;
    for (key, entry) in store.readable_asides() {
        let Change { meeting, writes } = Change::of(entry, store);
        if let [entry] = &writes[..]
            && meeting != Some(Meeting::Different)
            && store.write(entry).is_ok()
        {
            store.remove_aside(&key);
            has_restored = true;
        }
    }
    has_restored
}
