//! A friend's answer to a challenge, beside the game that it was sent from.

use leptos::either::Either;
use leptos::prelude::*;

use super::problem::ProblemPage;
use super::still::Still;
use crate::play::Problem;
use crate::play::reply::{Comparison, Side};
use crate::record::Fault;
use crate::text::{lesson as words, place_match, t};
use crate::ui::state::OpenLesson;
use crate::ui::widgets::{Listing, TopBar};

#[component]
pub fn ReplyPage() -> impl IntoView {
    match untrack(|| expect_context::<OpenLesson>().comparison()) {
        Some(comparison) => Either::Left(view! { <Compared comparison /> }),
        None => Either::Right(view! { <ProblemPage problem=Problem::Link(Fault::Damaged) /> }),
    }
}

#[component]
fn Compared(comparison: Comparison) -> impl IntoView {
    let (headline, friend) = (
        words::reply_headline(&comparison),
        words::friend(&comparison),
    );
    let label = &comparison.friend().label;
    let (kind, caption) = (label.mode.kind(), place_match::mode_and_deck(label));
    let games = match comparison {
        Comparison::Both(sides) => {
            let [own, theirs] = *sides;
            let rows = words::moves_side_by_side([&own.scene, &theirs.scene]);
            let headings = vec![t!(reply_move), t!(reply_you), friend.clone()];
            Either::Left(view! {
                <div class="reply-sides">
                    <Played name=t!(reply_you) side=own />
                    <Played name=friend side=theirs />
                </div>
                <Listing headings rows />
            })
        }
        Comparison::Friend { result, challenge } => Either::Right(view! {
            <p class="strong">{words::outcome(&result)}</p>
            <p>{t!(reply_not_here)}</p>
            {challenge
                .map(|href| {
                    view! {
                        <a class="button primary" href=href>
                            {t!(share_class_play)}
                        </a>
                    }
                })}
        }),
    };
    view! {
        <TopBar title=t!(reply_title) />
        <div class="stack reply" class=(kind.word(), true)>
            <p class="muted">{caption}</p>
            <h2 class="headline">{headline}</h2>
            {games}
            <p class="muted">{t!(share_replay_proof)}</p>
        </div>
    }
}

#[component]
fn Played(name: String, side: Side) -> impl IntoView {
    view! {
        <div class="reply-side">
            <h3 dir="auto">{name}</h3>
            <p>{words::outcome(&side.result)}</p>
            <Still scene=side.scene />
        </div>
    }
}
