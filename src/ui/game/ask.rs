use leptos::prelude::*;

use crate::play::Intent;
use crate::text::Question;
use crate::ui::state::{Focus, OpenGame};
use crate::ui::widgets::Confirm;

/// The question before a step of the open game that cannot be taken back.
#[component]
pub fn AskFirst(question: Question, intent: Intent) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let focus = expect_context::<Focus>();
    let agree = move || {
        game.agree_to(intent.clone());
        // Play goes on in the field or on the board, and not at the button that asked.
        focus.move_on();
    };
    view! { <Confirm question on_yes=agree /> }
}
