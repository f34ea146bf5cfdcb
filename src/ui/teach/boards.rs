//! The boards of the lesson in the editor: which is open, and adding, moving and removing it.

use leptos::prelude::*;

use super::draft::Draft;
use crate::record::{BoardPlan, Lesson};
use crate::text::{common, format, t, teach as words};
use crate::ui::state::Announcer;

#[component]
pub fn Boards(draft: Draft) -> impl IntoView {
    let choice = move |index: usize| {
        let label = move || {
            let board = draft.plan.read().boards.get(index).cloned()?;
            Some(format::phrases([
                words::board(index, &board),
                common::size(board.side),
            ]))
        };
        view! {
            <label>
                <input
                    type="radio"
                    name="board"
                    prop:checked=move || draft.open() == index
                    on:change=move |_| draft.wanted.set(index)
                />
                <span class="choices-label">{label}</span>
            </label>
        }
    };
    view! {
        <fieldset>
            <legend class="field-label">{t!(teach_boards)}</legend>
            <div class="choices">
                <For each=move || 0..draft.boards() key=|index| *index children=choice />
            </div>
        </fieldset>
        <div class="row">
            <ChangeButton draft change=Change::Add label=t!(teach_add_board) />
            <ChangeButton draft change=Change::MoveEarlier label=t!(teach_move_earlier) />
            <ChangeButton draft change=Change::Remove label=t!(teach_remove_board) />
        </div>
    }
}

/// One that cannot act says why, and keeps the focus.
#[component]
fn ChangeButton(draft: Draft, change: Change, label: String) -> impl IntoView {
    let announcer = expect_context::<Announcer>();
    let press = move |_| match change.refusal(draft.boards(), draft.open()) {
        Some(refusal) => announcer.say(refusal),
        None => {
            draft.rearrange(|boards, open| change.make(boards, open));
            let (number, total) = (draft.open() + 1, draft.boards());
            announcer.say_unseen(t!(common_board_of, number = number, total = total));
        }
    };
    view! {
        <button class="button" on:click=press>
            {label}
        </button>
    }
}

#[derive(Clone, Copy)]
enum Change {
    /// A board like the open one, with other countries.
    Add,
    MoveEarlier,
    Remove,
}

impl Change {
    fn refusal(self, boards: usize, open: usize) -> Option<String> {
        let most = Lesson::MOST_TASKS;
        match self {
            Self::Add => (boards >= most).then(|| t!(teach_most_boards, count = most)),
            Self::MoveEarlier => (open == 0).then(|| t!(teach_already_first)),
            Self::Remove => (boards == 1).then(|| t!(teach_least_boards)),
        }
    }

    /// Gives the board that is then open.
    fn make(self, boards: &mut Vec<BoardPlan>, open: usize) -> usize {
        match self {
            // Another tab may have changed the boards since they were shown.
            _ if self.refusal(boards.len(), open).is_some() => open,
            Self::Add => {
                boards.push(BoardPlan {
                    chosen: Vec::new(),
                    ..boards[open].clone()
                });
                boards.len() - 1
            }
            Self::MoveEarlier => {
                boards.swap(open - 1, open);
                open - 1
            }
            Self::Remove => {
                boards.remove(open);
                open
            }
        }
    }
}
