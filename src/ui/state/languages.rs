use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::dialog::Dialog;
use super::focus::Focus;
use super::lasting::Lasting;
use super::open_game::OpenGame;
use super::saves::Saves;
use crate::platform::fields::Fields;
use crate::platform::{language, network};
use crate::record::Language;
use crate::rules::Gazetteer;
use crate::text::Translation;

/// How long a language may take before it is said not to have arrived. It is still used if it does.
const PATIENCE: Duration = Duration::from_secs(6);

/// Which language is wanted, and which is in use.
#[derive(Clone, Copy)]
pub struct Languages {
    saves: Saves,
    overruling: Lasting<Option<Language>>,
    arrived: Lasting<Vec<(Language, Translation)>>,
    /// The last that did not arrive.
    failed: Lasting<Option<Language>>,
    is_dismissed: Lasting<bool>,
    current: Lasting<Language>,
}

impl Languages {
    /// Puts the page's own download to use at once, so that the first screen is in its language.
    pub(super) fn new(saves: Saves) -> Self {
        let (asked, file) = language::downloaded();
        let english = (Language::ENGLISH, Translation::ENGLISH);
        let own = file.and_then(language::read).map(|own| (asked, own));
        let (first, translation) = own.unwrap_or(english);
        language::install(first, translation);
        Self {
            saves,
            overruling: Lasting::new(None),
            arrived: Lasting::new(vec![english, (first, translation)]),
            failed: Lasting::new((first != asked).then_some(asked)),
            is_dismissed: Lasting::new(false),
            current: Lasting::new(first),
        }
    }

    /// Keeps the page in the language that is wanted, or else in English.
    pub(super) fn follow(self, game: OpenGame, dialog: Dialog, focus: Focus) {
        let wanted = Memo::new(move |_| self.wanted());
        let fetch = move |_: &Language, before: Option<&Language>, _| {
            // A language that is wanted anew gets a fresh chance, with no flash of English.
            if before.is_some() {
                self.failed.set(None);
            }
            self.fetch();
        };
        Effect::watch(move || wanted.get(), fetch, true);
        let due = move || {
            let next = self.missing().map_or(wanted.get(), |_| Language::ENGLISH);
            let translation = self.translation(next)?;
            // A dialog belongs to the screen under it, which is about to be drawn afresh.
            (next != self.current() && !dialog.is_open()).then_some((next, translation))
        };
        let change = move || {
            if let Some((next, translation)) = untrack(due) {
                self.change(next, translation, game, focus);
            }
        };
        Effect::new(move || {
            // What changed the language may also change the fields, so they go first.
            if due().is_some()
                && let Ok(frame) = request_animation_frame_with_handle(change)
            {
                on_cleanup(move || frame.cancel());
            }
        });
    }

    fn change(self, next: Language, translation: Translation, game: OpenGame, focus: Focus) {
        let fields = Fields::remember();
        language::install(next, translation);
        game.retell();
        self.current.set(next);
        // This runs after the redraw and, unlike a timer, before any key that is waiting.
        spawn_local(async move {
            if let Some(element) = fields.restore() {
                focus.give(element);
            }
        });
    }

    /// The language of the page. All of it is drawn afresh when this changes.
    pub fn current(self) -> Language {
        self.current.get()
    }

    /// The player's own choice, or else the browser's.
    pub fn chosen(self) -> Language {
        let chosen = self.saves.settings().language;
        chosen
            .filter(|one| one.is_shipped())
            .unwrap_or_else(language::browsers)
    }

    pub fn choose(self, language: Language) {
        self.saves
            .change_settings(|settings| settings.language = Some(language));
    }

    /// Uses a lesson's language in place of the player's, until this is given `None`.
    pub fn overrule(self, language: Option<Language>) {
        self.overruling.set(language.filter(|one| one.is_shipped()));
    }

    /// A missing language, until the player dismisses its note.
    pub fn to_apologise_for(self) -> Option<Language> {
        self.missing().filter(|_| !self.is_dismissed.get())
    }

    pub fn dismiss(self) {
        self.is_dismissed.set(true);
    }

    /// The language that is wanted, if it did not arrive.
    fn missing(self) -> Option<Language> {
        let is_missing =
            |failed: &_| *failed == self.wanted() && self.translation(*failed).is_none();
        self.failed.get().filter(is_missing)
    }

    /// Asks for the language that is wanted, unless it is here.
    pub fn fetch(self) {
        let wanted = untrack(|| self.wanted());
        self.is_dismissed.set(false);
        let give_up = move || {
            if untrack(|| self.wanted() == wanted && self.translation(wanted).is_none()) {
                self.failed.set(Some(wanted));
            }
        };
        let timer = set_timeout_with_handle(give_up, PATIENCE);
        spawn_local(async move {
            self.load(wanted).await;
            _ = timer.map(|timer| timer.clear());
            give_up();
        });
    }

    /// A language's names, which are fetched if need be.
    pub async fn gazetteer(self, language: Language) -> Option<Gazetteer> {
        Some(self.load(language).await?.gazetteer)
    }

    async fn load(self, language: Language) -> Option<Translation> {
        if let Some(known) = untrack(|| self.translation(language)) {
            return Some(known);
        }
        let file = network::fetch_text(&Translation::path(language)).await?;
        let translation = language::read(file)?;
        self.arrived.update(|all| all.push((language, translation)));
        Some(translation)
    }

    fn wanted(self) -> Language {
        self.overruling.get().unwrap_or_else(|| self.chosen())
    }

    fn translation(self, language: Language) -> Option<Translation> {
        self.arrived
            .with(|all| Some(all.iter().find(|(known, _)| *known == language)?.1))
    }
}
