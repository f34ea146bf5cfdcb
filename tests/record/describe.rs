//! What was read, in the words that the fixtures expect. It uses none of the product's writers.

use facedown::record::{Entry, Game, Link, Origin, Record, Settings};
use facedown::rules::Name;
use facedown::rules::crossout::{self, Clues};
use facedown::rules::place_match::{self, Contest, Face, Level, Phase, Player, Topic, Turning};

pub fn entry(entry: &Entry) -> String {
    let key = entry.key();
    match entry {
        Entry::Settings(chosen) => format!("{key}: {}", settings(chosen)),
        Entry::Game(stored) => format!("{key}, {}", record(stored)),
        Entry::Current { id: value, .. } | Entry::Aside(value) => format!("{key} is {value}"),
    }
}

pub fn link(link: &Link) -> String {
    let coached = link.coach.then(|| "coached".into());
    let to_beat = link.to_beat.map(|score| format!("{score} to beat"));
    let head = list([Some(link.id()), coached, to_beat]);
    format!("{head}; {}; {}", game(&link.game), hidden(&link.game))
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
        names(&record.names).map(|names| format!("by {names}")),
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
    let options = game.options();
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
    let [one, two] = Player::BOTH.map(|player| game.score(player));
    list([
        Some(format!(
            "{}, {}",
            contest(options.contest),
            turning(options.turning)
        )),
        (options.first == Player::Two).then(|| "Player 2 first".into()),
        options.computer.map(computer),
        Some(topics.join(" and ")),
        Some(format!(
            "board {}, score {one}-{two}",
            game.boards().count()
        )),
    ])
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
                Face::Empty => "_".into(),
            };
            game.board().deal().faces().iter().map(word).collect()
        }
    };
    words.join(" ")
}
