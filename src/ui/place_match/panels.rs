//! The scores above the board.

use leptos::prelude::*;

use crate::play::MatchScene;
use crate::rules::place_match::{Contest, Outcome, Phase, Player};
use crate::text::place_match as words;
use crate::ui::kit::{Group, Live, Span, redraw};
use crate::ui::later::{Later, Part};

#[component]
pub fn Panels(scene: Memo<MatchScene>) -> impl IntoView {
    if scene.read_untracked().options.contest == Contest::Solo {
        return view! { <SoloScore scene /> }.into_any();
    }
    view! {
        <Group class="score">
            <Panel scene player=Player::One />
            <Panel scene player=Player::Two />
        </Group>
    }
    .into_any()
}

#[component]
fn SoloScore(scene: Memo<MatchScene>) -> impl IntoView {
    let turns = move || scene.read().view.turns.len();
    let pairs = move || {
        words::pairs_found(
            scene.read().view.pairs(Player::One),
            scene.read().view.size.pairs(),
        )
    };
    // Par changes only when a mystery's letters come out, so the solver is not asked at each move.
    let is_over = Memo::new(move |_| scene.read().view.phase == Phase::Over);
    let target = move || {
        is_over.get();
        match scene.read_untracked() {
            now if let Some(turns) = now.label.to_beat => {
                view! { <Span class="badge" text=words::to_beat(turns) /> }.into_any()
            }
            now => view! { <Later part=Part::Par(now.view.clone()) /> }.into_any(),
        }
    };
    view! {
        <Group class="score">
            <Group class="balance">
                <Span class="count" text=move || turns().to_string() />
                " "
                <Span class="unit" text=move || words::turns_unit(turns()).to_owned() />
                " "
                <Span class="stakes" text=pairs />
            </Group>
            {redraw(target)}
        </Group>
    }
}

#[component]
fn Panel(scene: Memo<MatchScene>, player: Player) -> impl IntoView {
    let is_to_play =
        move || scene.read().view.player() == player && scene.read().view.phase != Phase::Over;
    let class = Live::from(move || {
        let has_won = scene.read().outcome == Some(Outcome::Won(player));
        format!(
            "player seat-{} {}",
            player as u8,
            if is_to_play() || has_won {
                "active"
            } else {
                ""
            }
        )
    });
    let name = move || match is_to_play() {
        true => words::turn_of(&scene.read().label, player),
        false => words::player(&scene.read().label, player),
    };
    view! {
        <p class=class.into_fn()>
            <Span class="name" text=name />
            " "
            <Span class="muted" text=move || words::standing(&scene.read(), player) />
        </p>
    }
}
