//! What a challenge, a class link or a lesson settles for whoever plays its board.

use super::words::{Word, Words, number, optional_field, word_or};
use super::{Class, Guessing, Pause, Settings, packed};

/// Who decides whether the coach is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Coach {
    /// The player's settings do.
    #[default]
    Own,
    /// It is on until the player turns it off.
    Offered,
    /// It was offered, and they have.
    Declined,
    /// A teacher has turned it on or off.
    Fixed(bool),
}

impl Coach {
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Fixed(_))
    }
}

impl Word for Coach {
    const ALL: &[Self] = &[
        Self::Own,
        Self::Offered,
        Self::Declined,
        Self::Fixed(false),
        Self::Fixed(true),
    ];

    fn word(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Offered => "offered",
            Self::Declined => "declined",
            Self::Fixed(is_on) => is_on.word(),
        }
    }
}

/// The terms of a game. An attempt keeps a copy from its first move. By default there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// The sender's points or turns on the first board.
    pub to_beat: Option<i16>,
    pub coach: Coach,
    pub pause: Option<Pause>,
    pub guessing: Option<Guessing>,
    /// A class link's teams and later boards.
    pub class: Option<Box<Class>>,
}

impl Terms {
    pub fn challenge(to_beat: Option<i16>) -> Self {
        Self {
            to_beat,
            ..Self::default()
        }
    }

    /// A device's settings as they apply under these terms.
    pub fn overrule(&self, own: Settings) -> Settings {
        Settings {
            coach: match self.coach {
                Coach::Own | Coach::Declined => own.coach,
                Coach::Offered => true,
                Coach::Fixed(is_on) => is_on,
            },
            pause: self.pause.unwrap_or(own.pause),
            guessing: self.guessing.unwrap_or(own.guessing),
            // They advise on how to guess, and one pupil must not get what another does not.
            prompts: own.prompts && self.guessing.is_none(),
            players: (self.class.as_ref()).map_or(own.players, |class| class.names.clone()),
            ..own
        }
    }

    /// The fields of a save, each with a space before it. What is not settled is left out.
    pub(super) fn write(&self) -> String {
        let mut fields = vec![("beat", self.to_beat.map(|score| score.to_string()))];
        let coach = Some(self.coach).filter(|coach| *coach != Coach::Own);
        match self.pack_class() {
            Some(bytes) => fields.push(("class", Some(packed::to_digits(&bytes)))),
            None => fields.extend([
                ("help", coach.map(|coach| coach.word().into())),
                ("pause", self.pause.map(|pause| pause.number().to_string())),
                ("guessing", self.guessing.map(|way| way.word().into())),
            ]),
        }
        let field = |(key, value): (&str, Option<String>)| Some(format!(" {key}={}", value?));
        fields.into_iter().filter_map(field).collect()
    }

    pub(super) fn read(words: &mut Words) -> Option<Self> {
        let mut terms = Self {
            to_beat: optional(words, "beat", |word| word.parse().ok())?,
            coach: word_or(words, "help", Coach::Own)?,
            pause: optional(words, "pause", |word| Pause::new(number(word)?))?,
            guessing: optional(words, "guessing", Word::from_word)?,
            class: None,
        };
        if let Some(bytes) = optional(words, "class", packed::from_digits)? {
            terms.unpack_class(&mut bytes.as_slice())?;
        }
        Some(terms)
    }

    /// All that a class link settles, if these are its terms.
    pub(super) fn pack_class(&self) -> Option<Vec<u8>> {
        let settled = self.overrule(Settings::default());
        let mut bytes = vec![settled.coach.index(), settled.pause.number()];
        self.class.as_ref()?.pack(&mut bytes);
        Some(bytes)
    }

    /// Takes that from the front of some bytes, and leaves the rest.
    pub(super) fn unpack_class(&mut self, bytes: &mut &[u8]) -> Option<()> {
        self.coach = Coach::Fixed(Word::from_index(*bytes.split_off_first()?)?);
        self.pause = Some(Pause::new(*bytes.split_off_first()?)?);
        self.class = Some(Class::unpack(bytes)?.into());
        Some(())
    }
}

/// A field that may be left out, or `None` if it is there and wrong.
fn optional<T>(words: &mut Words, key: &str, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
    optional_field(words, key).map_or(Some(None), |word| read(word).map(Some))
}
