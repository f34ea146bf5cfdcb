//! The verbs by which the table reaches either game.

use super::place_match::{Dealer, Met};
use super::{Event, Intent, Refusal, Rules, Store, crossout, place_match};
use crate::analysis::place_match::Analyst;
use crate::record::{Game, GameId, Mode, Origin, Record, Settings};
use crate::rules::{Country, Dice};

/// What has been chosen for the next board. Only Place Match asks for more than one answer.
pub(super) use super::place_match::Draft;

/// The dice, and what each game keeps between intents to save itself work.
pub struct Games {
    dice: Dice,
    met: Met,
    /// Whether the window is too small for the largest board of names.
    pub is_phone: bool,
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
            met: Met::default(),
            is_phone: false,
            analyst: Analyst::new(),
        }
    }

    /// An id for a game that is dealt at random.
    pub(super) fn new_id(&mut self) -> GameId {
        GameId::Other((self.dice.word() >> 12).to_string())
    }

    pub(super) fn new_seed(&mut self) -> u64 {
        self.dice.word()
    }

    /// What is settled for the game after this one: the other player starts a rematch.
    pub(super) fn draft_after(game: &Game) -> Draft {
        let mut draft = Draft::default();
        if let Some(game) = game.place_match() {
            draft.first = game.options().first.other();
        }
        draft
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

    /// Takes an answer. The last leaves the draft as it was, since it may yet be taken back.
    pub(super) fn set_up(
        &mut self,
        mode: Mode,
        intent: &Intent,
        draft: &mut Draft,
        store: &mut Store,
    ) -> Result<Prepared, Refusal> {
        let (game, otherwise) = match (mode.rules(), intent) {
            (Rules::Crossout(rules), Intent::Crossout(intent)) => {
                let set_up = |own: &mut _| crossout::set_up(rules, intent, own, &mut self.dice);
                (
                    store.change_settings(set_up)?.map(Game::Crossout),
                    Vec::new(),
                )
            }
            (Rules::Match(opponent), Intent::Match(intent)) => {
                let (dealer, settings) = (self.dealer(intent, store), store.settings());
                let options = draft.options(opponent, &settings, self.is_phone);
                let mut game = draft.set_up(intent, options, &settings, &dealer, &mut self.dice)?;
                if let (Some(Game::Match(game)), Some(_)) = (&mut game, settings.continent) {
                    game.give_continent();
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
        (draft, typed): (&Draft, &str),
        earlier: &[Country],
        settings: &Settings,
        dice: &mut Dice,
    ) -> Result<Game, Refusal> {
        Ok(match mode.rules() {
            Rules::Crossout(rules) => Game::Crossout(crossout::deal(rules, settings, dice)),
            Rules::Match(opponent) => {
                let options = Draft::default().options(opponent, settings, self.is_phone);
                draft.class_game(typed, earlier, options, settings, dice)?
            }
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
        record: &mut Record,
        intent: &Intent,
        draft: &mut Draft,
        store: &Store,
    ) -> Result<Vec<Event>, Refusal> {
        let steps = record.game.steps();
        let (game, intent) = match (&mut record.game, intent) {
            (Game::Crossout(game), Intent::Crossout(intent)) => {
                let events = crossout::act(game, intent, &mut self.dice)?;
                return Ok(events.into_iter().map(Event::Crossout).collect());
            }
            (Game::Match(game), Intent::Match(intent)) => (game, intent),
            _ => return Ok(Vec::new()),
        };
        let dealer = match record.origin {
            Origin::Free => self.dealer(intent, store),
            Origin::Daily(_) | Origin::Link => Dealer::default(),
        };
        *draft = draft.at(steps);
        let dice = match intent {
            // Each window's timer makes the computer's pick, and all must show the same card.
            place_match::Intent::Wake => &mut Dice::seeded(record.began.wrapping_add(steps as u64)),
            _ => &mut self.dice,
        };
        let events = place_match::act(game, intent, draft, &dealer, &mut self.analyst, dice)?;
        Ok(events.into_iter().map(Event::Match).collect())
    }

    /// Whether a coach that is on shows odds unasked. Place Match's speaks only in a hint.
    pub(super) fn has_odds(game: &Game) -> bool {
        match game {
            Game::Crossout(game) => game.board().view().outcome.is_none(),
            Game::Match(_) => false,
        }
    }

    /// Whether a first board's prompts have all been shown.
    pub(super) fn has_taught(game: &Game) -> bool {
        match game {
            Game::Crossout(game) => crossout::has_taught(game),
            Game::Match(_) => false,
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
            | Intent::Replace(_) => true,
        }
    }

    pub(super) fn is_hint(event: &Event) -> bool {
        matches!(
            event,
            Event::Crossout(crossout::Event::Hinted(_))
                | Event::Match(place_match::Event::Hinted(_))
        )
    }

    /// How free play chooses countries. Finding those that were met reads the saves, so it waits
    /// until the game is asked to choose.
    fn dealer(&mut self, intent: &place_match::Intent, store: &Store) -> Dealer {
        match intent {
            place_match::Intent::AnyCountry => Dealer {
                continent: store.settings().continent,
                met: self.met.countries(store),
            },
            _ => Dealer::default(),
        }
    }
}
