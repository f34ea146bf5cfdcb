//! The links of lessons and hand-ins.

use facedown::play::{Problem, ReadyMade, Route};
use facedown::record::{
    Content, Fault, Game, Guessing, HAND_IN_LIMIT, HandIn, Lesson, LessonError, Link, Pause,
    PupilId, Record, Task, Terms,
};
use facedown::rules::place_match::{self, Deck, Move, Phase, Topic, Turning};
use facedown::rules::{Dice, Place};

use crate::simulated::choose;
use crate::{records, slips};

fn any_task(dice: &mut Dice) -> Task {
    let content = match records::new_game(dice) {
        Game::Crossout(game) => Content::Crossout {
            clues: game.board().view().clues,
            size: game.board().view().size,
        },
        Game::Match(game) => match game.deck() {
            None => Content::Letters {
                topics: game.board().deal().topics().into(),
                turning: game.options().turning,
            },
            Some(deck) => Content::Deck {
                deck,
                countries: game.board().deal().countries(),
                turning: game.options().turning,
            },
        },
    };
    Task {
        content,
        coach: dice.below(2) == 0,
        pause: Pause::new(dice.below(11) as u8).unwrap(),
        guessing: choose(&[Guessing::Tapping, Guessing::Typing], dice),
    }
}

fn any_lesson(dice: &mut Dice) -> Lesson {
    let tasks = (0..=dice.below(10)).map(|_| any_task(dice)).collect();
    let title = choose(&["7b", "Länder üben", "地理 🌍"], dice);
    let language = choose(&[None, Some("de"), Some("pt-BR")], dice);
    Lesson::new(title, language, tasks, dice).unwrap()
}

fn unplayed(lesson: &Lesson) -> impl Iterator<Item = Game> {
    lesson.boards().iter().map(|board| board.game.clone())
}

/// Up to so many steps more, on the first board only.
fn play_on(mut game: Game, steps: usize, dice: &mut Dice) -> Game {
    for _ in 0..steps {
        let next = game.steps() + 1;
        game = records::played(game, next, dice);
        game.end_run();
    }
    game
}

/// All that a player did on a first board and can see, but for a pause's end.
fn gist(game: &Game) -> String {
    match game {
        Game::Crossout(game) => format!("{:?}", game.first_board()),
        Game::Match(game) => format!("{:?} {:?}", game.board().view().turns, game.findings()),
    }
}

/// A deck's board, after so many turns of a player who remembers nothing.
fn forgetful(mut game: Game, turns: usize, may_match: bool, dice: &mut Dice) -> Game {
    while !game.is_over() && game.steps() < 2 * turns {
        let board = game.place_match().unwrap().board();
        let (view, faces) = (board.view(), board.deal().faces());
        let at = dice.below(view.cards.len());
        let is_pair = matches!(view.phase, Phase::Second(first) if faces[first].matches(faces[at]));
        if (may_match || !is_pair) && view.cards[at].owner().is_none() {
            let Game::Match(game) = &mut game else {
                panic!("no deck")
            };
            _ = game.play(place_match::Action::Move(Move::Pick(at)));
        }
    }
    game
}

fn letters(names: &[&str]) -> Task {
    let topic = |name: &&str| Topic {
        place: Place::parse(name).unwrap(),
        mystery: false,
    };
    Task::new(Content::Letters {
        topics: names.iter().map(topic).collect(),
        turning: Turning::OneAtATime,
    })
}

#[test]
fn a_lesson_opens_as_it_was_made() {
    let mut dice = Dice::seeded(1);
    for _ in 0..200 {
        let lesson = any_lesson(&mut dice);
        assert_eq!(unplayed(&lesson).count(), lesson.tasks().len());
        let route = Route::Lesson(lesson.into(), None);
        let sent = format!("{}).", route.address().to_uppercase());
        assert_eq!(Route::parse(&sent), Ok(route));
    }
}

#[test]
fn a_lesson_holds_territories_and_the_starts_of_names() {
    let tasks = vec![letters(&["Scotland", "mal", "Greenland", "hol"])];
    let lesson = Lesson::new("Places", None, tasks, &mut Dice::seeded(2)).unwrap();
    assert_eq!(Lesson::read(&lesson.write()), Ok(lesson));
}

#[test]
fn what_is_no_lesson_is_refused_with_its_cause() {
    let make = |title: &str, language, tasks| {
        Lesson::new(title, language, tasks, &mut Dice::seeded(3)).map(|made| made.title().into())
    };
    let peru = |count| vec![letters(&["Peru"]); count];
    let longest = "é".repeat(60);
    assert_eq!(make(&longest, None, peru(10)), Ok(longest.clone()));
    assert_eq!(make(" A\n\u{202e}b ", None, peru(1)), Ok("A b".to_owned()));
    assert_eq!(make(" \u{200b}", None, peru(1)), Err(LessonError::NoTitle));
    let long = longest + "e";
    assert_eq!(make(&long, None, peru(1)), Err(LessonError::LongTitle));
    assert_eq!(
        make("A", Some("../de"), peru(1)),
        Err(LessonError::Language)
    );
    assert_eq!(make("A", None, peru(0)), Err(LessonError::TaskCount));
    assert_eq!(make("A", None, peru(11)), Err(LessonError::TaskCount));
    let tasks = vec![letters(&["Peru"]), letters(&["Peru", "Chad", "Mali"])];
    assert_eq!(make("A", None, tasks), Err(LessonError::Countries(1)));
}

#[test]
fn a_lesson_spells_no_unfit_word() {
    // These letters often would.
    let task = letters(&["Nigeria", "Germany", "Fiji", "Gabon"]);
    let Content::Letters { topics, .. } = &task.content else {
        panic!("no letters")
    };
    let mut dice = Dice::seeded(4);
    let mut redealt = 0;
    for _ in 0..100 {
        let mut unused = dice.clone();
        let lesson = Lesson::new("A", None, vec![task.clone(); 10], &mut dice).unwrap();
        // The seed is the last word that the dice gave.
        let after = dice.clone().word();
        let words = Vec::from_iter(
            std::iter::repeat_with(|| unused.word()).take_while(|word| *word != after),
        );
        redealt += words.len() - 1;
        for (number, game) in (0..).zip(unplayed(&lesson)) {
            let mut own = Dice::seeded((words[words.len() - 1] << 32) + number);
            let fresh = place_match::Deal::fresh(topics.clone(), &mut own).unwrap();
            assert_eq!(game.place_match().unwrap().board().deal(), &fresh);
        }
    }
    assert!(redealt > 0);
}

#[test]
fn a_ready_made_lesson_is_at_most_200_characters() {
    let mut dice = Dice::seeded(5);
    for (ready, boards) in ReadyMade::ALL.into_iter().zip([8, 8, 6]) {
        for _ in 0..20 {
            let tasks = ready.tasks(&mut dice);
            assert_eq!(tasks.len(), boards);
            let lesson = Lesson::new(&"x".repeat(35), Some("pt-BR"), tasks, &mut dice).unwrap();
            let address = Route::Lesson(lesson.into(), None).address();
            assert!(address.len() - 1 <= 200, "{ready:?}: {}", address.len());
        }
    }
}

#[test]
fn a_hand_in_replays_as_it_was_played_and_continues_its_earlier_self() {
    let mut dice = Dice::seeded(6);
    for _ in 0..40 {
        let lesson = any_lesson(&mut dice);
        let mut games: Vec<Game> = unplayed(&lesson).collect();
        let mut earlier = HandIn::of_games(&lesson, "ZOË  李", &[]);
        for steps in [3, 20, 400] {
            for game in &mut games {
                *game = play_on(game.clone(), steps, &mut dice);
            }
            let sent = HandIn::of_games(&lesson, "Zoë 李", &games);
            let route = Route::HandIn(sent.clone().into());
            assert_eq!(Route::parse(&route.address()), Ok(route));
            for (record, game) in sent.replay(&lesson).unwrap().iter().zip(&games) {
                assert_eq!(gist(&record.game), gist(game));
                assert_eq!(record.game.is_over(), game.is_over());
                assert_eq!(record.names[0], "Zoë 李");
            }
            assert!(sent.continues(&earlier) && sent.continues(&sent));
            assert!(steps > 3 || !earlier.continues(&sent));
            assert!(!HandIn::of_games(&lesson, "Zoe", &games).continues(&earlier));
            earlier = sent;
        }
        assert_eq!(earlier.replay(&any_lesson(&mut dice)), None);
    }
}

#[test]
fn moves_that_do_not_fit_the_board_are_refused() {
    let mut dice = Dice::seeded(7);
    let mut lesson = |ready: ReadyMade| Lesson::new("A", None, ready.tasks(&mut dice), &mut dice);
    let [flags, _, halving] = ReadyMade::ALL.map(|ready| lesson(ready).unwrap());
    let guesses = play_on(halving.boards()[0].game.clone(), 5, &mut dice);
    let hand_in = HandIn::of_games(&flags, "Ada", &[guesses]);
    assert_eq!(hand_in.replay(&flags), None);
}

#[test]
fn a_reply_holds_its_board() {
    let mut dice = Dice::seeded(8);
    for _ in 0..100 {
        let game = play_on(
            any_lesson(&mut dice).boards()[0].game.clone(),
            400,
            &mut dice,
        );
        let record = Record {
            terms: Terms::challenge(choose(&[None, Some(-5), Some(9)], &mut dice)),
            coached: dice.below(2) == 0,
            ..records::record(game, 0, 0)
        };
        let code = HandIn::reply("", &record).unwrap().write();
        let read = HandIn::read(&code).unwrap().replay_reply().unwrap();
        assert_eq!(gist(&read.game), gist(&record.game));
        assert_eq!(
            (read.terms.to_beat, read.coached),
            (record.terms.to_beat, record.coached)
        );
    }
}

#[test]
fn a_pupil_who_remembers_nothing_hands_in_a_short_link() {
    let mut dice = Dice::seeded(9);
    for _ in 0..20 {
        let tasks = ReadyMade::FlagsOfEurope.tasks(&mut dice);
        let lesson = Lesson::new("A", None, tasks, &mut dice).unwrap();
        let games = unplayed(&lesson).map(|game| forgetful(game, 2000, true, &mut dice));
        let code = HandIn::of_games(&lesson, &"李".repeat(40), &Vec::from_iter(games)).write();
        assert!(code.len() < 1200, "{}", code.len());
    }
}

#[test]
fn the_longest_lesson_can_be_handed_in() {
    let mut dice = Dice::seeded(10);
    let size = place_match::Size::new(5).unwrap();
    let deal = Deck::Flags.deal(size, None, &mut dice).unwrap();
    let task = Task::new(Content::Deck {
        deck: Deck::Flags,
        countries: deal.countries(),
        turning: Turning::Together,
    });
    let lesson = Lesson::new("A", None, vec![task; 10], &mut dice).unwrap();
    let games = unplayed(&lesson).map(|game| forgetful(game, 2000, false, &mut dice));
    let whole = HandIn::of_games(&lesson, &"🌍".repeat(99), &Vec::from_iter(games));
    let route = Route::HandIn(whole.clone().into());
    assert_eq!(Route::parse(&route.address()), Ok(route));

    let short = whole.shortened(1500);
    assert!((1300..=1500).contains(&short.write().len()));
    assert!(whole.continues(&short) && short.replay(&lesson).is_some());

    let beyond = format!("#/hand-in/{}", "b".repeat(HAND_IN_LIMIT));
    assert_eq!(Route::parse(&beyond), Err(Problem::HandInTooLong));
}

#[test]
fn every_slip_is_noticed_and_no_code_passes_for_another() {
    let mut dice = Dice::seeded(11);
    let lesson = Lesson::new("A", None, vec![letters(&["Peru"])], &mut dice).unwrap();
    let game = play_on(lesson.boards()[0].game.clone(), 9, &mut dice);
    let (code, handed) = (
        lesson.write(),
        HandIn::of_games(&lesson, "Ada", &[game]).write(),
    );
    for slipped in slips(&code, "2bza-") {
        assert_eq!(Lesson::read(&slipped), Err(Fault::Damaged));
    }
    for slipped in slips(&handed, "2bza-") {
        assert_eq!(HandIn::read(&slipped), Err(Fault::Damaged));
    }
    assert_eq!(Lesson::read(&handed), Err(Fault::Damaged));
    assert_eq!(HandIn::read(&code), Err(Fault::Damaged));
    assert_eq!(Link::read(&code), Err(Fault::Damaged));
}

#[test]
fn a_pupil_is_the_same_whatever_their_capitals_and_spaces() {
    assert_eq!(PupilId::of(" ÉVA\u{a0} Nagy"), PupilId::of("éva nagy"));
    assert_ne!(PupilId::of("Eva"), PupilId::of("Éva"));
}

#[test]
fn a_pupil_is_read_back_from_their_digits() {
    let pupil = PupilId::of("Éva");
    assert_eq!(PupilId::parse(&pupil.to_string()), Some(pupil));
}
