//! What one player did on one board, without the board.

use super::Game;
use super::dense::{Packer, Unpacker};
use crate::rules::crossout::{self, Bound, Range};
use crate::rules::place_match::{self, mystery::Step};

/// Crossout's moves are numbered: the guesses from 100 up, and then these.
const OTHER_MOVES: [crossout::Move; 4] = [
    crossout::Move::Show(Bound::Lower),
    crossout::Move::Show(Bound::Upper),
    crossout::Move::Reset,
    crossout::Move::Leave,
];

/// The picks of the 2,000 turns that a save may have, and the first of another.
const MOST_MOVES: usize = 4001;
/// Four mysteries take at most four answers each.
const MOST_ANSWERS: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub coached: bool,
    /// Crossout's moves, or the positions picked. The end of a pause changes no score, and is left out.
    numbers: Vec<u8>,
    answers: Vec<Answer>,
}

/// A step in naming a mystery.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Answer {
    /// The right name for the topic with this number.
    Name(usize),
    Stop,
    Other(Step),
}

impl Moves {
    /// Those of a game's first board.
    pub fn of(game: &Game, coached: bool) -> Self {
        let mut numbers = Vec::new();
        if let Game::Crossout(game) = game {
            numbers.extend(game.first_board().moves().iter().map(number_of));
        }
        if let Some(game) = game.place_match() {
            for made in game.first_board().moves() {
                if let place_match::Move::Pick(at) = made {
                    numbers.push(*at as u8);
                }
            }
        }
        numbers.truncate(MOST_MOVES);
        let answers = match game {
            Game::Match(game) => answers_of(game),
            Game::Crossout(_) => Vec::new(),
        };
        Self {
            coached,
            numbers,
            answers,
        }
    }

    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    /// Keeps only so many of the first moves.
    pub fn truncate(&mut self, count: usize) {
        if self.numbers.len() > count {
            self.numbers.truncate(count);
            self.answers.clear();
        }
    }

    pub fn continues(&self, earlier: &Self) -> bool {
        self.numbers.starts_with(&earlier.numbers)
            && self.answers.starts_with(&earlier.answers)
            && (earlier.answers.is_empty() || self.numbers == earlier.numbers)
            && self.coached >= earlier.coached
    }

    /// An unplayed game after these moves, if every one is legal.
    pub fn replay(&self, mut game: Game) -> Option<Game> {
        for &number in &self.numbers {
            let pick = place_match::Move::Pick(number.into());
            match &mut game {
                Game::Crossout(game) => game.play(crossout::Action::Move(move_of(number)?)).ok(),
                Game::Match(game) => game.play(place_match::Action::Move(pick)).ok(),
            }?;
        }
        for answer in &self.answers {
            let Game::Match(game) = &mut game else {
                return None;
            };
            give(answer, game)?;
        }
        game.end_run();
        Some(game)
    }

    pub fn pack(&self, packer: &mut Packer) {
        packer.flag(self.coached);
        packer.length(self.numbers.len());
        let highest = usize::from(self.numbers.iter().copied().max().unwrap_or(0));
        packer.choice(highest, 256);
        for &number in &self.numbers {
            // At least two, so that no code is far shorter than what it holds.
            packer.choice(number.into(), highest.max(1) + 1);
        }
        packer.choice(self.answers.len(), MOST_ANSWERS + 1);
        for answer in &self.answers {
            pack_answer(answer, packer);
        }
    }

    pub fn unpack(unpacker: &mut Unpacker) -> Option<Self> {
        let coached = unpacker.flag()?;
        let length = unpacker.length().filter(|length| *length <= MOST_MOVES)?;
        let highest = unpacker.choice(256)?;
        Some(Self {
            coached,
            numbers: unpacker.choices(length, highest.max(1) + 1)?,
            answers: (0..unpacker.choice(MOST_ANSWERS + 1)?)
                .map(|_| unpack_answer(unpacker))
                .collect::<Option<_>>()?,
        })
    }
}

fn number_of(made: &crossout::Move) -> u8 {
    let other = OTHER_MOVES.iter().take_while(|other| *other != made);
    match made {
        crossout::Move::Guess(guess) => (guess - Range::ALL.low) as u8,
        _ => (Range::ALL.width() + other.count()) as u8,
    }
}

fn move_of(number: u8) -> Option<crossout::Move> {
    match usize::from(number).checked_sub(Range::ALL.width()) {
        None => Some(crossout::Move::Guess(Range::ALL.low + u16::from(number))),
        Some(other) => OTHER_MOVES.get(other).copied(),
    }
}

fn answers_of(game: &place_match::Game) -> Vec<Answer> {
    let topics = game.first_board().deal().topics();
    let mut answers = Vec::new();
    for (earlier, action) in game.actions().iter().enumerate() {
        match action {
            place_match::Action::Name(place) => {
                let is_named =
                    |topic: &place_match::Topic| topic.place.letters() == place.letters();
                let exact = topics.iter().position(|topic| topic.place == *place);
                let topic = exact.or_else(|| topics.iter().position(is_named));
                answers.extend(topic.map(Answer::Name));
            }
            place_match::Action::Stop => answers.push(Answer::Stop),
            place_match::Action::Move(_) | place_match::Action::Deal(_) => {}
        }
        answers.extend(game.steps_after(earlier + 1).cloned().map(Answer::Other));
    }
    answers
}

fn give(answer: &Answer, game: &mut place_match::Game) -> Option<()> {
    match answer {
        Answer::Name(topic) => {
            let place = game.board().deal().topics().get(*topic)?.place.clone();
            game.play(place_match::Action::Name(place)).ok()
        }
        Answer::Stop => game.play(place_match::Action::Stop).ok(),
        Answer::Other(step) => game.take(step.clone()).ok(),
    }
}

const ANSWER_KINDS: usize = 9;

fn pack_answer(answer: &Answer, packer: &mut Packer) {
    let kind = match answer {
        Answer::Name(topic) => *topic,
        Answer::Stop => 4,
        Answer::Other(Step::Clue) => 5,
        Answer::Other(Step::Tell) => 6,
        Answer::Other(Step::Fits(_)) => 7,
        Answer::Other(Step::Misses(_)) => 8,
    };
    packer.choice(kind, ANSWER_KINDS);
    if let Answer::Other(Step::Fits(given) | Step::Misses(given)) = answer {
        packer.countries(given);
    }
}

fn unpack_answer(unpacker: &mut Unpacker) -> Option<Answer> {
    Some(match unpacker.choice(ANSWER_KINDS)? {
        topic @ 0..4 => Answer::Name(topic),
        4 => Answer::Stop,
        5 => Answer::Other(Step::Clue),
        6 => Answer::Other(Step::Tell),
        7 => Answer::Other(Step::Fits(unpacker.countries()?)),
        _ => Answer::Other(Step::Misses(unpacker.countries()?)),
    })
}
