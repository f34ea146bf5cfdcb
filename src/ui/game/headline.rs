//! The top of an ending: the score or the winner, and whether that is good.

use leptos::prelude::*;

use super::appraised::Appraised;
use crate::play::Cue;
use crate::play::result::Score;
use crate::text::result as words;
use crate::ui::state::OpenGame;

const PIECES_OF_CONFETTI: usize = 16;

#[component]
pub fn Headline(appraised: Appraised) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let result = appraised.result.get_untracked();
    let (headline, is_win) = (words::headline(&result), result.is_win());
    let winner = match result.score {
        Score::Contest { winner, .. } => winner.map(|player| player as u8),
        Score::Points { .. } | Score::Turns(_) => None,
    };
    let is_points = matches!(result.score, Score::Points { .. });
    let is_name = matches!(result.score, Score::Contest { .. });
    // Only a move in this tab has a cue, so a reload or another tab's win is quiet.
    let is_fresh = untrack(|| game.cue()) == Some(Cue::Win);
    let comparison =
        Memo::new(move |_| words::comparison(&result, appraised.appraisal.read().as_ref()));
    view! {
        <h2 id="result" class="result" class:is-win=is_win class:is-fresh=is_fresh data-seat=winner>
            <span class="result-kicker">{headline.kicker}</span>
            " "
            <span id=is_points.then_some("points") class="result-large" class:is-name=is_name>
                {headline.large}
            </span>
            " "
            <span>
                {headline.detail}
                // On a slow device this comes after the heading has been read out.
                <span aria-live="polite">
                    <ShowLet some=comparison let:comparison>
                        " · "
                        <span class="result-against" class:is-good=comparison.lead.is_gt()>
                            {comparison.words}
                        </span>
                    </ShowLet>
                </span>
            </span>
        </h2>
        {is_fresh.then(Confetti)}
    }
}

#[component]
fn Confetti() -> impl IntoView {
    view! {
        <div class="confetti" aria-hidden="true">
            {(0..PIECES_OF_CONFETTI).map(|_| view! { <span /> }).collect_view()}
        </div>
    }
}
