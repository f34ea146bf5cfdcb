//! The one mid-end of both games: it opens a game, acts on it, and keeps it saved.

use super::{Advisor, Intent, Kind, Mode, Note, Problem, Scene, SetUp, Store, Target};
use super::{crossout, daily, place_match};
use crate::record::{Day, Game, Link, Origin, Record};
use crate::rules::place_match::{self as match_rules, Player};
use crate::rules::{Dice, Name, Place};

/// A reading of the player's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub day: Day,
    /// Milliseconds since 1970.
    pub millis: u64,
}

pub struct Table {
    pub store: Store,
    /// Until there is one, hints go unanswered and the computer waits.
    pub advisor: Option<Advisor>,
    dice: Dice,
    /// What is open. A daily board's date is always filled in, so midnight does not change it.
    target: Option<Target>,
    record: Option<Record>,
    setting_up: bool,
    chosen: Vec<Place>,
    /// Who starts the next game of two.
    first: Player,
}

impl Table {
    pub fn new(store: Store, dice: Dice) -> Self {
        Self {
            store,
            advisor: None,
            dice,
            target: None,
            record: None,
            setting_up: false,
            chosen: Vec::new(),
            first: Player::One,
        }
    }

    /// Opens a game, resuming it if it is under way.
    ///
    /// `returning` is for a reload, or a way back from the help: the player then wants what they
    /// were looking at, even if it is finished or yesterday's.
    pub fn open(&mut self, target: Target, returning: bool, now: Now) -> Result<(), Problem> {
        self.close();
        self.target = Some(match target {
            Target::Daily(kind, day) => {
                Target::Daily(kind, Some(self.daily_date(kind, day, returning, now)?))
            }
            other => other,
        });
        self.record = self.stored();
        let stays = returning || matches!(self.target, Some(Target::Daily(..)));
        if self
            .record
            .as_ref()
            .is_none_or(|record| record.game.is_over() && !stays)
        {
            self.begin(now);
        }
        Ok(())
    }

    pub fn close(&mut self) {
        (self.target, self.record, self.setting_up, self.first) = (None, None, false, Player::One);
        self.chosen.clear();
    }

    /// What the page should show.
    pub fn scene(&mut self) -> Option<Scene> {
        if let Some(mode) = self.mode_being_set_up() {
            let can_return = self
                .record
                .as_ref()
                .is_some_and(|record| !record.game.is_over());
            return Some(Scene::SetUp(SetUp {
                mode,
                chosen: self.chosen.clone(),
                can_return,
            }));
        }
        let coach = self.coach();
        let mut scene = Scene::of(self.record.as_ref()?, &self.store.settings());
        let label = match &mut scene {
            Scene::SetUp(_) => return None,
            Scene::Crossout(scene) => &mut scene.label,
            Scene::Match(scene) => {
                scene.chosen.clone_from(&self.chosen);
                &mut scene.label
            }
        };
        label.coach = coach;
        if let Some(Target::Link(link)) = &self.target {
            label.to_beat = link.to_beat;
        }
        Some(scene)
    }

    /// Carries out an intent on the game as it is stored now, and stores the result.
    pub fn act(&mut self, intent: &Intent, now: Now) -> Option<Note> {
        self.catch_up(now);
        let answer = match (intent, self.mode_being_set_up()) {
            (Intent::SetUp(wanted), _) => {
                self.setting_up = *wanted || self.record.is_none();
                self.chosen.clear();
                Ok(())
            }
            (Intent::Again, _) => {
                self.play_again(now);
                Ok(())
            }
            (_, Some(mode)) => self.set_up(mode, intent, now),
            (_, None) => self.play(intent),
        };
        self.store.retry();
        answer.err()
    }

    /// Takes in what another tab has stored. If both moved at once, both moves are kept.
    pub fn catch_up(&mut self, now: Now) {
        match (self.stored(), &self.record) {
            (Some(mut theirs), Some(ours))
                if (&theirs.id, theirs.began) == (&ours.id, ours.began) =>
            {
                if theirs != *ours && !theirs.game.continues(&ours.game) {
                    theirs.game = theirs.game.merged(&ours.game);
                    self.store.save(&theirs);
                }
                self.record = Some(theirs);
            }
            (Some(theirs), _) => {
                self.setting_up &= theirs.game.is_over();
                self.record = Some(theirs);
            }
            // It was erased in another tab.
            (None, Some(ours)) if ours.game.steps() > 0 || ours.origin == Origin::Free => {
                self.record = None;
                self.begin(now);
            }
            (None, _) => {}
        }
    }

    /// A fresh board with the chosen options, for a class. `country` is as typed, or empty.
    pub fn class_link(&mut self, country: &str) -> Result<Option<Link>, Note> {
        let Some(mode) = self.mode_being_set_up() else {
            return Ok(None);
        };
        let settings = self.store.settings();
        let game = match mode.kind() {
            Kind::Crossout => Some(Game::Crossout(crossout::deal(
                mode,
                &settings,
                &mut self.dice,
            ))),
            Kind::Match => {
                let mut chosen = self.chosen.clone();
                if !country.trim().is_empty() {
                    chosen.push(Place::parse(country).map_err(Note::Country)?);
                }
                let options = place_match::options(mode, &settings, Player::One);
                let deal = place_match::deal(&chosen, options, &mut self.dice);
                deal.and_then(|deal| match_rules::Game::new(deal, options).ok())
                    .map(Game::Match)
            }
        };
        Ok(game.map(|game| Link {
            game,
            coach: settings.coach,
            to_beat: None,
        }))
    }

    fn daily_date(
        &mut self,
        kind: Kind,
        asked: Option<Day>,
        returning: bool,
        now: Now,
    ) -> Result<Day, Problem> {
        use daily::Progress::{UnderWay, Unplayed};
        let mut progress = |day| daily::progress(&mut self.store, kind, day);
        let yesterday = now.day.previous();
        let day = match asked {
            Some(day) => day,
            None if returning
                && progress(now.day) == Unplayed
                && progress(yesterday) == UnderWay =>
            {
                yesterday
            }
            None => now.day,
        };
        if day < Day::FIRST {
            Err(Problem::BeforeFirstDay)
        } else if day > now.day && progress(day) == Unplayed {
            // A board that was begun before flying west stays open.
            Err(Problem::FutureDay(day))
        } else {
            Ok(day)
        }
    }

    fn stored(&mut self) -> Option<Record> {
        match self.target.as_ref()? {
            Target::Free(mode) => self.store.current(*mode),
            Target::Daily(kind, day) => self.store.game(&daily::id(*kind, (*day)?)),
            Target::Link(link) => self.store.game(&link.id()),
        }
    }

    fn mode_being_set_up(&self) -> Option<Mode> {
        match self.target {
            Some(Target::Free(mode)) if self.setting_up => Some(mode),
            _ => None,
        }
    }

    fn coach(&mut self) -> bool {
        matches!(&self.target, Some(Target::Link(link)) if link.coach)
            || self.store.settings().coach
    }

    /// Begins a new game where nothing need be asked, and otherwise goes to the set-up screen.
    fn begin(&mut self, now: Now) {
        let settings = self.store.settings();
        match self.target.clone() {
            Some(Target::Free(mode))
                if mode == Mode::Arrows || (mode == Mode::Classic && settings.name.is_some()) =>
            {
                let game = crossout::deal(mode, &settings, &mut self.dice);
                self.start(Game::Crossout(game), now);
            }
            Some(Target::Daily(kind, Some(day))) => {
                if let Some(game) = daily::game(kind, day) {
                    self.start(game, now);
                }
            }
            Some(Target::Link(link)) => self.start(link.game, now),
            _ => self.setting_up = true,
        }
    }

    fn start(&mut self, game: Game, now: Now) {
        let (id, origin) = match &self.target {
            Some(Target::Daily(kind, Some(day))) => (daily::id(*kind, *day), Origin::Daily(*day)),
            Some(Target::Link(link)) => (link.id(), Origin::Link),
            _ => ((self.dice.word() >> 12).to_string(), Origin::Free),
        };
        let names = match Mode::of(&game) {
            Mode::Two => self.store.settings().players,
            _ => Default::default(),
        };
        // A board that is played again must never pass for its earlier self in another tab.
        let began = now
            .millis
            .max(self.record.as_ref().map_or(0, |earlier| earlier.began + 1));
        let record = Record {
            id,
            day: now.day,
            began,
            origin,
            coached: false,
            names,
            game,
        };
        // Looking at a daily board is not yet an attempt.
        if !matches!(origin, Origin::Daily(_)) {
            self.store.save(&record);
        }
        if origin == Origin::Free {
            self.store.make_current(&record);
        }
        (self.record, self.setting_up) = (Some(record), false);
    }

    fn play_again(&mut self, now: Now) {
        let Some(record) = &self.record else { return };
        if let Game::Match(game) = &record.game {
            self.first = game.options().first.other();
        }
        if record.origin == Origin::Link || (record.origin == Origin::Free && record.game.is_over())
        {
            self.begin(now);
        }
    }

    fn set_up(&mut self, mode: Mode, intent: &Intent, now: Now) -> Result<(), Note> {
        match (intent, mode.kind()) {
            (Intent::Start(typed), Kind::Crossout) => {
                if mode == Mode::Classic {
                    let name = Name::parse(typed).map_err(Note::Name)?;
                    self.store
                        .change_settings(&|settings| settings.name = Some(name.clone()));
                }
                self.begin(now);
            }
            (Intent::Country(_) | Intent::AnyCountry, Kind::Match) => {
                let options = place_match::options(mode, &self.store.settings(), self.first);
                if let Some(deal) =
                    place_match::choose(intent, &mut self.chosen, options, &mut self.dice)?
                {
                    self.start(
                        Game::Match(match_rules::Game::new(deal, options).map_err(Note::Match)?),
                        now,
                    );
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, intent: &Intent) -> Result<(), Note> {
        let coach = self.coach();
        let Some(record) = &mut self.record else {
            return Ok(());
        };
        let before = (record.game.steps(), record.coached);
        let could_help = coach && !daily::has_result(record);
        let answer = match (intent, &mut record.game) {
            (Intent::Coach(on), _) => {
                if let Some(Target::Link(link)) = &mut self.target {
                    link.coach = false;
                }
                self.store.change_settings(&|settings| settings.coach = *on);
                Err(Note::Coach(*on))
            }
            (_, Game::Crossout(game)) => {
                crossout::act(game, intent, self.advisor.as_ref(), &mut self.dice)
            }
            (_, Game::Match(game)) => place_match::act(
                game,
                intent,
                self.advisor.as_mut(),
                &mut self.chosen,
                &mut self.dice,
            ),
        };
        // Crossout's coach shows its odds unasked; Place Match's speaks only in a hint.
        record.coached |= could_help
            && match &record.game {
                Game::Crossout(_) => *intent == Intent::Hint || record.game.steps() > 0,
                Game::Match(_) => matches!(answer, Err(Note::MatchHint(_))),
            };
        if (record.game.steps(), record.coached) != before {
            self.store.save(record);
        }
        if let Game::Crossout(game) = &record.game
            && Mode::of(&record.game) == Mode::Arrows
            && game.board().view().guesses.len() == crossout::PROMPTED_GUESSES
        {
            self.store
                .change_settings(&|settings| settings.prompts = false);
        }
        answer
    }
}
