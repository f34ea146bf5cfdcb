use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::lasting::Lasting;
use crate::platform::network;
use crate::play::place_match::SecretFlag;
use crate::play::world::{Flags, Land};
use crate::rules::Country;

const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// The flags and the map. Whatever reads them runs again when they arrive.
#[derive(Clone, Copy)]
pub struct Pictures {
    flags: Lasting<Option<Flags>>,
    land: Lasting<Option<Land>>,
    is_asked_for: StoredValue<bool>,
}

impl Pictures {
    pub(super) fn new() -> Self {
        Self {
            flags: Lasting::new(None),
            land: Lasting::new(None),
            is_asked_for: StoredValue::new(false),
        }
    }

    /// Asks for both files, once. Reading asks too, so this is only to have them in good time.
    pub fn fetch(self) {
        if !self.is_asked_for.get_value() {
            self.is_asked_for.set_value(true);
            keep_trying(Flags::PATH, Flags::read, self.flags, FIRST_WAIT);
            keep_trying(Land::PATH, Land::read, self.land, FIRST_WAIT);
        }
    }

    /// A country's flag, as a URL that does not name it.
    pub fn flag(self, country: Country) -> Option<String> {
        self.fetch();
        self.flags
            .with(|flags| Some(flags.as_ref()?.url(country)?.to_owned()))
    }

    pub fn secret_flag(self, flag: SecretFlag) -> Option<String> {
        self.fetch();
        self.flags
            .with(|flags| Some(flag.url(flags.as_ref()?)?.to_owned()))
    }

    /// All the land, as the `d` of an SVG path.
    pub fn land(self) -> Option<String> {
        self.fetch();
        self.land.get().map(|Land(path)| path)
    }
}

/// Fetches a file into a signal, and waits twice as long after each failure.
fn keep_trying<T>(
    path: &'static str,
    read: fn(&str) -> Option<T>,
    into: Lasting<Option<T>>,
    wait: Duration,
) where
    T: PartialEq + Send + Sync + 'static,
{
    spawn_local(async move {
        match network::fetch_text(path).await.and_then(|file| read(&file)) {
            None => set_timeout(
                move || keep_trying(path, read, into, LONGEST_WAIT.min(wait * 2)),
                wait,
            ),
            arrived => into.set(arrived),
        }
    });
}
