//! What the analysis says of a finished board. It is worked out a slice at a time.

use leptos::either::Either;
use leptos::prelude::*;

use crate::analysis;
use crate::play::Label;
use crate::play::result::Finished;
use crate::rules::crossout;
use crate::rules::place_match::{self, Player};
use crate::text::{self, review as words, t};
use crate::ui::widgets::{Figure, Listing, Working, in_slices};

const CHART_WIDTH: usize = 300;
const CHART_HEIGHT: i32 = 100;

/// Three figures for each player, and all that lies behind them.
#[component]
pub fn Report(
    label: Label,
    board: Finished,
    /// Whose board it is, if not the reader's.
    #[prop(optional)]
    pupil: Option<String>,
) -> impl IntoView {
    match board {
        Finished::Crossout(board) => Either::Left(view! { <CrossoutReport board pupil /> }),
        Finished::Match(board) => {
            let took_part = |player: &Player| board.view().turns_taken(*player) > 0;
            let report = |player| {
                let name = text::place_match::player(&label, player);
                view! {
                    {label.mode.has_opponent().then(|| view! { <h2>{name}</h2> })}
                    <MatchReport board=board.clone() player />
                }
            };
            Either::Right(
                Player::BOTH
                    .into_iter()
                    .filter(took_part)
                    .map(report)
                    .collect_view(),
            )
        }
    }
}

#[component]
fn Figures(board: Finished, count: usize, caption: String, skill: u8, luck: f64) -> impl IntoView {
    let judged = [text::result::skill(skill), text::result::luck(&board, luck)]
        .map(|figure| view! { <Figure value=figure.value caption=figure.caption /> });
    view! {
        <div class="figures">
            <Figure value=text::number(count) caption />
            // A board that was left with no guess shows no skill and no luck.
            {(count > 0).then_some(judged)}
        </div>
    }
}

#[component]
fn CrossoutReport(board: crossout::Board, pupil: Option<String>) -> impl IntoView {
    let (view, finished) = (board.view().clone(), Finished::Crossout(board.clone()));
    let review = in_slices(move || {
        let mut reviewer = analysis::crossout::Reviewer::new(&board);
        move || {
            let reviewer = reviewer.as_mut()?;
            Some((reviewer.step()?, reviewer.differences().to_vec()))
        }
    });
    let draw = move |(review, differences): (analysis::crossout::Review, Vec<_>)| {
        let count = review.guesses.len();
        let caption = t!(review_guesses_unit, count = count);
        let rows = words::guess_rows(&view, &review, &differences);
        let note = (count > 0).then(|| words::luck_leaves_out(&view));
        view! {
            <Figures board=finished.clone() count caption skill=review.skill luck=review.luck />
            {note.map(|note| view! { <p class="muted review-note">{note}</p> })}
            <PointsChart view=view.clone() coach_points=review.coach_points pupil=pupil.clone() />
            <Listing headings=words::guess_columns() rows class:review-guesses=true />
        }
    };
    view! { <ShowLet some=review fallback=Working children=draw /> }
}

#[component]
fn PointsChart(
    view: crossout::View,
    coach_points: Vec<i32>,
    pupil: Option<String>,
) -> impl IntoView {
    let (yours, mut coach) = (words::balances(&view), vec![view.opening_points]);
    coach.extend(coach_points);
    let all = || yours.iter().chain(&coach).copied();
    let least = all().fold(view.opening_points - 1, i32::min);
    let most = all().fold(view.opening_points, i32::max);
    let guesses = (yours.len().max(coach.len()) - 1).max(1);
    let line = |balances: &[i32]| {
        balances
            .iter()
            .enumerate()
            .fold("M".to_owned(), |path, (guess, points)| {
                let x = CHART_WIDTH * guess / guesses;
                let y = CHART_HEIGHT * (most - points) / (most - least);
                format!("{path} {x} {y}")
            })
    };
    let (your_end, coach_end) = (yours[yours.len() - 1], coach[coach.len() - 1]);
    let your_key = match pupil {
        Some(name) => words::pupil(&name, your_end),
        None => words::you(your_end),
    };
    view! {
        <div class="panel chart">
            <svg role="img" aria-label=words::chart(&yours, &coach) viewBox="-4 -4 308 108">
                <path class="chart-coach-line" d=line(&coach) />
                <path class="chart-your-line" d=line(&yours) />
            </svg>
            <span class="chart-your-key">{your_key}</span>
            " "
            <span class="chart-coach-key">{words::coach(coach_end)}</span>
        </div>
    }
}

#[component]
fn MatchReport(board: place_match::Board, player: Player) -> impl IntoView {
    let finished = Finished::Match(board.clone());
    let is_alone = finished.lone_player().is_some();
    let review = in_slices(move || {
        let mut reviewer = analysis::place_match::Reviewer::new(&board, player);
        move || reviewer.as_mut()?.step()
    });
    let draw = move |review: analysis::place_match::Review| {
        let mut lines = Vec::new();
        lines.extend(is_alone.then(|| words::against_par(review.turns, review.par)));
        lines.extend(review.missed.is_empty().then(|| t!(review_none_missed)));
        lines.extend(review.missed.iter().map(words::missed));
        let caption = text::place_match::turns_unit(review.turns);
        view! {
            <Figures
                board=finished.clone()
                count=review.turns
                caption
                skill=review.skill
                luck=review.luck
            />
            {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
        }
    };
    view! { <ShowLet some=review fallback=Working children=draw /> }
}
