//! What a teacher does that cannot be undone, and the question before each.

use leptos::prelude::*;

use crate::play::teach::Page;
use crate::record::{LessonId, Plan};
use crate::text::{Question, t};
use crate::ui::state::{Announcer, Chore, Lessons, Navigation};
use crate::ui::widgets::Confirm;

#[component]
pub fn ConfirmChore(chore: Chore) -> impl IntoView {
    let lessons = expect_context::<Lessons>();
    let navigation = expect_context::<Navigation>();
    let announcer = expect_context::<Announcer>();
    let question = question(chore);
    let carry_out = move || match chore {
        Chore::ClearDraft => lessons.change_draft(|plan| *plan = Plan::default()),
        Chore::CopyToDraft(lesson) => edit_a_copy(lesson, lessons, navigation),
        Chore::DeleteHandIn(lesson, handle) => {
            lessons.delete_hand_in(lesson, handle);
            navigation.replace(&Page::Results(lesson).address());
            announcer.say(t!(teach_hand_in_deleted));
        }
        Chore::DeleteResults(lesson) => {
            lessons.delete_results(lesson);
            announcer.say(t!(teach_results_deleted));
        }
        Chore::DeleteLesson(lesson) => {
            lessons.delete(lesson);
            navigation.replace(&Page::Lessons.address());
            announcer.say(t!(teach_lesson_deleted));
        }
    };
    view! { <Confirm question on_yes=carry_out /> }
}

pub fn edit_a_copy(id: LessonId, lessons: Lessons, navigation: Navigation) {
    if let Some(taught) = lessons.lesson(id) {
        lessons.change_draft(|plan| *plan = Plan::of(&taught.lesson));
        navigation.go(&Page::Editor.address());
    }
}

fn question(chore: Chore) -> Question {
    let dropping_the_draft = |title| Question {
        title,
        text: t!(teach_draft_will_go),
        yes: t!(teach_yes_start_again),
    };
    let deleting = |title, text| Question {
        title,
        text,
        yes: t!(teach_yes_delete),
    };
    match chore {
        Chore::ClearDraft => dropping_the_draft(t!(teach_start_again)),
        Chore::CopyToDraft(..) => dropping_the_draft(t!(teach_copy)),
        Chore::DeleteHandIn(..) => {
            deleting(t!(teach_delete_hand_in), t!(teach_delete_hand_in_question))
        }
        Chore::DeleteResults(..) => {
            deleting(t!(teach_delete_results), t!(teach_delete_results_question))
        }
        Chore::DeleteLesson(..) => {
            deleting(t!(teach_delete_lesson), t!(teach_delete_lesson_question))
        }
    }
}
