//! Answering a challenge, and opening more than one.

use facedown::play::reply::{self, Comparison};
use facedown::play::{Intent, Replay, Route};
use facedown::rules::Continent;
use facedown::text::{self, lesson as words};

use crate::languages::{asked_for, speak};
use crate::verdicts::challenge;
use crate::{Crossout, Disk, Match, P, Tab, X};

impl Tab {
    fn challenge_sent(&mut self) -> String {
        let result = self.result();
        result.challenge(result.last_board()).unwrap().address()
    }

    fn reply(&mut self, name: &str) -> String {
        let label = self.shown();
        reply::write(&self.table.store, &label, name).unwrap().whole
    }

    fn compare(&mut self, address: &str) -> Comparison {
        let Ok(Route::HandIn(reply)) = Route::parse(address) else {
            panic!("no reply")
        };
        Comparison::of(&self.table.store, &reply, self.now.day).unwrap()
    }
}

fn outcomes(comparison: &Comparison) -> [String; 2] {
    let Comparison::Both(sides) = comparison else {
        panic!("only the friend's game")
    };
    sides.each_ref().map(|side| words::outcome(&side.result))
}

#[test]
fn the_sender_sees_both_games_and_a_stranger_sees_no_board() {
    let mut sender = Tab::on(&Disk::default(), P);
    sender.pick(&[2, 3]);
    sender.solve_board();
    let mut friend = Tab::on(&Disk::default(), &sender.challenge_sent());
    friend.solve_board();

    let comparison = sender.compare(&friend.reply("Zoë"));
    assert_eq!(words::reply_headline(&comparison), "Zoë did better.");
    assert_eq!(
        outcomes(&comparison),
        ["Solved in 4 turns", "Solved in 3 turns"]
    );

    let apart = Tab::new(&Disk::default()).compare(&friend.reply(""));
    assert_eq!(
        words::reply_headline(&apart),
        "Your friend answered a challenge."
    );
    assert!(
        matches!(apart, Comparison::Friend { challenge: offered, .. } if offered == Some(challenge(P, 3)))
    );
}

#[test]
fn a_later_board_of_a_run_is_compared_from_the_friends_start() {
    let mut sender = Tab::on(&Disk::default(), X);
    sender.clear_board();
    sender.send(Crossout::NextBoard);
    sender.clear_board();
    let (board, sent) = (
        sender.result().last_board().clone(),
        sender.challenge_sent(),
    );
    let mut friend = Tab::on(&Disk::default(), &sent);
    friend.repeat(&board);

    let comparison = sender.compare(&friend.reply("Bo"));
    assert_eq!(words::reply_headline(&comparison), "You are level.");
    let [own, theirs] = outcomes(&comparison);
    assert_eq!(own, theirs);
}

#[test]
fn a_players_own_challenge_marks_nothing() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, "#/match/daily");
    tab.pick(&[1]);
    let miss = tab.a_miss();
    tab.pick(&miss[1..]);
    tab.solve_board();
    tab.send(Match::Tell);
    let (before, own) = (disk.values(), tab.challenge_sent());
    tab.open(&own).unwrap();
    assert_eq!(
        text::verdict(&tab.shown()),
        "This is your own challenge, or a friend’s that ties with your 4 turns."
    );
    assert_eq!(tab.shown().verdict, None);
    assert_eq!(disk.values(), before);
}

#[test]
fn a_second_friend_gets_a_reply_and_the_first_verdict_stays() {
    let mut tab = Tab::on(&Disk::default(), &challenge(P, 9));
    tab.pick(&[2, 3]);
    tab.solve_board();
    tab.open(&challenge(P, 3)).unwrap();
    assert_eq!(
        text::verdict(&tab.shown()),
        "That beats your friend’s 9 turns! Only the first challenge on a board counts. \
         This link’s score is 3 turns."
    );
    assert_eq!(
        text::verdict(&tab.result().label),
        "That beats your friend’s 9 turns!"
    );

    let mut second = Tab::on(&Disk::default(), P);
    second.solve_board();
    let comparison = second.compare(&tab.reply(""));
    assert_eq!(words::reply_headline(&comparison), "You did better!");
}

#[test]
fn a_friend_who_plays_a_run_on_can_still_reply_with_its_first_board() {
    let mut sender = Tab::on(&Disk::default(), X);
    sender.clear_board();
    let sent = sender.challenge_sent();
    let mut friend = Tab::on(&Disk::default(), &sent);
    friend.guess(160);
    friend.clear_board();
    let message = "My answer to your challenge: Cleared with 115 points";
    assert_eq!(words::reply_message(&friend.result()), message);
    friend.send(Crossout::NextBoard);
    friend.clear_board();
    assert!(!friend.result().answers_challenge());
    friend.send(Crossout::NextBoard);
    friend.send(Crossout::Exit);
    assert!(friend.result().answers_challenge());
    assert_eq!(words::reply_message(&friend.result()), message);
    assert_eq!(
        outcomes(&sender.compare(&friend.reply(""))),
        ["Cleared with 120 points", "Cleared with 115 points"]
    );

    let mut quitter = Tab::on(&Disk::default(), &sent);
    quitter.send(Crossout::Reset);
    quitter.clear_board();
    quitter.send(Crossout::NextBoard);
    quitter.send(Crossout::Exit);
    let comparison = sender.compare(&quitter.reply(""));
    assert_eq!(words::reply_headline(&comparison), "You did better!");
}

#[test]
fn starting_a_challenge_over_gives_it_up() {
    for (address, first_move) in [
        (P, Intent::from(Match::Pick(7))),
        (X, Crossout::Guess("160".into()).into()),
    ] {
        let mut tab = Tab::on(&Disk::default(), &challenge(address, 9));
        tab.send(first_move);
        let first = tab.shown().id;
        let review = |tab: &mut Tab| Replay::open(&tab.table.store, &first).unwrap();
        assert_eq!(review(&mut tab).label().verdict, None);
        tab.send(Intent::Again);
        let review = review(&mut tab);
        assert_eq!(text::review::headline(&review), "Started over");
        assert!(text::verdict(&review.label()).starts_with("You gave that board up"));
    }
}

#[test]
fn a_reply_from_a_daily_in_another_language_finds_the_senders_daily() {
    let mut sender = asked_for("DE");
    sender.send(Match::Tell);
    let sent = sender.challenge_sent();
    speak("es");
    let mut friend = Tab::new(&Disk::default());
    friend.now = sender.now;
    friend.open("#/match/daily").unwrap();
    friend.pick(&[1]);
    let miss = friend.a_miss();
    friend.pick(&miss[1..]);
    friend.solve_board();
    friend.send(Match::Tell);
    friend.open(&sent).unwrap();
    let reply = friend.reply("");
    speak("en");
    assert_eq!(
        words::reply_headline(&sender.compare(&reply)),
        "You did better!"
    );
}

#[test]
fn a_mystery_of_a_chosen_continent_is_compared_with_its_answer() {
    let mut sender = Tab::on(&Disk::default(), "#/match/solo");
    let store = &mut sender.table.store;
    store.change_settings(|settings| settings.continent = Some(Continent::Africa));
    sender.send(Match::AnyCountry);
    sender.solve_board();
    sender.send(Match::Tell);
    let mut friend = Tab::on(&Disk::default(), &sender.challenge_sent());
    friend.solve_board();
    friend.send(Match::Tell);
    assert_eq!(
        outcomes(&sender.compare(&friend.reply(""))),
        ["Solved in 3 turns · country not named"; 2]
    );
}
