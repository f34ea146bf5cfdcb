//! What was read, in the words that the fixtures expect. It uses none of the product's writers.

use facedown::record::{
    Coach, Entry, Game, Guessing, Lesson, Link, Origin, Record, Settings, Terms,
};
use facedown::rules::Name;
use facedown::rules::crossout::{self, Clues};
use facedown::rules::place_match::{self, Contest, Face, Level, Phase, Player, Topic, Turning};

pub fn entry(entry: &Entry) -> String {
    let key = entry.key();
    match entry {
        Entry::Settings(chosen) => format!("{key}: {}{}", settings(chosen), later_settings(chosen)),
        Entry::Game(stored) => format!("{key}, {}", record(stored)),
        Entry::Current { id, .. } => format!("{key} is {id}"),
        Entry::Aside(value) => format!("{key} is {value}"),
        Entry::Lesson(taught) => format!("{key}, of {}: {}", taught.day, taught.lesson.title()),
        Entry::Result(hand_in) => format!("{key}, from {}", hand_in.name()),
        Entry::Draft(plan) => format!("{key}: {}, {} boards", plan.title, plan.boards.len()),
    }
}

pub fn link(link: &Link) -> String {
    let coached = (link.terms.coach == Coach::Offered).then(|| "coached".into());
    let to_beat = link.terms.to_beat.map(|score| format!("{score} to beat"));
    let head = list([
        Some(link.id().to_string()),
        coached,
        to_beat,
        class(&link.terms),
    ]);
    format!("{head}; {}; {}", game(&link.game), hidden(&link.game))
}

pub fn lesson(lesson: &Lesson) -> String {
    let head = list([
        Some(format!("{} {}", lesson.id(), lesson.title())),
        lesson.language().map(String::from),
    ]);
    let boards = lesson.tasks().iter().enumerate().map(|(number, task)| {
        let dealt = lesson.boards()[number].game.clone();
        let options = list([
            task.coach.then(|| "coach".into()),
            Some(format!("pause {}", task.pause.seconds().unwrap_or(0))),
            (task.guessing == Guessing::Typing).then(|| "typed".into()),
        ]);
        format!(" | {options}; {}; {}", game(&dealt), hidden(&dealt))
    });
    head + &String::from_iter(boards)
}

pub fn hand_in(name: &str, records: &[Record]) -> String {
    let boards = records.iter().map(|record| {
        let played = list([
            record.coached.then(|| "coached".into()),
            record.terms.to_beat.map(|score| format!("{score} to beat")),
            Some(format!("{} steps", record.game.steps())),
        ]);
        format!(" | {played}; {}", game(&record.game))
    });
    name.to_owned() + &String::from_iter(boards)
}

fn other_terms(terms: &Terms) -> Option<String> {
    let (coach, pause) = (terms.coach, terms.pause.map(|pause| pause.seconds()));
    (coach != Coach::Own).then(|| format!("{coach:?} coach, {pause:?}, {:?}", terms.guessing))
}

fn class(terms: &Terms) -> Option<String> {
    let class = terms.class.as_ref()?;
    let pause = terms
        .pause?
        .seconds()
        .map_or("until continued".into(), |seconds| seconds.to_string());
    let coach = if terms.coach == Coach::Fixed(true) {
        "on"
    } else {
        "off"
    };
    let later = class
        .later
        .iter()
        .map(|board| format!(", then {}", hidden(board)));
    Some(
        list([
            Some(format!("for a class, coach {coach}, pause {pause}")),
            names(&class.names),
        ]) + &String::from_iter(later),
    )
}

fn list<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn record(record: &Record) -> String {
    let origin = match record.origin {
        Origin::Free => "free".into(),
        Origin::Link => "link".into(),
        Origin::Daily(day) => format!("daily {day}"),
    };
    let head = list([
        Some(format!("{} at {}, {origin}", record.day, record.began)),
        record.coached.then(|| "coached".into()),
        record.terms.to_beat.map(|score| format!("{score} to beat")),
        names(&record.names).map(|names| format!("by {names}")),
        class(&record.terms).or_else(|| other_terms(&record.terms)),
    ]);
    format!("{head}; {}", game(&record.game))
}

fn names([one, two]: &[String; 2]) -> Option<String> {
    match (one.as_str(), two.as_str()) {
        ("", "") => None,
        (one, "") => Some(one.into()),
        (one, two) => Some(format!("{one} and {two}")),
    }
}

/// Those that version 2 adds, where they are not the usual ones.
fn later_settings(settings: &Settings) -> String {
    let unusual = [
        (settings.sound, ", sound"),
        (settings.guessing == Guessing::Typing, ", typing"),
    ];
    let said = unusual.into_iter().filter(|(is_so, _)| *is_so);
    let deck = settings.deck.map(|deck| format!(", {deck:?}"));
    let continent = settings.continent.map(|one| format!(", {}", one.name()));
    let said = said.map(|(_, words)| words.to_string());
    said.chain(deck).chain(continent).collect()
}

fn settings(settings: &Settings) -> String {
    format!(
        "{}, {:?}, {:?}, coach {}, prompts {}, sizes {} {} {}, {}, pause {}, {}, {}, {}",
        settings.name.as_ref().map_or("no name", Name::as_str),
        settings.theme,
        settings.keypad,
        settings.coach,
        settings.prompts,
        settings.classic_size.side(),
        settings.arrows_size.side(),
        settings.match_size.side(),
        turning(settings.turning),
        settings.pause.seconds().unwrap_or(0),
        contest(settings.contest),
        computer(settings.level),
        names(&settings.players).unwrap_or("no names".into()),
    )
}

fn game(game: &Game) -> String {
    let (board, is_paused) = match game {
        Game::Crossout(game) => (crossout(game), false),
        Game::Match(game) => (place_match(game), game.board().view().phase == Phase::Pause),
    };
    match (game.is_over(), is_paused) {
        (true, _) => board + ", over",
        (_, true) => board + ", paused",
        _ => board + ", in play",
    }
}

fn crossout(game: &crossout::Game) -> String {
    let view = game.board().view();
    let rules = match view.clues {
        Clues::None => "Classic",
        Clues::Arrows => "Arrows",
    };
    let (side, boards) = (view.size.side(), game.boards().count());
    format!(
        "{rules} {side}×{side}, board {boards}, {} points",
        view.points
    )
}

fn place_match(game: &place_match::Game) -> String {
    let topic = |topic: &Topic| {
        let names: Vec<&str> = topic
            .place
            .countries()
            .iter()
            .map(|one| one.name())
            .collect();
        names.join(" or ") + if topic.mystery { "?" } else { "" }
    };
    let topics: Vec<String> = game.board().deal().topics().iter().map(topic).collect();
    let scores = Player::BOTH.map(|player| game.score(player));
    let from = game.continent().map_or("the world", |one| one.name());
    let cards = match game.deck() {
        None => topics.join(" and "),
        Some(deck) => format!("{deck:?} of {from}"),
    };
    let board = contested(game.options(), cards, game.boards().count(), scores);
    list([Some(board), clues(game)])
}

fn contested(
    options: place_match::Options,
    cards: String,
    boards: usize,
    [one, two]: [usize; 2],
) -> String {
    list([
        Some(format!(
            "{}, {}",
            contest(options.contest),
            turning(options.turning)
        )),
        (options.first == Player::Two).then(|| "Player 2 first".into()),
        options.computer.map(computer),
        Some(cards),
        Some(format!("board {boards}, score {one}-{two}")),
    ])
}

/// How the mysteries stand, if any has a clue, which version 2 adds.
fn clues(game: &place_match::Game) -> Option<String> {
    let findings = game.findings().into_iter().filter(|one| one.clues > 0);
    let settled = findings.map(|one| {
        let how = if one.is_named { "named" } else { "told" };
        format!("{} {how}, {} charged", one.country.name(), one.clues)
    });
    let asked = game.riddle().filter(|riddle| riddle.open > 0);
    let parts: Vec<_> = settled
        .chain(asked.map(|riddle| format!("{} open", riddle.open)))
        .collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

fn contest(contest: Contest) -> String {
    match contest {
        Contest::Solo => "Solo".into(),
        Contest::Rounds(rounds) => format!("Rounds of {rounds}"),
        Contest::OneBoard { play_on: false } => "One board".into(),
        Contest::OneBoard { play_on: true } => "One board to the end".into(),
    }
}

fn turning(turning: Turning) -> &'static str {
    match turning {
        Turning::OneAtATime => "singly",
        Turning::Together => "together",
    }
}

fn computer(level: Level) -> String {
    format!("{level:?} computer").to_lowercase()
}

pub fn hidden(game: &Game) -> String {
    let words: Vec<String> = match game {
        Game::Crossout(game) => {
            let deal = game.board().deal();
            let bounds = format!("{}-{}", deal.bounds().low, deal.bounds().high);
            [bounds]
                .into_iter()
                .chain(deal.cells().iter().map(u16::to_string))
                .collect()
        }
        Game::Match(game) => {
            let word = |face: &Face| match face {
                Face::Letter(letter) => letter.as_char().into(),
                Face::Flag(country) => format!("{}-Flag", country.code()),
                Face::Name(country) => format!("{}-Name", country.code()),
                Face::Capital(country) => format!("{}-Capital", country.code()),
                _ => "_".into(),
            };
            game.board().deal().faces().iter().map(word).collect()
        }
    };
    words.join(" ")
}
