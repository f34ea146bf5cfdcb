//! What a pupil gives the teacher, or a friend sends back: a name and moves, and never a score.

use std::fmt;

use super::dense::{self, Form, Packer, Unpacker};
use super::moves::Moves;
use super::pupil::{PupilId, tidy};
use super::seal::{Fault, checksum};
use super::words::number;
use super::{Day, Game, GameId, Lesson, LessonId, Link, Origin, Record, Terms, packed};
use crate::rules::place_match::Contest;

/// The most characters that a hand-in's address may have. Ten boards of the most turns fit in it.
pub const HAND_IN_LIMIT: usize = 50_000;

/// Two checksums of a hand-in's code, so it is the same on every device. It is written in decimal
/// digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandInId(u64);

impl HandInId {
    pub fn parse(digits: &str) -> Option<Self> {
        number(digits).map(Self)
    }
}

impl fmt::Display for HandInId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    name: String,
    subject: Subject,
    boards: Vec<Moves>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Subject {
    Lesson(LessonId),
    /// It holds the board itself, since nobody keeps the challenges that they send.
    Challenge(Box<Link>),
}

impl HandIn {
    /// In characters.
    pub const LONGEST_NAME: usize = 40;

    /// A pupil's work so far: the records of the lesson's first boards, in order.
    pub fn of_lesson(lesson: &Lesson, name: &str, records: &[Record]) -> Self {
        let moves = |record: &Record| Moves::of(&record.game, record.coached);
        Self::of_moves(lesson, name, records.iter().map(moves).collect())
    }

    /// Like [`Self::of_lesson`], for games that had no coach.
    pub fn of_games(lesson: &Lesson, name: &str, games: &[Game]) -> Self {
        let moves = |game| Moves::of(game, false);
        Self::of_moves(lesson, name, games.iter().map(moves).collect())
    }

    /// The answer to the challenge that a game was opened as, if it is one player's. The name may
    /// be empty.
    pub fn reply(name: &str, record: &Record) -> Option<Self> {
        Some(Self {
            name: short_name(name),
            subject: challenge(record.game.unplayed(), record.terms.to_beat)?,
            boards: vec![Moves::of(&record.game, record.coached)],
        })
    }

    pub fn id(&self) -> HandInId {
        let mut code = self.write().into_bytes();
        let forwards = u64::from(checksum(&code));
        code.reverse();
        HandInId((forwards << 32) + u64::from(checksum(&code)))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn pupil(&self) -> PupilId {
        PupilId::of(&self.name)
    }

    /// The lesson that it is for, unless it answers a challenge.
    pub fn lesson(&self) -> Option<LessonId> {
        match self.subject {
            Subject::Lesson(id) => Some(id),
            Subject::Challenge(_) => None,
        }
    }

    /// Whether this is `earlier`, perhaps with more moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        let mut boards = self.boards.iter().zip(&earlier.boards);
        (self.pupil(), &self.subject) == (earlier.pupil(), &earlier.subject)
            && self.boards.len() == earlier.boards.len()
            && boards.all(|(now, then)| now.continues(then))
    }

    /// A record for each board, begun or not, if it is for this lesson and every move is legal.
    pub fn replay(&self, lesson: &Lesson) -> Option<Vec<Record>> {
        if self.lesson()? != lesson.id() || self.boards.len() != lesson.boards().len() {
            return None;
        }
        let boards = lesson.boards().iter().enumerate();
        boards
            .map(|(number, board)| self.record(number, board))
            .collect()
    }

    /// The friend's game, if it answers a challenge and every move is legal.
    pub fn replay_reply(&self) -> Option<Record> {
        match &self.subject {
            Subject::Lesson(_) => None,
            Subject::Challenge(link) => self.record(0, link),
        }
    }

    /// As much of it as a code of so many digits holds. The longest boards lose their last moves,
    /// so the whole continues it.
    pub fn shortened(&self, digits: usize) -> Self {
        let mut short = self.clone();
        let mut most = self.boards.iter().map(Moves::count).max().unwrap_or(0);
        while most > 0 && short.write().len() > digits {
            most = most * 9 / 10;
            for board in &mut short.boards {
                board.truncate(most);
            }
        }
        short
    }

    pub fn write(&self) -> String {
        let mut packer = Packer::new(Form::HandIn);
        packer.bytes(self.name.as_bytes());
        packer.flag(self.lesson().is_some());
        match &self.subject {
            Subject::Lesson(id) => {
                packer.array(&id.0.to_le_bytes());
                packer.choice(self.boards.len() - 1, Lesson::MOST_TASKS);
            }
            Subject::Challenge(link) => {
                let (flags, board) = packed::pack(&link.game);
                packer.flag(link.terms.to_beat.is_some());
                packer.array(&link.terms.to_beat.unwrap_or(0).to_le_bytes());
                packer.array(&[flags]);
                packer.bytes(&board);
            }
        }
        self.boards.iter().for_each(|board| board.pack(&mut packer));
        packer.into_code()
    }

    pub fn read(code: &str) -> Result<Self, Fault> {
        dense::read(code, Form::HandIn, Self::unpack, Self::write)
    }

    fn of_moves(lesson: &Lesson, name: &str, mut boards: Vec<Moves>) -> Self {
        boards.resize_with(lesson.boards().len(), Moves::default);
        Self {
            name: short_name(name),
            subject: Subject::Lesson(lesson.id()),
            boards,
        }
    }

    /// A hand-in says nothing of when it was played, so the date is only a stand-in.
    fn record(&self, number: usize, board: &Link) -> Option<Record> {
        let moves = self.boards.get(number)?;
        Some(Record {
            id: GameId::Other(format!("handed-in-{number}")),
            day: Day::FIRST,
            began: 0,
            origin: Origin::Link,
            coached: moves.coached,
            names: [self.name.clone(), String::new()],
            terms: board.terms.clone(),
            game: moves.replay(board.game.clone())?,
        })
    }

    fn unpack(unpacker: &mut Unpacker) -> Option<Self> {
        let name = short_name(&unpacker.text()?);
        let (subject, boards) = if unpacker.flag()? {
            let id = LessonId(u32::from_le_bytes(unpacker.array()?));
            let last = unpacker.choice(Lesson::MOST_TASKS)?;
            (Subject::Lesson(id), last + 1)
        } else {
            let (has_score, score) = (unpacker.flag()?, i16::from_le_bytes(unpacker.array()?));
            let [flags] = unpacker.array()?;
            let game = packed::unpack(flags, &unpacker.bytes()?)?;
            (challenge(game, has_score.then_some(score))?, 1)
        };
        Some(Self {
            name,
            subject,
            boards: (0..boards)
                .map(|_| Moves::unpack(unpacker))
                .collect::<Option<_>>()?,
        })
    }
}

fn challenge(game: Game, to_beat: Option<i16>) -> Option<Subject> {
    let is_alone = (game.place_match()).is_none_or(|game| game.options().contest == Contest::Solo);
    let terms = Terms::challenge(to_beat);
    is_alone.then(|| Subject::Challenge(Link { game, terms }.into()))
}

fn short_name(typed: &str) -> String {
    let name = String::from_iter(tidy(typed).chars().take(HandIn::LONGEST_NAME));
    name.trim_end().into()
}
