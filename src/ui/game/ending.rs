//! What follows a finished board.

use leptos::prelude::*;

use super::appraised::Appraised;
use super::hand_over::ReplyButton;
use super::headline::Headline;
use super::next_daily::NextDaily;
use super::sharing::{ChallengeButton, ShareButton};
use crate::play::result::{Finished, GameResult};
use crate::play::{Intent, Label, Route, Rules, Step};
use crate::record::Origin;
use crate::text::{self, t};
use crate::ui::state::{Claim, Focus, Navigation, OpenGame, Saves};
use crate::ui::widgets::{Figure, Working, return_point};

/// The result, its figures and the ways to share it. The children are the ways on.
#[component]
pub fn Ending(label: Signal<Label>, children: ChildrenFn) -> impl IntoView {
    let saves = expect_context::<Saves>();
    // The open game's label also knows the lesson or the challenge that led to it.
    let result = Memo::new(move |_| {
        let stored = saves.replay(&label.read().id).ok()?.result()?;
        Some(GameResult {
            label: label.get(),
            ..stored
        })
    });
    move || {
        result
            .get()
            .map(|result| view! { <Shown result ways_on=children.clone() /> })
    }
}

#[component]
fn Shown(result: GameResult, ways_on: ChildrenFn) -> impl IntoView {
    let node = NodeRef::new();
    expect_context::<Focus>().claim(node, Claim::Control);
    let (label, board) = (result.label.clone(), result.best_board().clone());
    let is_daily = matches!(label.origin, Origin::Daily(_));
    // Other rules keep their bounds in the menu, where they can still be read.
    let bounds = match (result.last_board(), label.mode.rules()) {
        (Finished::Crossout(board), Rules::Crossout(rules)) if rules.has_numbered_menu() => {
            Some(text::review::bounds(board.deal().bounds()))
        }
        _ => None,
    };
    let mut reply = result
        .answers_challenge()
        .then(|| view! { <ReplyButton result=result.clone() /> });
    let appraised = Appraised::new(result);
    let share = move || view! { <ShareButton appraised is_main=is_daily /> };
    // A lesson's board is not shared: the rest of the class has yet to play it.
    let challenge = label
        .lesson
        .is_none()
        .then(|| view! { <ChallengeButton appraised board /> });
    let (main, other) = match (label.lesson, is_daily) {
        (Some(step), _) => ways_on_in_lesson(step),
        (None, true) => (share().into_any(), ways_on()),
        // A run's two ways on fill their row, and its review can still be shared.
        _ if !label.is_over && reply.is_some() => (ways_on(), reply.take().into_any()),
        (None, false) => (ways_on(), share().into_any()),
    };
    view! {
        <div class="ending">
            <div node_ref=node class="ending-headline" tabindex="-1">
                <Headline appraised />
            </div>
            <div class="ending-rest">
                {bounds.map(|bounds| view! { <p class="ending-note">{bounds}</p> })}
                <Figures appraised /> <div class="row">{reply} {main}</div>
                <div class="row ending-others">
                    {other} {challenge}
                    <a class="button" href=Route::Review(label.id).address() use:return_point>
                        {t!(review_open)}
                    </a>
                </div> {is_daily.then(|| view! { <NextDaily after=label.mode.kind() /> })}
                {label
                    .is_practice
                    .then(|| view! { <p class="ending-note">{t!(result_practice_note)}</p> })}
            </div>
        </div>
    }
}

/// The main way on, and any other.
fn ways_on_in_lesson(step: Step) -> (AnyView, AnyView) {
    let link = |href: String, words: String, is_main: bool| {
        view! {
            <a class="button" class:primary=is_main href=href>
                {words}
            </a>
        }
        .into_any()
    };
    let hand_in = link(step.hand_in, t!(lesson_hand_in), step.next.is_none());
    match step.next {
        Some(next) => (link(next, t!(lesson_next_board), true), hand_in),
        None => (hand_in, ().into_any()),
    }
}

#[component]
fn Figures(appraised: Appraised) -> impl IntoView {
    let draw = move |appraisal| {
        let figures =
            text::result::figures(&appraised.result.read_untracked(), &appraisal).into_iter();
        view! {
            <div class="figures">
                {figures
                    .map(|figure| view! { <Figure value=figure.value caption=figure.caption /> })
                    .collect_view()}
            </div>
        }
    };
    view! { <ShowLet some=appraised.appraisal fallback=Working children=draw /> }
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
    // After a daily board, the main thing is to share it.
    let is_main = !matches!(origin, Origin::Daily(_));
    view! {
        <button class="button" class:primary=is_main on:click=again>
            {words}
        </button>
    }
}
