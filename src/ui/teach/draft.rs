use leptos::prelude::*;

use crate::record::{BoardPlan, Plan};
use crate::ui::state::Lessons;

/// The lesson in the editor, and which of its boards is being changed.
#[derive(Clone, Copy)]
pub struct Draft {
    pub lessons: Lessons,
    pub plan: Memo<Plan>,
    pub wanted: RwSignal<usize>,
}

impl Draft {
    pub fn boards(self) -> usize {
        self.plan.read().boards.len()
    }

    /// Another tab may have removed the board that was wanted.
    pub fn open(self) -> usize {
        self.wanted.get().min(self.boards() - 1)
    }

    /// Changes the boards, given the open one's index, and opens the one whose index comes back.
    pub fn rearrange(self, change: impl Fn(&mut Vec<BoardPlan>, usize) -> usize) {
        let open = self.open();
        self.lessons.change_draft(|plan| {
            let open = open.min(plan.boards.len() - 1);
            self.wanted.set(change(&mut plan.boards, open));
        });
    }
}
