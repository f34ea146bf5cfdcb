//! What an entry of the tab's history keeps beside its address.
//!
//! Only arriving at a new entry makes a visit. A reload, Back and Forward read the one that was kept.

use super::games::Draft;
use super::teach::Sorting;
use super::{Problem, Route, Target, example};
use crate::record::{GameId, Lesson};

/// Stands for a value that is not there. No address, id or number is written so.
const NOTHING: &str = "_";
/// No game has this id.
const SET_UP: &str = "SET-UP";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub route: Result<Route, Problem>,
    pub spot: Spot,
    /// The screens that led here, as they were left, the earliest first.
    way_back: Vec<(Route, Spot)>,
    /// It outlasts the way back, so that a pupil who has wandered off finds it from Home.
    last_in_lesson: Option<Route>,
    /// What class links are dealt from, so that the same options give the same link again.
    pub(super) class_seed: Option<u64>,
}

/// What a screen shows that neither its address nor the saves say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub(super) showing: Option<Showing>,
    pub(super) draft: Draft,
    /// Its place in what it pages through: a month, a board or a length of list.
    pub page: Option<usize>,
    /// A finished board that is being stepped through, and how many of its moves are shown.
    pub step: Option<(usize, usize)>,
    pub sorting: Sorting,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Showing {
    SetUp,
    Game(GameId),
}

/// How a new address is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// By a link. One to a screen on the way back finds it as it was left.
    Link,
    /// Likewise, but the screen that is left is no longer on the way.
    Instead,
    /// As if from Home.
    Afresh,
}

impl Default for Visit {
    /// What a tab has before its first address. With no route, it is on nobody's way back.
    fn default() -> Self {
        Self {
            route: Err(Problem::NoCode),
            spot: Spot::default(),
            way_back: Vec::new(),
            last_in_lesson: None,
            class_seed: None,
        }
    }
}

impl Visit {
    /// The visit of the history entry that follows this one's. If that entry is not new, it has
    /// `kept` what [`Self::write`] gave.
    pub fn next(&self, hash: &str, kept: Option<&str>, way: Way) -> Self {
        let route = Route::parse(hash);
        let kept = kept.and_then(|kept| Self::read(route.clone(), kept));
        let mut next = kept.unwrap_or_else(|| self.leading_to(route, way));
        let here = next.route.clone().ok().filter(|it| it.lesson().is_some());
        next.last_in_lesson = (here.or(next.last_in_lesson)).or(self.last_in_lesson.clone());
        next
    }

    pub fn target(&self) -> Option<&Target> {
        match &self.route {
            Ok(Route::Play(target)) => Some(target),
            _ => None,
        }
    }

    pub fn previous(&self) -> Option<&Route> {
        self.way_back.last().map(|(route, _)| route)
    }

    /// The screen that was opened from `earlier`, if that is on this visit's way back. Every way
    /// begins at Home.
    pub fn opened_from(&self, earlier: &Self) -> Option<&Route> {
        let is_earlier = |route: &Route| Ok(route) == earlier.route.as_ref();
        let mut routes = self.routes().skip_while(|route| **route == Route::Home);
        if !is_earlier(&Route::Home) {
            routes.find(|route| is_earlier(route))?;
        }
        routes.next()
    }

    /// The lesson that a pupil is in, which a look at a review or the help does not end.
    pub fn lesson(&self) -> Option<&Lesson> {
        let is_aside = |route: &&Route| matches!(route, Route::Review(_) | Route::Help(_));
        self.routes().rfind(|route| !is_aside(route))?.lesson()
    }

    /// The place in a lesson from which a pupil came to this screen outside it.
    pub fn way_back_to_lesson(&self) -> Option<&Route> {
        match self.route.as_ref().ok()? {
            Route::Home => self.last_in_lesson.as_ref(),
            here if here.lesson().is_some() => None,
            _ => self.routes().rfind(|route| route.lesson().is_some()),
        }
    }

    /// A line of its own values, a line for its spot, and a line for each screen on the way back.
    pub fn write(&self) -> String {
        let lesson = word(self.last_in_lesson.as_ref().map(Route::address));
        let mut lines = vec![
            format!("{lesson} {}", word(self.class_seed)),
            self.spot.write(),
        ];
        for (route, spot) in &self.way_back {
            lines.push(format!("{} {}", route.address(), spot.write()));
        }
        lines.join("\n")
    }

    fn read(route: Result<Route, Problem>, kept: &str) -> Option<Self> {
        let mut lines = kept.lines();
        let (lesson, class_seed) = lines.next()?.split_once(' ')?;
        let read_stop = |line: &str| {
            let (address, spot) = line.split_once(' ')?;
            Some((Route::parse(address).ok()?, Spot::read(spot)?))
        };
        Some(Self {
            route,
            spot: Spot::read(lines.next()?)?,
            way_back: lines.filter_map(read_stop).collect(),
            last_in_lesson: Route::parse(lesson).ok().filter(|it| it.lesson().is_some()),
            class_seed: class_seed.parse().ok(),
        })
    }

    fn leading_to(&self, route: Result<Route, Problem>, way: Way) -> Self {
        let mut way_back = match way {
            Way::Link | Way::Instead => self.way_back.clone(),
            Way::Afresh => Vec::new(),
        };
        if way == Way::Link && self.route != route {
            way_back.extend(self.route.clone().map(|left| (left, self.spot.clone())));
        }
        let mut spot = Spot::default();
        let is_picked = match way_back.last() {
            Some((Route::Calendar(_), _)) => true,
            Some((Route::Help(_), _)) => route.as_ref().is_ok_and(example::is_at),
            _ => false,
        };
        if let Some(at) = (way_back.iter()).position(|(earlier, _)| Ok(earlier) == route.as_ref()) {
            (_, spot) = way_back.split_off(at).swap_remove(0);
        } else if matches!(route, Ok(Route::Home))
            || matches!(route, Ok(Route::Play(_))) && !is_picked
        {
            // Home is where a way begins, and so is a game, unless it was picked from the calendar
            // or the help.
            way_back.clear();
        }
        Self {
            route,
            spot,
            way_back,
            last_in_lesson: None,
            class_seed: self.class_seed,
        }
    }

    /// Those of the way back, and then its own.
    fn routes(&self) -> impl DoubleEndedIterator<Item = &Route> {
        (self.way_back.iter().map(|(route, _)| route)).chain(&self.route)
    }
}

impl Spot {
    pub(super) fn game(&self) -> Option<&GameId> {
        match &self.showing {
            Some(Showing::Game(id)) => Some(id),
            Some(Showing::SetUp) | None => None,
        }
    }

    /// Turns to a game or a set-up screen, with nothing chosen for the next board.
    pub(super) fn show(&mut self, showing: Showing) {
        self.showing = Some(showing);
        self.draft = Draft::default();
    }

    fn write(&self) -> String {
        let showing = word(self.showing.as_ref().map(|showing| match showing {
            Showing::SetUp => SET_UP.into(),
            Showing::Game(id) => id.to_string(),
        }));
        let (board, moves) = self.step.unzip();
        let places = [self.page, board, moves].map(word).join(" ");
        let sorting = self.sorting.write();
        format!("{showing} {places} {sorting} {}", self.draft.write())
    }

    fn read(line: &str) -> Option<Self> {
        let mut words = line.splitn(6, ' ');
        Some(Self {
            showing: match words.next()? {
                SET_UP => Some(Showing::SetUp),
                id => GameId::parse(id).map(Showing::Game),
            },
            page: words.next()?.parse().ok(),
            step: (words.next()?.parse().ok()).zip(words.next()?.parse().ok()),
            sorting: Sorting::read(words.next()?)?,
            draft: Draft::read(words.next()?)?,
        })
    }
}

fn word(value: Option<impl ToString>) -> String {
    value.map_or(NOTHING.into(), |value| value.to_string())
}
