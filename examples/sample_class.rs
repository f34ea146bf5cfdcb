//! Prints each ready-made lesson's link, and the hand-ins of a class of simulated pupils. A blank
//! line comes after each class.
//!
//!     cargo run --example sample_class -- 30

#[path = "../tests/simulated/class.rs"]
mod class;

use std::process::ExitCode;

use facedown::play::{ReadyMade, Route};
use facedown::record::Lesson;
use facedown::rules::Dice;
use facedown::text::teach::ready_made;

fn main() -> ExitCode {
    let Some(Ok(pupils)) = std::env::args().nth(1).map(|count| count.parse::<u64>()) else {
        eprintln!("Give the number of pupils, as in: cargo run --example sample_class -- 30");
        return ExitCode::FAILURE;
    };
    let mut dice = Dice::seeded(1);
    for kind in ReadyMade::ALL {
        let tasks = kind.tasks(&mut dice);
        let lesson = Lesson::new(&ready_made(kind), None, tasks, &mut dice).unwrap();
        let address = Route::Lesson(lesson.clone().into(), None).address();
        println!("{}: {address}", lesson.title());
        for number in 1..=pupils {
            let hand_in = class::hand_in(&lesson, &format!("Pupil {number}"), number);
            println!("{}", Route::HandIn(hand_in.into()).address());
        }
        println!();
    }
    ExitCode::SUCCESS
}
