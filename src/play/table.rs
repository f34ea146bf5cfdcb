//! The one mid-end of both games: it opens a game, acts on it, and keeps it saved.

mod class;
mod lesson;
mod notes;
mod position;
mod tabs;

use super::class::Made;
use super::games::{Games, Prepared};
use super::{
    Event, Intent, Label, Mode, Problem, Refusal, Scene, Seat, Store, Target, attempt, daily,
};
use crate::record::{Day, Game, Origin, Record, Settings};
use crate::rules::Dice;

/// A reading of the player's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub day: Day,
    /// Milliseconds since 1970.
    pub millis: u64,
}

pub struct Table {
    pub store: Store,
    pub games: Games,
    state: State,
    /// What was last closed, which a player who is returning wants again.
    left: State,
    last_move: Option<LastMove>,
    class_links: Vec<Made>,
}

enum State {
    Empty,
    /// With the id of the game that the mode had when its set-up screen opened.
    SettingUp(Mode, Option<String>),
    /// A daily board's date is always filled in, so that midnight does not change it.
    Playing(Target, Box<Record>),
}

impl State {
    /// Whether this is what an address led to, given the id of the game that it showed, if known.
    fn answers(&self, asked: &Target, shown: Option<&str>) -> bool {
        match (self, asked) {
            (Self::SettingUp(mode, _), Target::Free(asked)) => mode == asked,
            // This may be the calendar's board, and an untouched one gives way to a new day's.
            (Self::Playing(Target::Daily(kind, _), record), Target::Daily(asked, None)) => {
                kind == asked && record.game.steps() > 0 && shown.is_none_or(|id| id == record.id)
            }
            (Self::Playing(Target::Link(link), _), Target::Link(asked)) => {
                (link.id(), link.to_beat) == (asked.id(), asked.to_beat)
            }
            _ => false,
        }
    }
}

/// The player's latest stored move, which another tab's write of the same instant can undo.
struct LastMove {
    /// The game as the move left it.
    record: Record,
    millis: u64,
}

impl Table {
    pub fn new(store: Store, dice: Dice) -> Self {
        Self {
            store,
            games: Games::new(dice),
            state: State::Empty,
            left: State::Empty,
            last_move: None,
            class_links: Vec::new(),
        }
    }

    /// Opens a game, resuming it if it is under way.
    ///
    /// `returning` is for a reload, or any way back: the player then wants what they
    /// were looking at, even if it is finished or yesterday's.
    pub fn open(&mut self, target: Target, returning: bool, now: Now) -> Result<(), Problem> {
        self.enter(target, returning, None, now)
    }

    fn enter(
        &mut self,
        mut target: Target,
        returning: bool,
        shown: Option<&str>,
        now: Now,
    ) -> Result<(), Problem> {
        self.close();
        self.store.retry();
        let left = std::mem::replace(&mut self.left, State::Empty);
        if returning && left.answers(&target, shown) {
            self.state = left;
            self.catch_up(now);
            return Ok(());
        }
        if let Target::Daily(kind, day) = &mut target {
            *day = Some(daily::date(
                &mut self.store,
                *kind,
                *day,
                returning,
                shown,
                now.day,
            )?);
        }
        let stays = returning || !matches!(target, Target::Free(_));
        self.games.forget_choices();
        match self.stored(&target, returning, now) {
            Some(record) if stays || !record.game.is_over() => self.seat(target, record),
            _ => self.begin(target, now),
        }
        self.note_challenge();
        self.note_class();
        self.note_odds();
        Ok(())
    }

    pub fn close(&mut self) {
        if !matches!(self.state, State::Empty) {
            self.left = std::mem::replace(&mut self.state, State::Empty);
        }
        self.last_move = None;
    }

    /// Deals a daily board again in a language that has just changed, unless it has been begun.
    pub fn follow_language(&mut self, now: Now) {
        if let State::Playing(target @ Target::Daily(..), record) = &self.state
            && record.game.steps() == 0
            && self.store.game(&record.id).is_none()
        {
            self.begin(target.clone(), now);
        }
    }

    /// What the page should show.
    pub fn scene(&mut self) -> Option<Scene> {
        match &self.state {
            State::Empty => None,
            State::SettingUp(mode, _) => {
                let can_return = self
                    .store
                    .current(*mode)
                    .is_some_and(|record| !record.game.is_over());
                Some(self.games.set_up_scene(*mode, can_return))
            }
            State::Playing(target, record) => {
                let settings = settings_for(target, record, &mut self.store);
                let stored = Label::opened(record, target.link().and_then(|link| link.to_beat));
                let label = Label {
                    coach: settings.coach,
                    lesson: target.seat().and_then(Seat::step),
                    ..stored
                };
                Some(self.games.scene(label, &record.game, &settings))
            }
        }
    }

    /// Carries out an intent on the game as it is stored now, and stores the result.
    pub fn act(&mut self, intent: &Intent, now: Now) -> Result<Vec<Event>, Refusal> {
        let caught_up = self.catch_up_before(intent, now)?;
        if let State::SettingUp(..) | State::Playing(Target::Free(_), _) = self.state {
            self.games.look_back(intent, &mut self.store);
        }
        let answer = match (intent, &self.state) {
            (Intent::SetUp, State::Playing(Target::Free(mode), _)) => {
                self.ask(*mode);
                self.games.drop_answers();
                Ok(vec![Event::Opened])
            }
            (Intent::BackToGame, State::SettingUp(mode, _)) => {
                let target = Target::Free(*mode);
                self.games.drop_answers();
                if let Some(record) = self.stored(&target, true, now) {
                    self.seat(target, record);
                }
                Ok(vec![Event::Opened])
            }
            (_, State::Playing(Target::Lesson(_), _)) => self.play_in_lesson(intent, now),
            (Intent::Again | Intent::StartOver, _) => Ok(self.play_again(intent, now)),
            (_, State::SettingUp(mode, _)) => self.set_up(*mode, intent, now),
            _ => self.play(intent, now),
        };
        self.note_odds();
        self.store.retry();
        Ok(caught_up.into_iter().chain(answer?).collect())
    }

    fn stored(&mut self, target: &Target, returning: bool, now: Now) -> Option<Record> {
        match target {
            Target::Free(mode) => self.store.current(*mode),
            Target::Daily(kind, day) => self.store.game(&daily::id(*kind, (*day)?)),
            Target::Link(link) => {
                let (id, _) = attempt::first(&mut self.store, link, now.day);
                attempt::shown(&mut self.store, &id, returning)
            }
            Target::Lesson(seat) => self.store.game(&seat.id()),
        }
    }

    fn seat(&mut self, target: Target, record: Record) {
        self.state = State::Playing(target, record.into());
    }

    fn ask(&mut self, mode: Mode) {
        let behind = self.store.current(mode).map(|record| record.id);
        self.state = State::SettingUp(mode, behind);
    }

    /// Begins a new game where nothing need be asked, and otherwise goes to the set-up screen.
    fn begin(&mut self, target: Target, now: Now) {
        let game = match &target {
            Target::Free(mode) => self.games.deal_unasked(*mode, &self.store.settings()),
            Target::Daily(kind, day) => day.and_then(|day| daily::game(*kind, day)),
            Target::Link(link) => Some(link.game.clone()),
            Target::Lesson(seat) => seat.deal(&mut self.store),
        };
        match (game, target) {
            (Some(game), target) => self.start(target, game, now),
            (None, Target::Free(mode)) => self.ask(mode),
            (None, _) => self.state = State::Empty,
        }
    }

    fn start(&mut self, target: Target, game: Game, now: Now) {
        let (id, origin) = match &target {
            Target::Daily(kind, Some(day)) => (daily::id(*kind, *day), Origin::Daily(*day)),
            Target::Link(link) => attempt::first(&mut self.store, link, now.day),
            Target::Lesson(seat) => (seat.id(), Origin::Link),
            _ => (self.games.new_id(), Origin::Free),
        };
        // A board that is played again must never pass for its earlier self in another tab.
        let after_earlier = self
            .stored(&target, true, now)
            .map_or(0, |earlier| earlier.began + 1);
        let mut record = Record {
            id,
            day: now.day,
            began: now.millis.max(after_earlier),
            origin,
            coached: false,
            to_beat: None,
            class: target.link().and_then(|link| link.class.clone()),
            names: Default::default(),
            game,
        };
        record.names = Games::names(
            &record.game,
            &settings_for(&target, &record, &mut self.store),
        );
        if let Some(name) = target.seat().and_then(|seat| seat.name(&mut self.store)) {
            record.names[0] = name;
        }
        match origin {
            // Looking at a daily board is not yet an attempt.
            Origin::Daily(_) => {}
            Origin::Link => _ = self.store.save(&record),
            Origin::Free => {
                self.store.save(&record);
                self.store.make_current(&record);
            }
        }
        self.seat(target, record);
    }

    fn play_again(&mut self, intent: &Intent, now: Now) -> Vec<Event> {
        let State::Playing(target, record) = &self.state else {
            return Vec::new();
        };
        match record.origin {
            Origin::Link => {
                let store = &mut self.store;
                let record = attempt::left_behind(store, record)
                    .filter(|_| *intent == Intent::Again)
                    .unwrap_or_else(|| attempt::practise(store, record, now.day, now.millis));
                self.seat(target.clone(), record);
            }
            Origin::Free if record.game.is_over() => {
                self.games.follow(&record.game);
                self.begin(target.clone(), now);
            }
            Origin::Free | Origin::Daily(_) => return Vec::new(),
        }
        vec![Event::Opened]
    }

    fn set_up(&mut self, mode: Mode, intent: &Intent, now: Now) -> Result<Vec<Event>, Refusal> {
        let is_agreed = *intent == Intent::Replace;
        let prepared = match self.games.waiting.take() {
            Some(game) if is_agreed => Prepared::Ready(game),
            _ => self
                .store
                .change_settings(|settings| self.games.set_up(mode, intent, settings))?,
        };
        let current = self.store.current(mode);
        let is_under_way = current.is_some_and(|record| record.game.is_under_way());
        Ok(match prepared {
            Prepared::Ready(game) if is_under_way && !is_agreed => {
                self.games.waiting = Some(game);
                vec![Event::AskedToReplace]
            }
            Prepared::Ready(game) => {
                self.games.drop_answers();
                self.start(Target::Free(mode), *game, now);
                vec![Event::Opened]
            }
            Prepared::NotYet(events) => events,
        })
    }

    fn play(&mut self, intent: &Intent, now: Now) -> Result<Vec<Event>, Refusal> {
        let State::Playing(target, record) = &mut self.state else {
            return Ok(Vec::new());
        };
        let before = (record.game.steps(), record.coached);
        let boards = record.game.boards();
        let events = self.store.change_settings(|settings| match intent {
            Intent::Coach(_) if record.class.is_some() => Err(Refusal::SetForClass),
            Intent::Coach(on) => {
                if let Target::Link(link) = target {
                    link.coach = false;
                }
                settings.coach = *on;
                Ok(vec![Event::CoachSwitched(*on)])
            }
            _ => self.games.act(&mut record.game, intent, settings),
        })?;
        if record.game.boards() > boards
            && let Some(game) = record
                .class
                .as_ref()
                .and_then(|class| class.redeal(&record.game))
        {
            record.game = game;
        }
        record.coached |= events.iter().any(Games::is_hint);
        // A game begins with its first step, however long ago its board was opened.
        if before.0 == 0 && record.game.steps() > 0 {
            record.day = now.day;
        }
        if (record.game.steps(), record.coached) != before {
            self.keep(intent, before.0, now)?;
        }
        Ok(events)
    }
}

/// The settings under which a game is played: the device's own, unless its link says otherwise.
fn settings_for(target: &Target, record: &Record, store: &mut Store) -> Settings {
    let mut settings = store.settings();
    if let Some(task) = target.seat().and_then(Seat::task) {
        return task.overrule(settings);
    }
    settings.coach |= target.link().is_some_and(|link| link.coach);
    match &record.class {
        Some(class) => class.overrule(settings),
        None => settings,
    }
}
