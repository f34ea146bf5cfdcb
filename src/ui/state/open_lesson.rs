use super::navigation::Navigation;
use super::saves::Saves;
use crate::platform::{clock, collation};
use crate::play::lesson::{self, Cover, NameError, Sendable, Work};
use crate::play::reply::{self, Comparison};
use crate::play::{Label, Route};

/// What may be seen of the lesson or the reply in the address, whose boards are hidden.
#[derive(Clone, Copy)]
pub struct OpenLesson {
    navigation: Navigation,
    saves: Saves,
}

impl OpenLesson {
    pub(super) fn new(navigation: Navigation, saves: Saves) -> Self {
        Self { navigation, saves }
    }

    pub fn cover(self) -> Option<Cover> {
        let route = self.navigation.route()?;
        let open = route.lesson()?;
        Some(self.saves.read(|store| lesson::cover(store, open)))
    }

    /// The work of the pupil in the address, if they have begun on this device.
    pub fn work(self) -> Option<Work> {
        let Route::Lesson(open, Some(pupil)) = self.navigation.route()? else {
            return None;
        };
        self.saves.read(|store| lesson::work(store, &open, pupil))
    }

    /// Takes a new pupil to their first board.
    pub fn join(self, typed: &str) -> Result<(), NameError> {
        let (route, now) = (self.navigation.route(), clock::now());
        if let Some(open) = route.as_ref().and_then(Route::lesson) {
            let name = collation::composed(typed);
            let join = |store: &mut _| lesson::join(store, open, &name, now);
            self.navigation.go(&self.saves.write(join)?);
        }
        Ok(())
    }

    pub fn reply(self, label: &Label, name: &str) -> Option<Sendable> {
        self.saves.read(|store| reply::write(store, label, name))
    }

    pub fn comparison(self) -> Option<Comparison> {
        let Route::HandIn(reply) = self.navigation.route()? else {
            return None;
        };
        self.saves
            .read(|store| Comparison::of(store, &reply, clock::now().day))
    }
}
