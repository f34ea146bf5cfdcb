//! What follows a finished board.

use leptos::either::Either;
use leptos::prelude::*;

use super::appraised::Appraised;
use super::headline::Headline;
use super::next_daily::NextDaily;
use super::ways_on::{LessonWaysOn, WaysOn};
use crate::play::result::{Finished, GameResult};
use crate::play::{Label, Rules};
use crate::record::Origin;
use crate::text::{self, t};
use crate::ui::state::{Claim, Focus, Saves};
use crate::ui::widgets::{Figure, Working, in_slices};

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
    let label = result.label.clone();
    let is_daily = matches!(label.origin, Origin::Daily(_));
    // Other rules keep their bounds in the menu, where they can still be read.
    let bounds = match (result.last_board(), label.mode.rules()) {
        (Finished::Crossout(board), Rules::Crossout(rules)) if rules.has_numbered_menu() => {
            Some(text::review::bounds(board.deal().bounds()))
        }
        _ => None,
    };
    let appraised = Appraised::new(result);
    let (kind, is_practice) = (label.mode.kind(), label.is_practice);
    let ways_on = match label.lesson {
        Some(step) => Either::Left(view! { <LessonWaysOn step id=label.id /> }),
        None => Either::Right(view! { <WaysOn appraised children=ways_on /> }),
    };
    view! {
        <div class="ending">
            <div node_ref=node class="ending-headline" tabindex="-1">
                <Headline appraised />
            </div>
            <div class="ending-rest">
                <ShowLet some=move || bounds.clone() let:bounds>
                    <p class="ending-note">{bounds}</p>
                </ShowLet>
                <Figures appraised />
                {ways_on}
                <Show when=move || is_daily>
                    <NextDaily after=kind />
                </Show>
                <Show when=move || is_practice>
                    <p class="ending-note">{t!(result_practice_note)}</p>
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Figures(appraised: Appraised) -> impl IntoView {
    let saves = expect_context::<Saves>();
    // Apart from the appraisal, which must not wait for every save to be read.
    let shows_atlas = appraised.result.read_untracked().shows_atlas();
    let stats = shows_atlas.then(|| in_slices(move || saves.count_stats()));
    let met = Memo::new(move |_| Some(stats?.read().as_ref()?.countries.len()));
    let draw = move |appraisal| {
        let figures = move || {
            text::result::figures(&appraised.result.read_untracked(), &appraisal, met.get())
                .into_iter()
                .map(|figure| view! { <Figure value=figure.value caption=figure.caption /> })
                .collect_view()
        };
        view! { <div class="figures">{figures}</div> }
    };
    view! { <ShowLet some=appraised.appraisal fallback=Working children=draw /> }
}
