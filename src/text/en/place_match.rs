//! What Place Match says. Letters are listed apart and in alphabetical order, never as a word.

use super::grammar::{count, list, tenths};
use crate::analysis::place_match::{Hint, Reason};
use crate::play::{Label, MatchScene, Mode};
use crate::rules::place_match::{
    Card, Contest, Face, Outcome, Phase, Player, Refusal, Seats, Turn,
};
use crate::rules::{Place, PlaceError};

pub const WELCOME: &str = "Welcome to Place Match";
pub const INTRO: &str = "A country’s first three letters are each hidden twice, among some empty cards. Turn two cards at a time, and find the pairs.";
pub const COUNTRY: &str = "Country";
pub const COUNTRY_PLACEHOLDER: &str = "Three letters, or a name";
pub const NAME_PLACEHOLDER: &str = "Name the country";
pub const DEAL: &str = "Deal";
pub const ANSWER: &str = "Answer";
pub const ANY_COUNTRY: &str = "Let the game choose";
pub const SKIP: &str = "Skip, and tell me";
pub const SUGGESTIONS: &str = "Suggestions";
pub const BOARD: &str = "The cards";
pub const PICKED: &str = "Picked";
pub const CONTINUE: &str = "Continue";
pub const HURRY: &str = "Skip to the end of its board";
pub const COMPUTERS_BOARD: &str = "Deal the computer’s board";
pub const STOP_HERE: &str = "Stop after this round";
pub const REMATCH: &str = "Rematch";

pub fn unnamed(player: Player) -> &'static str {
    match player {
        Player::One => "Player 1",
        Player::Two => "Player 2",
    }
}

pub fn player(label: &Label, player: Player) -> String {
    match label.names[player as usize].as_str() {
        _ if label.mode == Mode::Computer && player == Player::Two => "Computer",
        "" => unnamed(player),
        name => name,
    }
    .into()
}

pub fn turn_of(label: &Label, who: Player) -> String {
    format!("{}’s turn", player(label, who))
}

pub fn pair_of(label: &Label, who: Player) -> String {
    format!("{}’s pair", player(label, who))
}

/// The second line of a player's panel.
pub fn standing(scene: &MatchScene, who: Player) -> String {
    let score = scene.scores[who as usize];
    match (scene.options.contest, scene.view.turns_left(who)) {
        (Contest::Rounds(rounds), _) => format!(
            "{} · round {} of {rounds}",
            count(score, "turn"),
            scene.number / 2 + 1
        ),
        (_, Some(left)) => format!("{} · {} left", count(score, "pair"), count(left, "turn")),
        (_, None) => count(score, "pair"),
    }
}

pub fn turns_unit(turns: usize) -> &'static str {
    if turns == 1 { "turn" } else { "turns" }
}

pub fn pairs_found(found: usize, pairs: usize) -> String {
    format!("{found} of {pairs} pairs")
}

pub fn par(par: f64) -> String {
    format!("Par {}", tenths(par))
}

pub fn to_beat(turns: i16) -> String {
    format!("{turns} to beat")
}

pub fn card(position: usize, card: Card) -> String {
    let state = match card {
        Card::Hidden | Card::Picked => "hidden".into(),
        Card::Up(shown) => face(shown),
        Card::Matched(letter, _) => format!("{}, matched", letter.as_char()),
    };
    format!("Position {}, {state}", position + 1)
}

fn face(face: Face) -> String {
    match face {
        Face::Letter(letter) => letter.as_char().into(),
        Face::Empty => "empty".into(),
    }
}

/// A turn in the history, which must not do the player's remembering for them.
pub fn history_entry(label: &Label, turn: &Turn) -> [String; 3] {
    let [(one, _), (other, _)] = turn.picks;
    let result = turn.pair().map_or("no match".into(), |letter| {
        format!("pair of {}", letter.as_char())
    });
    let who = if label.mode == Mode::Solo {
        String::new()
    } else {
        player(label, turn.player)
    };
    [format!("{} and {}", one + 1, other + 1), result, who]
}

fn place(place: &Place) -> String {
    let mut names = place
        .countries()
        .iter()
        .map(|country| format!("{}\u{a0}{}", country.name(), country.flag()));
    list(&mut names, " or ")
}

/// The countries on a board, as far as they are known.
pub fn places(places: &[Option<Place>]) -> String {
    let mysteries = places.iter().filter(|place| place.is_none()).count();
    let mystery = match mysteries {
        0 => None,
        1 => Some("Mystery country".into()),
        _ => Some(format!("{mysteries} mystery countries")),
    };
    list(
        &mut places.iter().flatten().map(place).chain(mystery),
        " and ",
    )
}

pub fn request(given: usize, wanted: usize) -> String {
    match wanted {
        1 => "Give the first three letters of a country, or its name.".into(),
        _ => format!(
            "Give country {} of {wanted}: its first three letters, or its name.",
            given + 1
        ),
    }
}

pub fn chosen_so_far(chosen: &[Place]) -> String {
    match chosen {
        [] => String::new(),
        _ => format!(
            "So far: {}. Give another country, or let the game choose.",
            list(&mut chosen.iter().map(place), " and ")
        ),
    }
}

pub fn starts(name: &str) -> String {
    format!("{name} starts.")
}

pub fn status(scene: &MatchScene) -> String {
    let view = &scene.view;
    let next = match view.seats {
        Seats::Shared { .. } => format!(" {}.", turn_of(&scene.label, view.player())),
        _ => String::new(),
    };
    match (view.phase, view.turns.last()) {
        _ if !scene.chosen.is_empty() => chosen_so_far(&scene.chosen),
        (Phase::Second(at), _) => match (view.cards[at], scene.computers_turn) {
            (Card::Up(shown), true) => {
                format!("The computer picks {}, which is {}.", at + 1, face(shown))
            }
            (Card::Up(shown), false) => {
                format!("{} is {}. Pick another card.", at + 1, face(shown))
            }
            (_, true) => format!("The computer picks {}.", at + 1),
            (_, false) => format!(
                "{} is picked. Pick another card, and both will turn.",
                at + 1
            ),
        },
        (Phase::Pause, Some(turn)) => turned(scene, turn),
        (Phase::First, Some(turn)) if turn.pair().is_some() => turned(scene, turn) + &next,
        (Phase::First, Some(_)) => format!("The cards are face down again.{next}"),
        (Phase::Over, Some(turn)) => ending(scene, turn),
        _ => match view.seats {
            Seats::Solo => format!(
                "{}: pick two cards, and find the pairs.",
                places(&view.places)
            ),
            Seats::Own(who) => format!(
                "{}’s board: the fewer turns, the better.",
                player(&scene.label, who)
            ),
            Seats::Shared { first, .. } => starts(&player(&scene.label, first)),
        },
    }
}

fn turned(scene: &MatchScene, turn: &Turn) -> String {
    let [(one, first), (other, second)] = turn.picks;
    let (one, other) = (one + 1, other + 1);
    let by = match turn.player {
        Player::Two if scene.label.mode == Mode::Computer => "Computer: ",
        _ => "",
    };
    match (turn.pair(), first, second) {
        (Some(letter), ..) => format!(
            "{by}{one} and {other} are both {}. A match!",
            letter.as_char()
        ),
        (None, Face::Empty, Face::Empty) => {
            format!("{by}{one} and {other} are both empty. No match: only letters make a pair.")
        }
        _ => format!(
            "{by}{one} is {}. {other} is {}. No match.",
            face(first),
            face(second)
        ),
    }
}

fn ending(scene: &MatchScene, last: &Turn) -> String {
    let view = &scene.view;
    let (turns, countries) = (count(view.turns.len(), "turn"), places(&view.places));
    let right = scene.named.as_ref().map_or(String::new(), |named| {
        format!("Yes, {} fits! ", place(named))
    });
    if scene.awaits_name {
        let mut letters = (b'A'..=b'Z').map(char::from).flat_map(|letter| {
            let pairs = view
                .turns
                .iter()
                .filter(move |turn| turn.pair().is_some_and(|pair| pair.as_char() == letter));
            pairs.map(move |_| letter.to_string())
        });
        let letters = list(&mut letters, " and ");
        return match view.places.len() {
            1 => format!(
                "Solved in {turns}! Which country begins with the letters {letters}, in some order?"
            ),
            _ => format!(
                "{right}Solved in {turns}! Name a mystery country that begins with three of the letters {letters}."
            ),
        };
    }
    let solved = match view.seats {
        Seats::Solo => {
            let target = scene.label.to_beat.map(|target| target as usize);
            let verdict = target.map_or(String::new(), |target| {
                super::share::verdict(target.cmp(&view.turns.len()), &count(target, "turn"))
            });
            return format!("{right}Solved in {turns}! It was {countries}.{verdict}");
        }
        Seats::Own(who) => format!(
            "{} solved {countries} in {turns}.",
            player(&scene.label, who)
        ),
        Seats::Shared { .. } => {
            let (last, outcome) = (turned(scene, last), outcome(scene));
            return format!("{last} {outcome}. It was {countries}, and took {turns}.");
        }
    };
    let after = match scene.awaits_deal {
        Some(Player::Two) if scene.label.mode == Mode::Computer => "The computer is next".into(),
        Some(who) => format!("{}, choose a country", player(&scene.label, who)),
        None => outcome(scene),
    };
    format!("{solved} {after}.")
}

/// How a game stands, without a full stop.
pub fn outcome(scene: &MatchScene) -> String {
    let unit = if matches!(scene.options.contest, Contest::OneBoard { .. }) {
        "pair"
    } else {
        "turn"
    };
    let score = |who: Player| scene.scores[who as usize];
    match scene.outcome {
        None => "Under way".into(),
        Some(Outcome::Solved) => format!("Solved in {}", count(score(Player::One), unit)),
        Some(Outcome::Draw) => format!("A draw, with {} each", count(score(Player::One), unit)),
        Some(Outcome::Won(who)) => {
            format!(
                "{} wins, {} to {}",
                player(&scene.label, who),
                count(score(who), unit),
                score(who.other())
            )
        }
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Picked(at) => format!("{} is already picked: pick a different card.", at + 1),
        Refusal::Matched(at) => format!("{} is already matched: pick another card.", at + 1),
        Refusal::NoCard => "No card has that number.".into(),
        Refusal::WrongCountry => {
            "That country begins with other letters. Try again, or skip.".into()
        }
        Refusal::Over => "This board is over.".into(),
        Refusal::OutOfPlace => "That cannot be done just now.".into(),
    }
}

pub fn country_error(error: &PlaceError) -> String {
    let (cause, near) = match error {
        PlaceError::TooShort(near) => ("Type at least the first three letters of a country.", near),
        PlaceError::Unknown(near) if near.is_empty() => (
            "No country begins like that: type its first three letters, or its name.",
            near,
        ),
        PlaceError::Unknown(near) => ("That is not a country’s name.", near),
    };
    match list(
        &mut near.iter().map(|country| country.name().into()),
        " or ",
    )
    .as_str()
    {
        "" => cause.into(),
        names => format!("{cause} Did you mean {names}?"),
    }
}

pub fn hint(hint: &Hint) -> String {
    let reason = match hint.reason {
        Reason::Pair => "you have seen it, and its match",
        Reason::Partner => "it is the match for the card that you picked",
        Reason::New => "you have not seen it yet, so it tells you the most",
        Reason::Safe => "you have seen it, and a new card would not help just now",
    };
    format!("Try {}: {reason}.", hint.position + 1)
}
