//! What came of a paste, or of opening a hand-in's link.

use crate::play::teach::{Cause, MOST_PUPILS, Receipt, Taken};
use crate::text::format::sentences;
use crate::text::t;

pub fn summary(receipt: &Receipt) -> String {
    if *receipt == Receipt::default() {
        return t!(teach_no_links);
    }
    let taken = match &receipt.taken[..] {
        [] if receipt.new_lessons == 0 && receipt.unread.is_empty() => t!(teach_lesson_known),
        [(name, fate)] => one(name, *fate),
        _ => several(receipt),
    };
    sentences([
        if_any(receipt.new_lessons, |count| {
            t!(teach_lessons_added, count = count)
        }),
        taken,
        if_any(receipt.in_memory, |_| t!(teach_in_memory)),
        if_any(receipt.unread.len(), |count| {
            t!(teach_unread, count = count)
        }),
    ])
}

fn several(receipt: &Receipt) -> String {
    let [new, namesakes, further, known] =
        [Taken::New, Taken::Namesake, Taken::Further, Taken::Known].map(|fate| receipt.count(fate));
    sentences([
        if_any(new + namesakes, |count| t!(teach_added, count = count)),
        if_any(namesakes, |count| t!(teach_namesakes, count = count)),
        if_any(further, |count| t!(teach_replaced, count = count)),
        if_any(known, |count| t!(teach_known, count = count)),
    ])
}

fn if_any(count: usize, sentence: fn(usize) -> String) -> String {
    if count > 0 {
        sentence(count)
    } else {
        String::new()
    }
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
