//! What came of a paste, or of opening a hand-in's link.

use crate::play::teach::{Cause, MOST_PUPILS, Receipt, Taken, Unread};
use crate::text::format::sentences;
use crate::text::t;

pub fn summary(receipt: &Receipt) -> String {
    if *receipt == Receipt::default() {
        return t!(teach_no_links);
    }
    let mut said = Vec::new();
    let mut say = |count: usize, sentence: fn(usize) -> String| {
        said.extend((count > 0).then(|| sentence(count)));
    };
    say(receipt.new_lessons, |count| {
        t!(teach_lessons_added, count = count)
    });
    let one = match &receipt.taken[..] {
        [(name, fate)] => one(name, *fate),
        [] if receipt.new_lessons == 0 && receipt.unread.is_empty() => t!(teach_lesson_known),
        [] => String::new(),
        _ => {
            let namesakes = receipt.count(Taken::Namesake);
            say(receipt.count(Taken::New) + namesakes, |count| {
                t!(teach_added, count = count)
            });
            say(namesakes, |count| t!(teach_namesakes, count = count));
            say(receipt.count(Taken::Further), |count| {
                t!(teach_replaced, count = count)
            });
            say(receipt.count(Taken::Known), |count| {
                t!(teach_known, count = count)
            });
            String::new()
        }
    };
    let unread = receipt.unread.len();
    said.push(one);
    said.extend((receipt.in_memory > 0).then(|| t!(teach_in_memory)));
    said.extend((unread > 0).then(|| t!(teach_unread, count = unread)));
    sentences(said)
}

fn one(name: &str, fate: Taken) -> String {
    match fate {
        Taken::New => t!(teach_one_added, name = name),
        Taken::Further => t!(teach_one_replaced, name = name),
        Taken::Known => t!(teach_one_known, name = name),
        Taken::Namesake => t!(teach_one_namesake, name = name),
    }
}

/// Why some links add nothing, and what to do.
pub fn cause(cause: Cause) -> String {
    match cause {
        Cause::Damaged => t!(teach_cause_damaged),
        Cause::Newer => t!(teach_cause_newer),
        Cause::NoLesson => t!(teach_cause_no_lesson),
        Cause::IllegalMoves => t!(teach_cause_illegal),
        Cause::ClassFull => t!(teach_cause_full, count = MOST_PUPILS),
        Cause::NotAHandIn => t!(teach_cause_not_a_hand_in),
        Cause::AddressBar => t!(teach_cause_address_bar),
    }
}

pub fn place(unread: &Unread) -> String {
    t!(teach_unread_line, line = unread.line, text = &unread.about)
}
