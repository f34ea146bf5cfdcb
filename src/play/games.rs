//! The verbs by which the table reaches either game.

use super::place_match::{Dealer, Draft, MatchGame, Met};
use super::{
    Event, Intent, Label, Mode, Refusal, Rules, Scene, SetUp, Store, crossout, place_match,
};
use crate::analysis::place_match::Analyst;
use crate::record::{Game, Settings};
use crate::rules::place_match::Player;
use crate::rules::{Country, Dice, Place};

/// The dice, and what each game keeps between intents without saving it.
pub struct Games {
    dice: Dice,
    draft: Draft,
    /// The countries given between two boards of Rounds. They hold while the game stands as it did.
    given: Option<(Game, Vec<Place>)>,
    met: Met,
    /// A game that is set up, and waits for leave to replace the one under way.
    pub(super) waiting: Option<Box<Game>>,
    /// The page has it study between moves, so that a hint or the computer's pick is a look-up.
    pub analyst: Analyst,
}

/// What came of an intent on a set-up screen.
pub enum Prepared {
    Ready(Box<Game>),
    NotYet(Vec<Event>),
}

impl Games {
    pub fn new(dice: Dice) -> Self {
        Self {
            dice,
            draft: Draft::default(),
            given: None,
            met: Met::default(),
            waiting: None,
            analyst: Analyst::new(),
        }
    }

    /// An id for a game that is dealt at random.
    pub(super) fn new_id(&mut self) -> String {
        (self.dice.word() >> 12).to_string()
    }

    pub(super) fn fresh_dice(&mut self) -> Dice {
        Dice::seeded(self.dice.word())
    }

    /// Forgets all that was chosen for the next game.
    pub(super) fn forget_choices(&mut self) {
        self.waiting = None;
        self.draft = Draft {
            is_phone: self.draft.is_phone,
            ..Draft::default()
        };
    }

    /// Says whether the next boards must suit a phone.
    pub fn fit_phone(&mut self, is_phone: bool) {
        self.draft.is_phone = is_phone;
    }

    /// The answers given on a set-up screen.
    pub(super) fn answers(&self) -> &[Place] {
        &self.draft.chosen
    }

    pub(super) fn take_answers(&mut self, answers: Vec<Place>) {
        self.draft.chosen = answers;
    }

    pub(super) fn drop_answers(&mut self) {
        self.draft.chosen.clear();
        self.waiting = None;
    }

    /// Lets the next game follow this one: the other player starts a rematch.
    pub(super) fn follow(&mut self, game: &Game) {
        if let Some(game) = game.place_match() {
            self.let_start(game.options().first.other());
        }
    }

    /// Who starts the next game of two.
    pub(super) fn first(&self) -> Player {
        self.draft.first
    }

    pub(super) fn let_start(&mut self, first: Player) {
        self.draft.first = first;
    }

    /// Before an intent of free play that may deal, finds out which countries the player prefers.
    pub(super) fn look_back(&mut self, intent: &Intent, store: &mut Store) {
        if *intent == Intent::Match(place_match::Intent::AnyCountry) {
            self.draft.dealer = Dealer {
                continent: store.settings().continent,
                met: self.met.countries(store),
            };
        }
    }

    /// A new game, unless its set-up screen must ask something first.
    pub(super) fn deal_unasked(&mut self, mode: Mode, settings: &Settings) -> Option<Game> {
        match mode.rules() {
            Rules::Crossout(rules) => {
                crossout::deal_unasked(rules, settings, &mut self.dice).map(Game::Crossout)
            }
            Rules::Match(_) => None,
        }
    }

    pub(super) fn set_up(
        &mut self,
        mode: Mode,
        intent: &Intent,
        settings: &mut Settings,
    ) -> Result<Prepared, Refusal> {
        let dice = &mut self.dice;
        let (game, otherwise) = match (mode.rules(), intent) {
            (Rules::Crossout(rules), Intent::Crossout(intent)) => {
                let game = crossout::set_up(rules, intent, settings, dice)?;
                (game.map(Game::Crossout), Vec::new())
            }
            (Rules::Match(opponent), Intent::Match(intent)) => {
                let given = self.draft.chosen.clone();
                let mut game = self.draft.set_up(opponent, intent, settings, dice)?;
                if let (Some(Game::Match(game)), Some(_)) = (&mut game, settings.continent) {
                    game.give_continent();
                }
                // The player may yet keep the game under way, and should not have to type them again.
                if game.is_some() {
                    self.draft.chosen = given;
                }
                (game, vec![Event::Match(place_match::Event::Chosen)])
            }
            _ => (None, Vec::new()),
        };
        Ok(game.map_or(Prepared::NotYet(otherwise), |game| {
            Prepared::Ready(game.into())
        }))
    }

    /// A game for a class, from the set-up screen as it stands, with `typed` in its field.
    pub(super) fn class_game(
        &self,
        mode: Mode,
        typed: &str,
        earlier: &[Country],
        settings: &Settings,
        dice: &mut Dice,
    ) -> Result<Game, Refusal> {
        Ok(match mode.rules() {
            Rules::Crossout(rules) => Game::Crossout(crossout::deal(rules, settings, dice)),
            Rules::Match(opponent) => self
                .draft
                .class_game(opponent, typed, earlier, settings, dice)?,
        })
    }

    /// The names that a new game is saved with.
    pub(super) fn names(game: &Game, settings: &Settings) -> [String; 2] {
        match Mode::of(game).rules() {
            Rules::Crossout(rules) => crossout::names(rules, settings),
            Rules::Match(opponent) => place_match::names(opponent, settings),
        }
    }

    pub(super) fn act(
        &mut self,
        game: &mut Game,
        intent: &Intent,
        settings: &mut Settings,
    ) -> Result<Vec<Event>, Refusal> {
        let chosen = self.given_for(game);
        let mut cards = match (&mut *game, intent) {
            (Game::Crossout(game), Intent::Crossout(intent)) => {
                let events = crossout::act(game, intent, settings, &mut self.dice)?;
                return Ok(events.into_iter().map(Event::Crossout).collect());
            }
            (Game::Crossout(_), _) => return Ok(Vec::new()),
            (Game::Match(game), _) => MatchGame::Letters(game),
            (Game::Deck(game), _) => MatchGame::Deck(game),
        };
        let Intent::Match(intent) = intent else {
            return Ok(Vec::new());
        };
        let mut draft = Draft {
            chosen,
            ..self.draft.clone()
        };
        let Self { dice, analyst, .. } = self;
        let events = place_match::act(&mut cards, intent, &mut draft, analyst, dice)?;
        if events.contains(&place_match::Event::Chosen) {
            self.given = Some((game.clone(), draft.chosen));
        }
        Ok(events.into_iter().map(Event::Match).collect())
    }

    /// Takes back what was given before a reload. What this page remembers is newer.
    pub(super) fn recall_given(&mut self, game: &Game, places: Vec<Place>) {
        if self.given.as_ref().is_none_or(|(stood, _)| stood != game) {
            self.given = Some((game.clone(), places));
        }
    }

    pub(super) fn given_for(&self, game: &Game) -> Vec<Place> {
        match &self.given {
            Some((stood, places)) if stood == game => places.clone(),
            _ => Vec::new(),
        }
    }

    /// Whether a coach that is on shows odds unasked. Place Match's speaks only in a hint.
    pub(super) fn has_odds(game: &Game) -> bool {
        match game {
            Game::Crossout(game) => game.board().view().outcome.is_none(),
            Game::Match(_) | Game::Deck(_) => false,
        }
    }

    /// A pupil gets one attempt at one board, with the help that the teacher chose.
    pub(super) fn suits_a_lesson(intent: &Intent, has_coach: bool) -> bool {
        match intent {
            Intent::Crossout(crossout::Intent::Hint) | Intent::Match(place_match::Intent::Hint) => {
                has_coach
            }
            Intent::Crossout(crossout::Intent::Reset)
            | Intent::Again
            | Intent::StartOver
            | Intent::Coach(_) => false,
            Intent::Crossout(_)
            | Intent::Match(_)
            | Intent::SetUp
            | Intent::BackToGame
            | Intent::Replace => true,
        }
    }

    pub(super) fn is_hint(event: &Event) -> bool {
        matches!(
            event,
            Event::Crossout(crossout::Event::Hinted(_))
                | Event::Match(place_match::Event::Hinted(_))
        )
    }

    pub(super) fn set_up_scene(&self, mode: Mode, can_return: bool) -> Scene {
        let chosen = self.draft.chosen.clone();
        Scene::SetUp(SetUp {
            mode,
            chosen,
            first: self.draft.first,
            can_return,
        })
    }

    pub(super) fn scene(&self, label: Label, game: &Game, settings: &Settings) -> Scene {
        let mut scene = Scene::labelled(label, game, settings);
        if let Scene::Match(scene) = &mut scene {
            scene.chosen = self.given_for(game);
        }
        scene
    }
}
