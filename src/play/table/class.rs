//! Class links: making one, and joining its class.

use super::{State, Table};
use crate::play::class::{ClassOffer, Made, deal, offer};
use crate::play::{Mode, Refusal, Target};
use crate::record::Link;
use crate::rules::Dice;

impl Table {
    /// The link for the set-up screen as it stands, with `typed` in its field. The same options
    /// give the same link again, since pupils may already have it.
    pub fn class_link(&mut self, mode: Mode, typed: &str) -> Result<ClassOffer, Refusal> {
        let options = self.class_options(mode, typed)?;
        match self.class_links.iter().find(|made| made.options == options) {
            Some(made) => Ok(offer(&made.link)),
            None => self.another_class_link(mode, typed),
        }
    }

    /// A link with the same options and other boards, which takes the place of the last.
    pub fn another_class_link(&mut self, mode: Mode, typed: &str) -> Result<ClassOffer, Refusal> {
        let options = self.class_options(mode, typed)?;
        let dice = self.games.fresh_dice();
        let link = deal(&self.games, mode, typed, &self.store.settings(), dice)?;
        let offer = offer(&link);
        self.class_links.retain(|made| made.options != options);
        self.class_links.push(Made { options, link });
        Ok(offer)
    }

    /// The link that fixed dice give, which stands for the options.
    fn class_options(&mut self, mode: Mode, typed: &str) -> Result<Link, Refusal> {
        let settings = self.store.settings();
        deal(&self.games, mode, typed, &settings, Dice::seeded(0))
    }

    /// Brings a class's options to a board that another link had already opened.
    pub(super) fn note_class(&mut self) {
        if let State::Playing(Target::Link(link), record) = &mut self.state
            && link.class.is_some()
            && link.class != record.class
            && !record.game.is_over()
        {
            record.class.clone_from(&link.class);
            self.store.save(record);
        }
    }
}
