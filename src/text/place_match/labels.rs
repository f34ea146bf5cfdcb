//! The words on Place Match's board and panels.

use super::deck::pair_in_short;
use super::face::writing;
use crate::play::gazetteer;
use crate::play::{Label, MatchScene, Mode};
use crate::rules::place_match::{Card, Contest, Face, Player, Turn, View};
use crate::rules::{CountryName, Place, is_invisible};
use crate::text::article::with_article;
use crate::text::format::{list, phrases, tenths};
use crate::text::{HistoryEntry, ListStyle, counts, t, world};

pub fn unnamed(player: Player) -> String {
    match player {
        Player::One => t!(place_match_player_one),
        Player::Two => t!(place_match_player_two),
    }
}

pub fn is_computer(label: &Label, player: Player) -> bool {
    label.mode.has_computer() && player == Player::Two
}

pub fn player(label: &Label, player: Player) -> String {
    name(label.mode, &label.names, player)
}

/// Two players of one name are told apart by their numbers.
fn name(mode: Mode, names: &[String; 2], player: Player) -> String {
    let [one, two] = Player::BOTH.map(|player| as_heard(&given_name(mode, names, player)));
    let name = given_name(mode, names, player);
    if one == two {
        t!(
            place_match_namesake,
            name = name,
            number = player as usize + 1
        )
    } else {
        name
    }
}

fn as_heard(name: &str) -> String {
    let sounds = name
        .chars()
        .filter(|sign| !sign.is_whitespace() && !is_invisible(*sign));
    sounds.flat_map(char::to_lowercase).collect()
}

fn given_name(mode: Mode, names: &[String; 2], player: Player) -> String {
    match (mode.has_computer(), player, names[player as usize].as_str()) {
        (true, Player::Two, _) => t!(place_match_computer),
        (true, Player::One, _) | (false, _, "") => unnamed(player),
        (false, _, name) => name.into(),
    }
}

/// Who will start a game that is being set up.
pub fn starter(mode: Mode, names: &[String; 2], first: Player) -> String {
    starts(&name(mode, names, first))
}

/// On the panel of the player who is to play.
pub fn to_play(label: &Label, who: Player) -> String {
    if is_computer(label, who) {
        t!(place_match_its_turn)
    } else {
        t!(place_match_your_turn)
    }
}

pub fn deal_for(label: &Label, who: Player) -> String {
    if is_computer(label, who) {
        t!(place_match_computers_board)
    } else {
        t!(deck_deal_for, name = player(label, who))
    }
}

/// What a card's look says, and its name does not: that it is a capital, and whose pair it is.
pub fn card_notes(label: &Label, face: Option<Face>, owner: Option<Player>) -> Option<String> {
    let capital = matches!(face, Some(Face::Capital(_))).then(|| t!(deck_card_is_capital));
    let pair = owner.map(|who| t!(place_match_pair_of, name = player(label, who)));
    Some(phrases(capital.into_iter().chain(pair))).filter(|notes| !notes.is_empty())
}

/// The second line of a player's panel.
pub fn standing(scene: &MatchScene, who: Player) -> String {
    let score = scene.scores[who as usize];
    match (scene.options.contest, scene.view.turns_left(who)) {
        (Contest::Rounds(rounds), _) => t!(
            place_match_standing_rounds,
            rounds = rounds,
            count = score,
            round = (scene.number + usize::from(scene.awaits_deal.is_some())) / 2 + 1
        ),
        (_, Some(left)) => t!(
            place_match_standing_turns_left,
            pairs = counts::pairs(score),
            count = left
        ),
        (_, None) => counts::pairs(score),
    }
}

pub fn turns_unit(turns: usize) -> String {
    t!(place_match_turns_unit, count = turns)
}

pub fn pairs_found(found: usize, pairs: usize) -> String {
    t!(place_match_pairs_found, found = found, count = pairs)
}

pub fn par(par: f64) -> String {
    t!(place_match_par, par = tenths(par))
}

pub fn card(position: usize, card: Card) -> String {
    let position = position + 1;
    let Some(face) = card.face() else {
        return t!(place_match_card_hidden, position = position);
    };
    let word = writing(face);
    match (face, card.owner().is_some()) {
        (Face::Empty, _) => t!(place_match_card_empty, position = position),
        (Face::Flag(_), false) => t!(deck_card_flag, position = position, country = word),
        (Face::Flag(_), true) => t!(deck_card_flag_matched, position = position, country = word),
        (_, false) => t!(place_match_card_shown, position = position, face = word),
        (_, true) => t!(place_match_card_matched, position = position, face = word),
    }
}

/// A turn in the history, which must not do the player's remembering for them.
pub fn history_entry(label: &Label, turn: &Turn) -> HistoryEntry {
    let [one, other] = turn.picks.map(|(at, _)| at + 1);
    let (_, face) = turn.picks[0];
    let result = match label.deck.zip(face.country()) {
        _ if !turn.is_match() => t!(place_match_history_no_match),
        Some((deck, country)) => pair_in_short(deck, country),
        None => t!(place_match_history_pair, letter = writing(face)),
    };
    let who = if label.mode.has_opponent() {
        player(label, turn.player)
    } else {
        String::new()
    };
    HistoryEntry {
        played: t!(place_match_history_picks, one = one, other = other),
        result,
        note: who,
    }
}

/// More countries than this are counted and not listed: their cards name them.
const MOST_LISTED: usize = 2;

/// The countries that share three letters, each under the name that has them.
pub fn place(place: &Place) -> String {
    name_place(place, world::called)
}

fn name_place(place: &Place, called: fn(CountryName) -> String) -> String {
    match gazetteer().names(place).as_slice() {
        [first, others @ ..] if others.len() >= MOST_LISTED => {
            t!(
                place_match_country_and_others,
                country = called(*first),
                count = others.len()
            )
        }
        few => list(few.iter().copied().map(called), ListStyle::Or),
    }
}

/// The countries on a board, as far as they are known.
pub fn places(view: &View) -> String {
    name_places(view, world::called)
}

/// Whether a board's countries are few enough for a sentence, and none is still a mystery.
pub fn can_list(view: &View) -> bool {
    !view.places.contains(&None) && view.countries().len() <= MOST_LISTED
}

/// Like [`places`], for the middle of a sentence.
pub fn places_in_sentence(view: &View) -> String {
    name_places(view, |name| with_article(name.as_str()))
}

fn name_places(view: &View, called: fn(CountryName) -> String) -> String {
    let places = &view.places;
    let count = places.iter().filter(|place| place.is_none()).count();
    if count > 0 && count == places.len() {
        return t!(place_match_mysteries, count = count);
    }
    let mysteries = (count > 0).then(|| t!(place_match_mysteries_in_list, count = count));
    let known = match places.len() - count {
        // Letters that begin several names still stand for one country.
        count if count > 1 && view.countries().len() > MOST_LISTED => {
            vec![t!(place_match_countries, count = count)]
        }
        _ => places
            .iter()
            .flatten()
            .map(|place| name_place(place, called))
            .collect(),
    };
    list(known.into_iter().chain(mysteries), ListStyle::And)
}

pub fn request(given: usize, wanted: usize) -> String {
    match wanted {
        1 => t!(place_match_request),
        _ => t!(
            place_match_request_next,
            wanted = wanted,
            number = wanted.min(given + 1)
        ),
    }
}

pub fn chosen_so_far(chosen: &[Place]) -> String {
    match chosen {
        [] => String::new(),
        _ => t!(
            place_match_chosen_so_far,
            countries = list(chosen.iter().map(place), ListStyle::And)
        ),
    }
}

pub fn starts(name: &str) -> String {
    t!(place_match_starts, name = name)
}
