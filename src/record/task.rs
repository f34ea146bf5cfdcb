//! One board of a lesson: what is on it, and how it is played.

use super::dense::{Packer, Unpacker};
use super::{Coach, Game, Guessing, Link, Pause, Settings, Terms};
use crate::rules::place_match::{self, Deck, Options, Topic, Turning};
use crate::rules::{Country, Dice, Letter, Place, crossout};

/// A link has these of its own, so that it reads the same whatever becomes of the settings.
const PAUSES: usize = 11;
const USUAL_PAUSE: usize = 2;

/// All of a board but its numbers or positions, which the lesson's seed gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// One board, even under Classic rules.
    Crossout {
        clues: crossout::Clues,
        size: crossout::Size,
    },
    /// 1, 2 or 4 places.
    Letters {
        topics: Vec<Topic>,
        turning: Turning,
    },
    /// 4, 8 or 12 countries.
    Deck {
        deck: Deck,
        countries: Vec<Country>,
        turning: Turning,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub content: Content,
    /// Whether the coach is there to help.
    pub coach: bool,
    pub pause: Pause,
    pub guessing: Guessing,
}

impl Task {
    /// With no coach, and the usual pause and way of guessing.
    pub fn new(content: Content) -> Self {
        let usual = Settings::default();
        Self {
            content,
            coach: false,
            pause: usual.pause,
            guessing: usual.guessing,
        }
    }

    /// Its board under its terms, unless no board holds its countries.
    pub(super) fn deal(&self, dice: &mut Dice) -> Option<Link> {
        let terms = Terms {
            coach: Coach::Fixed(self.coach),
            pause: Some(self.pause),
            guessing: Some(self.guessing),
            ..Terms::default()
        };
        self.game(dice).map(|game| Link { game, terms })
    }

    /// Links rest on how this uses the dice.
    fn game(&self, dice: &mut Dice) -> Option<Game> {
        let (deal, turning) = match &self.content {
            Content::Crossout { clues, size } => {
                let deal = crossout::Deal::random(*size, dice);
                return Some(Game::Crossout(crossout::Game::new(deal, *clues)));
            }
            Content::Letters { topics, turning } => (
                place_match::Deal::random(topics.clone(), dice).ok()?,
                turning,
            ),
            Content::Deck {
                deck,
                countries,
                turning,
            } => (deck.shuffle(countries, dice).ok()?, turning),
        };
        let options = Options {
            turning: *turning,
            ..Options::SOLO
        };
        super::match_options::begin(deal, options).map(Game::Match)
    }

    /// Whether these dice deal it with no unfit word in a row or a column.
    pub(super) fn is_fit(&self, dice: &Dice) -> bool {
        let Content::Letters { topics, .. } = &self.content else {
            return true;
        };
        place_match::Deal::random(topics.clone(), &mut dice.clone())
            == place_match::Deal::fresh(topics.clone(), &mut dice.clone())
    }

    pub(super) fn pack(&self, packer: &mut Packer) {
        packer.flag(self.coach);
        let seconds = self.pause.number().into();
        packer.flag(seconds != USUAL_PAUSE);
        if seconds != USUAL_PAUSE {
            packer.choice(seconds, PAUSES);
        }
        packer.word(self.guessing);
        packer.flag(matches!(self.content, Content::Crossout { .. }));
        match &self.content {
            Content::Crossout { clues, size } => {
                packer.word(*clues);
                packer.choice(size.side() - 3, 4);
            }
            Content::Letters { topics, turning } => {
                packer.word(*turning);
                packer.word(None::<Deck>);
                packer.choice(topics.len() / 2, 3);
                topics.iter().for_each(|topic| pack_topic(topic, packer));
            }
            Content::Deck {
                deck,
                countries,
                turning,
            } => {
                packer.word(*turning);
                packer.word(Some(*deck));
                packer.choice(countries.len() / 4 - 1, 3);
                countries.iter().for_each(|&one| packer.country(one));
            }
        }
    }

    pub(super) fn unpack(unpacker: &mut Unpacker) -> Option<Self> {
        Some(Self {
            coach: unpacker.flag()?,
            pause: Pause::new(match unpacker.flag()? {
                true => unpacker.choice(PAUSES)?,
                false => USUAL_PAUSE,
            } as u8)?,
            guessing: unpacker.word()?,
            content: unpack_content(unpacker)?,
        })
    }
}

fn unpack_content(unpacker: &mut Unpacker) -> Option<Content> {
    if unpacker.flag()? {
        return Some(Content::Crossout {
            clues: unpacker.word()?,
            size: crossout::Size::new(3 + unpacker.choice(4)?)?,
        });
    }
    let (turning, deck) = (unpacker.word()?, unpacker.word()?);
    let size = place_match::Size::new(3 + unpacker.choice(3)?)?;
    Some(match deck {
        None => Content::Letters {
            topics: (0..size.places())
                .map(|_| unpack_topic(unpacker))
                .collect::<Option<_>>()?,
            turning,
        },
        Some(deck) => Content::Deck {
            deck,
            countries: unpacker.so_many_countries(Deck::pairs(size))?,
            turning,
        },
    })
}

fn pack_topic(topic: &Topic, packer: &mut Packer) {
    packer.flag(topic.mystery);
    for letter in topic.place.letters() {
        packer.choice(letter.as_char() as usize - 'A' as usize, 26);
    }
    packer.countries(topic.place.countries());
}

fn unpack_topic(unpacker: &mut Unpacker) -> Option<Topic> {
    let mystery = unpacker.flag()?;
    let mut letter = || Letter::new((b'A' + unpacker.choice(26)? as u8).into());
    let letters = [letter()?, letter()?, letter()?];
    let place = Place::new(letters, unpacker.countries()?);
    Some(Topic { place, mystery })
}
