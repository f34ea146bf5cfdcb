//! What the analysis says of a finished board. It is worked out a slice at a time.

use std::fmt::Write;

use leptos::prelude::*;

use crate::analysis::{crossout, place_match};
use crate::play::{Finished, Label};
use crate::rules::crossout::View;
use crate::rules::place_match::{Board, Player, Seats};
use crate::text::{self, review as words};
use crate::ui::kit::{Figure, Group, Heading, Paragraph, Span, Table, all, deferred};

const CHART_WIDTH: usize = 300;
const CHART_HEIGHT: i32 = 100;

/// The three headline figures.
pub fn figures(board: &Finished) -> AnyView {
    match board {
        Finished::Crossout(board) => crossout_report(board, false),
        Finished::Match(board) => match_report(board, board.view().player(), false),
    }
}

/// The figures, and all that lies behind them.
pub fn report(board: &Finished, label: &Label) -> AnyView {
    match board {
        Finished::Crossout(board) => crossout_report(board, true),
        Finished::Match(board) => {
            let seats = board.view().seats;
            let took_part = |player: &Player| board.view().turns_taken(*player) > 0;
            all(
                &mut Player::BOTH.into_iter().filter(took_part).map(|player| {
                    let name = (seats != Seats::Solo).then(
                        || view! { <Heading text=text::place_match::player(label, player) /> },
                    );
                    view! { {name} {match_report(board, player, true)} }.into_any()
                }),
            )
        }
    }
}

#[component]
fn Figures(count: usize, caption: &'static str, skill: u8, luck: f64) -> impl IntoView {
    view! {
        <Group class="figures">
            <Figure value=count.to_string() caption />
            <Figure value=skill.to_string() caption=words::SKILL />
            <Figure value=words::luck(luck) caption=words::LUCK />
        </Group>
    }
}

fn crossout_report(board: &crate::rules::crossout::Board, in_full: bool) -> AnyView {
    let (mut reviewer, view) = (crossout::Reviewer::new(board), board.view().clone());
    deferred(Box::new(move || {
        let (review, view) = (reviewer.as_mut()?.step()?, view.clone());
        Some(ViewFn::from(move || {
            let details = in_full.then(|| {
                let bounds = view.revealed.as_ref().map_or(String::new(), |deal| words::bounds(deal.bounds()));
                view! {
                    {points_chart(&view, &review.coach_points)}
                    <Table headings=words::GUESS_COLUMNS rows=review.guesses.iter().map(words::guess_row).collect() />
                    <Paragraph text=bounds />
                }
            });
            let count = review.guesses.len();
            view! { <Figures count caption=words::guesses_unit(count) skill=review.skill luck=review.luck /> {details} }
        }))
    }))
}

fn points_chart(view: &View, coach_points: &[i32]) -> AnyView {
    let (mut yours, mut coach) = (vec![view.opening_points], vec![view.opening_points]);
    yours.extend(view.guesses.iter().map(|guess| guess.points));
    coach.extend_from_slice(coach_points);
    let (mut least, mut most) = (view.opening_points - 1, view.opening_points);
    for points in yours.iter().chain(&coach) {
        (least, most) = (least.min(*points), most.max(*points));
    }
    let guesses = (yours.len().max(coach.len()) - 1).max(1);
    let line = |balances: &[i32]| {
        let mut path = String::from("M");
        for (guess, points) in balances.iter().enumerate() {
            let _ = write!(
                path,
                " {} {}",
                CHART_WIDTH * guess / guesses,
                CHART_HEIGHT * (most - points) / (most - least)
            );
        }
        path
    };
    let (your_end, coach_end) = (yours[yours.len() - 1], coach[coach.len() - 1]);
    let chart = view! {
        <svg role="img" aria-label=words::chart(&yours, &coach) viewBox="-4 -4 308 108">
            <path class="coach-line" d=line(&coach) />
            <path class="your-line" d=line(&yours) />
        </svg>
    };
    view! {
        <Group class="panel chart">
            {chart}
            <Span class="your-key" text=words::you(your_end) />
            " "
            <Span class="coach-key" text=words::coach(coach_end) />
        </Group>
    }
    .into_any()
}

fn match_report(board: &Board, player: Player, in_full: bool) -> AnyView {
    let mut reviewer = place_match::Reviewer::new(board, player);
    let is_alone = !matches!(board.view().seats, Seats::Shared { .. });
    deferred(Box::new(move || {
        let review = reviewer.as_mut()?.step()?;
        Some(ViewFn::from(move || {
            let mut lines = Vec::new();
            if in_full {
                lines.extend(is_alone.then(|| words::against_par(review.turns, review.par)));
                lines.extend(
                    review
                        .missed
                        .is_empty()
                        .then(|| words::NONE_MISSED.to_owned()),
                );
                lines.extend(review.missed.iter().map(words::missed));
            }
            let caption = text::place_match::turns_unit(review.turns);
            view! {
                <Figures count=review.turns caption skill=review.skill luck=review.luck />
                {all(&mut lines.into_iter().map(|text| view! { <Paragraph text /> }.into_any()))}
            }
        }))
    }))
}
