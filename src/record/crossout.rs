//! A game of Crossout as words, and its first deal as a link's bytes.

use super::words::{Word, Words, number, push_item};
use crate::rules::crossout::{Action, Bound, Clues, Deal, Game, Move, Range, Size};

impl Word for Clues {
    const ALL: &[Self] = &[Self::None, Self::Arrows];

    fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Arrows => "arrows",
        }
    }
}

pub fn write(game: &Game) -> String {
    let first = game.first_board();
    let mut line = format!(
        "clues={} {}",
        first.view().clues.word(),
        write_deal(first.deal())
    );
    for action in game.actions() {
        let word = match action {
            Action::Deal(deal) => &write_deal(deal),
            Action::Move(Move::Guess(number)) => &number.to_string(),
            Action::Move(Move::Show(Bound::Lower)) => "lower",
            Action::Move(Move::Show(Bound::Upper)) => "upper",
            Action::Move(Move::Reset) => "reset",
            Action::Move(Move::Leave) => "leave",
            Action::Stop => "stop",
        };
        push_item(&mut line, ' ', word);
    }
    line
}

pub fn read(words: &mut Words) -> Option<Game> {
    let clues = Clues::from_word(super::words::field(words, "clues")?)?;
    let mut game = Game::new(read_deal(words.next()?)?, clues);
    for word in words {
        let action = match word {
            "lower" => Action::Move(Move::Show(Bound::Lower)),
            "upper" => Action::Move(Move::Show(Bound::Upper)),
            "reset" => Action::Move(Move::Reset),
            "leave" => Action::Move(Move::Leave),
            "stop" => Action::Stop,
            _ => match number(word) {
                Some(guess) => Action::Move(Move::Guess(guess)),
                None => Action::Deal(read_deal(word)?),
            },
        };
        game.play(action).ok()?;
    }
    Some(game)
}

fn write_deal(deal: &Deal) -> String {
    let mut cells = String::new();
    for cell in deal.cells() {
        push_item(&mut cells, ',', &cell.to_string());
    }
    format!("{}-{}:{cells}", deal.bounds().low, deal.bounds().high)
}

fn read_deal(word: &str) -> Option<Deal> {
    let (bounds, cells) = word.split_once(':')?;
    Deal::new(read_bounds(bounds)?, read_numbers(cells).ok()?).ok()
}

pub fn read_bounds(word: &str) -> Option<Range> {
    let (low, high) = word.split_once('-')?;
    Some(Range::new(number(low)?, number(high)?))
}

/// The numbers in a list, or the first item that is not one.
pub fn read_numbers(list: &str) -> Result<Vec<u16>, &str> {
    let mut numbers = Vec::new();
    for item in list.split(',') {
        numbers.push(number(item.trim()).ok_or(item)?);
    }
    Ok(numbers)
}

pub fn pack(game: &Game, bytes: &mut Vec<u8>) {
    let (deal, clues) = (game.first_board().deal(), game.board().view().clues);
    bytes.extend_from_slice(&[clues.index(), deal.size().side() as u8]);
    for number in [deal.bounds().low, deal.bounds().high]
        .iter()
        .chain(deal.cells())
    {
        bytes.push((number - Range::ALL.low) as u8);
    }
}

pub fn unpack(bytes: &[u8]) -> Option<Game> {
    let [clues, side, low, high, cells @ ..] = bytes else {
        return None;
    };
    let number = |byte: &u8| Range::ALL.low + u16::from(*byte);
    let bounds = Range::new(number(low), number(high));
    let deal = Deal::new(bounds, cells.iter().map(number).collect()).ok()?;
    let clues = Clues::from_index(*clues)?;
    (Size::new(usize::from(*side)) == Some(deal.size())).then(|| Game::new(deal, clues))
}
