//! The addresses of the app. Every one is public, and keeps working.

use super::arrived::{beginnings, path_and_query};
use super::{Kind, Mode, Seat, teach};
use crate::record::set::{self, SetError};
use crate::record::{
    Day, Fault, GameId, HAND_IN_LIMIT, HandIn, LINK_LIMIT, Lesson, Link, PupilId, Terms,
};

impl Mode {
    pub fn address(self) -> String {
        Route::Play(Target::Free(self)).address()
    }
}

/// Which game an address asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Free(Mode),
    Daily {
        kind: Kind,
        /// Today's, if it is not given.
        day: Option<Day>,
        /// A friend's score on it.
        to_beat: Option<i16>,
    },
    Link(Box<Link>),
    Lesson(Box<Seat>),
}

impl Target {
    pub fn daily(kind: Kind, day: Option<Day>) -> Self {
        let to_beat = None;
        Self::Daily { kind, day, to_beat }
    }

    /// What it settles for an attempt that it begins.
    pub fn terms(&self) -> Terms {
        match self {
            Self::Free(_) => Terms::default(),
            Self::Daily { to_beat, .. } => Terms::challenge(*to_beat),
            Self::Link(link) => link.terms.clone(),
            Self::Lesson(seat) => seat.board().terms.clone(),
        }
    }

    pub fn seat(&self) -> Option<&Seat> {
        match self {
            Self::Lesson(seat) => Some(seat),
            Self::Free(_) | Self::Daily { .. } | Self::Link(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play(Target),
    /// A lesson, which asks who is playing unless a pupil is given.
    Lesson(Box<Lesson>, Option<PupilId>),
    /// A pupil's work, or a friend's answer to a challenge.
    HandIn(Box<HandIn>),
    Calendar(Kind),
    /// The review of the stored game with this id.
    Review(GameId),
    Help(Option<Kind>),
    Statistics,
    Settings,
    About,
    Atlas,
    Teach(teach::Page),
    /// Adds a lesson to its teacher's other device.
    Keep(Box<Lesson>),
}

/// Why an address opens nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    TooLong,
    HandInTooLong,
    NoSuchPage(String),
    NotADate(String),
    BeforeFirstDay,
    FutureDay(Kind, Day),
    /// The device's date is before the first daily board's.
    ClockTooEarly,
    /// Some pasted text has no code or link in it.
    NoCode,
    Set(SetError),
    Link(Fault),
    NoSuchGame,
}

impl Problem {
    /// Whether a later version of the app may open the address.
    pub fn may_need_update(&self) -> bool {
        matches!(self, Self::NoSuchPage(_) | Self::Link(Fault::Newer))
    }
}

impl Route {
    /// Reads the part of an address from its `#` on.
    pub fn parse(hash: &str) -> Result<Self, Problem> {
        if hash.len() > HAND_IN_LIMIT {
            let is_hand_in = hash
                .get(..10)
                .is_some_and(|start| start.eq_ignore_ascii_case("#/hand-in/"));
            return Err(if is_hand_in {
                Problem::HandInTooLong
            } else {
                Problem::TooLong
            });
        }
        let (path, query) = &path_and_query(hash);
        let page = path.split('/').next().unwrap_or_default();
        if hash.len() > LINK_LIMIT && !page.eq_ignore_ascii_case("hand-in") {
            return Err(Problem::TooLong);
        }
        Self::at(path, query).or_else(|problem| {
            let shorter = match query.as_str() {
                "" => beginnings(path).find_map(|path| Self::at(path, "").ok()),
                _ => beginnings(query).find_map(|query| Self::at(path, query).ok()),
            };
            shorter.ok_or(problem)
        })
    }

    fn at(path: &str, query: &str) -> Result<Self, Problem> {
        let plain = path.to_ascii_lowercase();
        let (page, rest) = plain.split_once('/').unwrap_or((&plain, ""));
        let route = match (page, rest) {
            ("", _) => Some(Self::Home),
            ("stats", "") => Some(Self::Statistics),
            ("settings", "") => Some(Self::Settings),
            ("atlas", "") => Some(Self::Atlas),
            ("teach", rest) => match rest.strip_prefix("keep/") {
                Some(code) => Some(Self::Keep(
                    Lesson::read(code).map_err(Problem::Link)?.into(),
                )),
                None => teach::Page::parse(rest).map(Self::Teach),
            },
            ("about", "") => Some(Self::About),
            ("help", "") => Some(Self::Help(None)),
            ("help", game) => Kind::from_word(game).map(|kind| Self::Help(Some(kind))),
            ("review", id) => GameId::parse(id).map(Self::Review),
            ("play", code) => Some(Self::of_link(Link::read(code).map_err(Problem::Link)?)),
            ("lesson", rest) => Some(Self::within_lesson(rest)?),
            ("hand-in", code) => Some(Self::HandIn(
                HandIn::read(code).map_err(Problem::Link)?.into(),
            )),
            _ => match Kind::from_word(page) {
                Some(kind) => Self::within(kind, rest, query)?,
                None => None,
            },
        };
        route.ok_or_else(|| Problem::NoSuchPage(path.into()))
    }

    fn within(kind: Kind, rest: &str, query: &str) -> Result<Option<Self>, Problem> {
        let daily = |day| {
            let to_beat = set::score_to_beat(kind, query).map_err(Problem::Set)?;
            Ok(Some(Self::Play(Target::Daily { kind, day, to_beat })))
        };
        if let Some(date) = rest.strip_prefix("daily/") {
            let day = Day::parse(date).ok_or_else(|| Problem::NotADate(date.into()))?;
            return daily(Some(day));
        }
        Ok(match (rest, kind) {
            ("daily", _) => daily(None)?,
            ("calendar", _) => Some(Self::Calendar(kind)),
            ("set", Kind::Crossout) => {
                Some(Self::of_link(set::crossout(query).map_err(Problem::Set)?))
            }
            ("set", Kind::Match) => Some(Self::of_link(
                set::place_match(query).map_err(Problem::Set)?,
            )),
            _ => kind
                .modes()
                .find(|mode| mode.word() == rest)
                .map(|mode| Self::Play(Target::Free(mode))),
        })
    }

    /// What follows a lesson's code is only one device's place in it, so a bad one is passed over.
    fn within_lesson(rest: &str) -> Result<Self, Problem> {
        let mut parts = rest.split('/');
        let lesson = Lesson::read(parts.next().unwrap_or_default()).map_err(Problem::Link)?;
        let pupil = parts.next().and_then(PupilId::parse);
        let board = parts.next().and_then(|digits| digits.parse::<usize>().ok());
        let number = board.and_then(|board| board.checked_sub(1));
        let seat =
            (pupil.zip(number)).and_then(|(pupil, number)| Seat::new(&lesson, pupil, number));
        Ok(match seat {
            Some(seat) => Self::Play(Target::Lesson(seat.into())),
            None => Self::Lesson(lesson.into(), pupil),
        })
    }

    /// The lesson that a pupil is in.
    pub fn lesson(&self) -> Option<&Lesson> {
        match self {
            Self::Lesson(lesson, _) => Some(lesson),
            Self::Play(target) => Some(&target.seat()?.lesson),
            _ => None,
        }
    }

    pub fn of_link(link: Link) -> Self {
        Self::Play(Target::Link(Box::new(link)))
    }

    /// The part of an address from its `#` on. A set board is written as an opaque link.
    pub fn address(&self) -> String {
        let (page, rest) = match self {
            Self::Home => ("", ""),
            Self::Play(Target::Free(mode)) => (mode.kind().word(), mode.word()),
            Self::Play(Target::Daily { kind, day, to_beat }) => {
                let date = day.map_or(String::new(), |day| format!("/{day}"));
                let score = to_beat.map_or(String::new(), |score| format!("?beat={score}"));
                (kind.word(), &*format!("daily{date}{score}"))
            }
            Self::Play(Target::Link(link)) => ("play", &*link.write()),
            Self::Play(Target::Lesson(seat)) => {
                let Seat {
                    lesson,
                    pupil,
                    number,
                } = &**seat;
                (
                    "lesson",
                    &*format!("{}/{pupil}/{}", lesson.write(), number + 1),
                )
            }
            Self::Lesson(lesson, None) => ("lesson", &*lesson.write()),
            Self::Lesson(lesson, Some(pupil)) => {
                ("lesson", &*format!("{}/{pupil}", lesson.write()))
            }
            Self::HandIn(hand_in) => ("hand-in", &*hand_in.write()),
            Self::Calendar(kind) => (kind.word(), "calendar"),
            Self::Review(id) => ("review", &*id.to_string()),
            Self::Help(kind) => ("help", kind.map_or("", Kind::word)),
            Self::Statistics => ("stats", ""),
            Self::Settings => ("settings", ""),
            Self::Atlas => ("atlas", ""),
            Self::Teach(page) => return page.address(),
            Self::Keep(lesson) => ("teach/keep", &*lesson.write()),
            Self::About => ("about", ""),
        };
        let slash = if rest.is_empty() { "" } else { "/" };
        format!("#/{page}{slash}{rest}")
    }
}
