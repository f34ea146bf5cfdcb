use super::Language;
use super::seal::Version;
use super::words::{
    Word, Words, escape, field, number, optional_field, read_names, unescape, word_or, write_names,
};
use crate::rules::place_match::{Contest, Deck, Level, Options, Turning};
use crate::rules::{Continent, Name, crossout, place_match};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Word for Theme {
    const ALL: &[Self] = &[Self::System, Self::Light, Self::Dark];

    fn word(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// When Crossout's own keypad is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keypad {
    OnTouch,
    Always,
    Never,
}

impl Word for Keypad {
    const ALL: &[Self] = &[Self::OnTouch, Self::Always, Self::Never];

    fn word(self) -> &'static str {
        match self {
            Self::OnTouch => "touch",
            Self::Always => "always",
            Self::Never => "never",
        }
    }
}

/// How a guess is made in Arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guessing {
    Tapping,
    Typing,
}

impl Word for Guessing {
    const ALL: &[Self] = &[Self::Tapping, Self::Typing];

    fn word(self) -> &'static str {
        match self {
            Self::Tapping => "tap",
            Self::Typing => "type",
        }
    }
}

/// How long two cards that are no pair stay up, in seconds; 0 is "until I continue".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause(u8);

impl Pause {
    pub const LONGEST: u8 = 10;

    pub fn new(seconds: u8) -> Option<Self> {
        (seconds <= Self::LONGEST).then_some(Self(seconds))
    }

    /// Every pause, shortest first. The last waits for the player.
    pub fn all() -> Vec<Self> {
        (1..=Self::LONGEST).chain([0]).map(Self).collect()
    }

    pub fn seconds(self) -> Option<u8> {
        (self.0 != 0).then_some(self.0)
    }

    /// As saves and links write it.
    pub(super) fn number(self) -> u8 {
        self.0
    }
}

/// What the player has chosen, and is not asked again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub name: Option<Name>,
    pub theme: Theme,
    pub keypad: Keypad,
    pub coach: bool,
    /// Whether the prompts of a first Arrows board are still to be shown.
    pub prompts: bool,
    pub classic_size: crossout::Size,
    pub arrows_size: crossout::Size,
    pub match_size: place_match::Size,
    pub turning: Turning,
    pub pause: Pause,
    /// How two players compete.
    pub contest: Contest,
    pub level: Level,
    pub players: [String; 2],
    pub sound: bool,
    pub guessing: Guessing,
    /// What Place Match is played with: `None` for letters.
    pub deck: Option<Deck>,
    /// Where the countries that the game chooses come from: `None` for the whole world.
    pub continent: Option<Continent>,
    /// `None` follows the browser.
    pub language: Option<Language>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            theme: Theme::System,
            keypad: Keypad::OnTouch,
            coach: false,
            prompts: true,
            classic_size: crossout::Size::CLASSIC,
            arrows_size: crossout::Size::ARROWS,
            match_size: place_match::Size::SMALL,
            turning: Options::SOLO.turning,
            pause: Pause(2),
            contest: Contest::OneBoard { play_on: false },
            level: Level::Fair,
            players: Default::default(),
            sound: false,
            guessing: Guessing::Tapping,
            deck: None,
            continent: None,
            language: None,
        }
    }
}

impl Settings {
    /// The lowest version that has its words.
    pub(super) fn version(&self) -> Version {
        if self.later_fields().is_empty() {
            Version::One
        } else {
            Version::Two
        }
    }

    /// These settings, with those that version 2 adds taken from `other`.
    pub fn with_later_fields_of(self, other: &Self) -> Self {
        Self {
            sound: other.sound,
            guessing: other.guessing,
            deck: other.deck,
            continent: other.continent,
            language: other.language,
            ..self
        }
    }

    /// The fields that version 2 adds, each with a space before it. A default is left out.
    fn later_fields(&self) -> String {
        let usual = Self::default();
        let mut fields = String::new();
        let mut add = |key: &str, word: &str, usual: &str| {
            if word != usual {
                fields += &format!(" {key}={word}");
            }
        };
        add("sound", self.sound.word(), usual.sound.word());
        add("guessing", self.guessing.word(), usual.guessing.word());
        add("deck", self.deck.word(), usual.deck.word());
        add("continent", self.continent.word(), usual.continent.word());
        // `src/shell/language.js` reads this field too.
        add(
            "language",
            self.language.as_ref().map_or("", Language::as_str),
            "",
        );
        fields
    }

    pub(super) fn write(&self) -> String {
        format!(
            "name={} theme={} keypad={} coach={} prompts={} classic={} arrows={} match={} \
             turning={} pause={} contest={} computer={} names={}{}",
            escape(self.name.as_ref().map_or("", Name::as_str)),
            self.theme.word(),
            self.keypad.word(),
            self.coach.word(),
            self.prompts.word(),
            self.classic_size.side(),
            self.arrows_size.side(),
            self.match_size.side(),
            self.turning.word(),
            self.pause.0,
            self.contest.word(),
            Some(self.level).word(),
            write_names(&self.players),
            self.later_fields(),
        )
    }

    pub(super) fn read(words: &mut Words) -> Option<Self> {
        let usual = Self::default();
        let mut next = |key| field(words, key);
        Some(Self {
            name: Name::parse(&unescape(next("name")?)?).ok(),
            theme: Word::from_word(next("theme")?)?,
            keypad: Word::from_word(next("keypad")?)?,
            coach: Word::from_word(next("coach")?)?,
            prompts: Word::from_word(next("prompts")?)?,
            classic_size: crossout::Size::new(number(next("classic")?)?)?,
            arrows_size: crossout::Size::new(number(next("arrows")?)?)?,
            match_size: place_match::Size::new(number(next("match")?)?)?,
            turning: Word::from_word(next("turning")?)?,
            pause: Pause::new(number(next("pause")?)?)?,
            contest: Word::from_word(next("contest")?)
                .filter(|contest| *contest != Contest::Solo)?,
            level: Option::<Level>::from_word(next("computer")?)??,
            players: read_names(next("names")?)?,
            sound: word_or(words, "sound", usual.sound)?,
            guessing: word_or(words, "guessing", usual.guessing)?,
            deck: word_or(words, "deck", usual.deck)?,
            continent: word_or(words, "continent", usual.continent)?,
            language: optional_field(words, "language").and_then(Language::parse),
        })
    }
}
