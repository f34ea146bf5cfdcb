//! Which of a lesson's hand-ins count: of each pupil's, those that no other continues.

use std::collections::BTreeMap;

use super::Taken;
use crate::record::{HandIn, PupilId};

#[derive(Default)]
pub struct Roll(BTreeMap<PupilId, Vec<HandIn>>);

impl Roll {
    /// What would become of a hand-in that was added.
    pub fn fate(&self, new: &HandIn) -> Taken {
        let Some(own) = self.0.get(&new.pupil()) else {
            return Taken::New;
        };
        if own.iter().any(|other| other.continues(new)) {
            Taken::Known
        } else if own.iter().any(|other| new.continues(other)) {
            Taken::Further
        } else {
            Taken::Namesake
        }
    }

    /// Gives back the earlier stages that it replaces.
    pub fn add(&mut self, new: HandIn) -> Vec<HandIn> {
        if self.fate(&new) == Taken::Known {
            return Vec::new();
        }
        let own = self.0.entry(new.pupil()).or_default();
        let earlier = own.extract_if(.., |other| new.continues(other)).collect();
        own.push(new);
        earlier
    }

    pub fn iter(&self) -> impl Iterator<Item = &HandIn> {
        self.0.values().flatten()
    }
}
