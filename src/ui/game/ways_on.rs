//! The buttons under an ending: the main ways on in one row, and the others below.

use leptos::prelude::*;

use super::appraised::Appraised;
use super::hand_over::ReplyButton;
use super::sharing::{ChallengeButton, ShareButton};
use crate::play::{Intent, Label, Route, Step};
use crate::record::{GameId, Origin};
use crate::text::t;
use crate::ui::state::{Navigation, OpenGame};
use crate::ui::widgets::return_point;

/// The children are the game's own, such as another board.
#[component]
pub fn WaysOn(appraised: Appraised, children: ChildrenFn) -> impl IntoView {
    let result = appraised.result.get_untracked();
    let children = StoredValue::new(children);
    let own = move || children.read_value()();
    // After a daily board, the main thing is to share it.
    let is_daily = matches!(result.label.origin, Origin::Daily(_));
    // Between a run's boards its two ways on fill their row, so a reply takes the place of sharing.
    let is_mid_run = !result.label.is_over;
    let can_reply = result.answers_challenge();
    view! {
        <div class="row">
            <Show when=move || can_reply && !is_mid_run>
                <ReplyButton result=appraised.result />
            </Show>
            <Show when=move || is_daily fallback=own>
                <ShareButton appraised is_main=true />
            </Show>
        </div>
        <div class="row ending-others">
            <Show when=move || !is_daily fallback=own>
                <Show
                    when=move || can_reply && is_mid_run
                    fallback=move || view! { <ShareButton appraised is_main=false /> }
                >
                    <ReplyButton result=appraised.result />
                </Show>
            </Show>
            <ChallengeButton appraised board=result.best_board().clone() />
            <ReviewLink id=result.label.id.clone() />
        </div>
    }
}

/// A lesson's board is not shared: the rest of the class has yet to play it.
#[component]
pub fn LessonWaysOn(step: Step, id: GameId) -> impl IntoView {
    let Step { next, hand_in, .. } = step;
    let (main, words, early_hand_in) = match next {
        Some(next) => (next, t!(common_next_board), Some(hand_in)),
        None => (hand_in, t!(lesson_hand_in), None),
    };
    let hand_in = |href| {
        view! {
            <a class="button" href=href>
                {t!(lesson_hand_in)}
            </a>
        }
    };
    view! {
        <div class="row">
            <a class="button primary" href=main>
                {words}
            </a>
        </div>
        <div class="row ending-others">{early_hand_in.map(hand_in)} <ReviewLink id /></div>
    }
}

#[component]
fn ReviewLink(id: GameId) -> impl IntoView {
    view! {
        <a class="button" href=Route::Review(id).address() use:return_point>
            {t!(review_open)}
        </a>
    }
}

/// The way on from a game that is over.
#[component]
pub fn PlayAgain(label: Signal<Label>) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let navigation = expect_context::<Navigation>();
    let Label { origin, mode, .. } = label.get();
    let words = match origin {
        Origin::Link => t!(common_play_again),
        _ if mode.has_opponent() => t!(place_match_rematch),
        _ => t!(common_play_another),
    };
    let again = move |_| match origin {
        Origin::Daily(_) => navigation.play_another(mode),
        Origin::Free | Origin::Link => game.send(Intent::Again),
    };
    let is_main = !matches!(origin, Origin::Daily(_));
    view! {
        <button class="button" class:primary=is_main on:click=again>
            {words}
        </button>
    }
}
