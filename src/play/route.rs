//! The addresses of the app. Every one is public, and keeps working.

use crate::record::set::{self, SetError};
use crate::record::{Day, Fault, Game, LINK_LIMIT, Link, unescape};
use crate::rules::crossout::Clues;
use crate::rules::place_match::Contest;

/// What a sentence or a chat app leaves stuck to the end of a link.
const STRAY_ENDINGS: &str = " ./,;:!?)]>\"'’”»。…";

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Crossout,
    Match,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Crossout, Self::Match];

    /// Its word in addresses and ids.
    pub fn word(self) -> &'static str {
        match self {
            Self::Crossout => "crossout",
            Self::Match => "match",
        }
    }
}

/// A way to play. Each keeps its own game under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Arrows,
    Solo,
    Two,
    Computer,
}

impl Mode {
    pub const ALL: [Self; 5] = [
        Self::Classic,
        Self::Arrows,
        Self::Solo,
        Self::Two,
        Self::Computer,
    ];

    pub fn of(game: &Game) -> Self {
        match game {
            Game::Crossout(game) if game.board().view().clues == Clues::None => Self::Classic,
            Game::Crossout(_) => Self::Arrows,
            Game::Match(game) if game.options().contest == Contest::Solo => Self::Solo,
            Game::Match(game) if game.options().computer.is_some() => Self::Computer,
            Game::Match(_) => Self::Two,
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Classic | Self::Arrows => Kind::Crossout,
            Self::Solo | Self::Two | Self::Computer => Kind::Match,
        }
    }

    /// Its word in addresses and saves.
    pub fn word(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Arrows => "arrows",
            Self::Solo => "solo",
            Self::Two => "two",
            Self::Computer => "computer",
        }
    }

    pub fn address(self) -> String {
        Route::Play(Target::Free(self)).address()
    }
}

/// Which game an address asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Free(Mode),
    /// The board of this day, or of today.
    Daily(Kind, Option<Day>),
    Link(Box<Link>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play(Target),
    Calendar(Kind),
    /// The review of the stored game with this id.
    Review(String),
    Help(Option<Kind>),
    Statistics,
    Settings,
    About,
}

/// Why an address opens nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    TooLong,
    NoSuchPage(String),
    NotADate(String),
    BeforeFirstDay,
    FutureDay(Day),
    Set(SetError),
    Link(Fault),
    NoSuchGame,
}

impl Route {
    /// Reads the part of an address from its `#` on.
    pub fn parse(hash: &str) -> Result<Self, Problem> {
        if hash.len() > LINK_LIMIT {
            return Err(Problem::TooLong);
        }
        let address = unescape(hash).unwrap_or_else(|| hash.into());
        let address = address.trim_end_matches(|last| STRAY_ENDINGS.contains(last));
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = path.trim_matches(['#', '/']);
        let plain = path.to_ascii_lowercase();
        let (page, rest) = plain.split_once('/').unwrap_or((&plain, ""));
        let kind = |word| Kind::ALL.into_iter().find(|kind| kind.word() == word);
        let route = match (page, rest) {
            ("", _) => Some(Self::Home),
            ("stats", "") => Some(Self::Statistics),
            ("settings", "") => Some(Self::Settings),
            ("about", "") => Some(Self::About),
            ("help", "") => Some(Self::Help(None)),
            ("help", game) => kind(game).map(|kind| Self::Help(Some(kind))),
            ("review", id) => is_id(id).then(|| Self::Review(id.into())),
            ("play", code) => Some(Self::of_link(Link::read(code).map_err(Problem::Link)?)),
            _ => match kind(page) {
                Some(kind) => Self::within(kind, rest, query)?,
                None => None,
            },
        };
        route.ok_or_else(|| Problem::NoSuchPage(path.into()))
    }

    fn within(kind: Kind, rest: &str, query: &str) -> Result<Option<Self>, Problem> {
        if let Some(date) = rest.strip_prefix("daily/") {
            let day = Day::parse(date).ok_or_else(|| Problem::NotADate(date.into()))?;
            return Ok(Some(Self::Play(Target::Daily(kind, Some(day)))));
        }
        Ok(match (rest, kind) {
            ("daily", _) => Some(Self::Play(Target::Daily(kind, None))),
            ("calendar", _) => Some(Self::Calendar(kind)),
            ("set", Kind::Crossout) => {
                Some(Self::of_link(set::crossout(query).map_err(Problem::Set)?))
            }
            ("set", Kind::Match) => Some(Self::of_link(
                set::place_match(query).map_err(Problem::Set)?,
            )),
            _ => Mode::ALL
                .into_iter()
                .find(|mode| mode.kind() == kind && mode.word() == rest)
                .map(|mode| Self::Play(Target::Free(mode))),
        })
    }

    pub fn of_link(link: Link) -> Self {
        Self::Play(Target::Link(Box::new(link)))
    }

    /// The part of an address from its `#` on. A set board is written as an opaque link.
    pub fn address(&self) -> String {
        let (page, rest) = match self {
            Self::Home => ("", ""),
            Self::Play(Target::Free(mode)) => (mode.kind().word(), mode.word()),
            Self::Play(Target::Daily(kind, None)) => (kind.word(), "daily"),
            Self::Play(Target::Daily(kind, Some(day))) => (kind.word(), &*format!("daily/{day}")),
            Self::Play(Target::Link(link)) => ("play", &*link.write()),
            Self::Calendar(kind) => (kind.word(), "calendar"),
            Self::Review(id) => ("review", id.as_str()),
            Self::Help(kind) => ("help", kind.map_or("", Kind::word)),
            Self::Statistics => ("stats", ""),
            Self::Settings => ("settings", ""),
            Self::About => ("about", ""),
        };
        let slash = if rest.is_empty() { "" } else { "/" };
        format!("#/{page}{slash}{rest}")
    }
}

fn is_id(text: &str) -> bool {
    !text.is_empty()
        && text
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
