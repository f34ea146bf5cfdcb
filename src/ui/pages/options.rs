//! The options of the set-up screens. Each is a setting, so it is remembered.

use leptos::prelude::*;

use crate::play::{Kind, Mode};
use crate::record::{Pause, Settings};
use crate::rules::crossout;
use crate::rules::place_match::{Contest, Level, Options, Player, Size, Turning};
use crate::text::{common, place_match, settings as words};
use crate::ui::app::use_app;
use crate::ui::kit::{Choices, Group, Paragraph, Span, Toggle, all, when};

/// Long enough for a team, and short enough for a panel.
const LONGEST_NAME: &str = "20";

pub fn labels(labels: &[&str]) -> Vec<String> {
    labels.iter().map(|label| label.to_string()).collect()
}

fn sizes(count: usize) -> Vec<String> {
    (3..3 + count).map(common::size).collect()
}

#[component]
pub fn GameOptions(mode: Mode) -> impl IntoView {
    let options = match mode.kind() {
        Kind::Crossout => view! { <CrossoutSize mode /> }.into_any(),
        Kind::Match => view! { <MatchOptions mode /> }.into_any(),
    };
    view! { {options} <CoachToggle /> }
}

#[component]
pub fn CoachToggle() -> impl IntoView {
    view! { <Toggle label=words::COACH get=|settings| settings.coach set=|settings, on| settings.coach = on /> }
}

#[component]
fn CrossoutSize(mode: Mode) -> impl IntoView {
    const ALL: [crossout::Size; 4] = crossout::Size::ALL;
    type Access = (fn(&Settings) -> usize, fn(&mut Settings, usize));
    let (get, set): Access = match mode {
        Mode::Classic => (
            |settings| settings.classic_size.side() - 3,
            |settings, at| settings.classic_size = ALL[at],
        ),
        _ => (
            |settings| settings.arrows_size.side() - 3,
            |settings, at| settings.arrows_size = ALL[at],
        ),
    };
    view! { <Choices legend=words::SIZE labels=sizes(ALL.len()) get set /> }
}

#[component]
fn MatchOptions(mode: Mode) -> impl IntoView {
    let opponent = match mode {
        Mode::Two => view! {
            <ContestOptions />
            <Group class="row">
                <PlayerName player=Player::One />
                <PlayerName player=Player::Two />
            </Group>
        }
        .into_any(),
        Mode::Computer => view! {
            <ContestOptions />
            <Choices
                legend=words::LEVEL
                labels=labels(words::LEVELS)
                get=|settings| settings.level as usize
                set=|settings, at| settings.level = [Level::Forgetful, Level::Fair, Level::Perfect][at]
            />
        }
        .into_any(),
        _ => ().into_any(),
    };
    view! {
        {opponent}
        <Choices
            legend=words::SIZE
            labels=sizes(Size::ALL.len())
            get=|settings| settings.match_size.side() - 3
            set=|settings, at| settings.match_size = Size::ALL[at]
        />
        <TurnOptions />
    }
}

#[component]
pub fn TurnOptions() -> impl IntoView {
    let app = use_app();
    let chosen = app.settings.read_untracked().pause;
    let option = |seconds: u8| {
        let pause = Pause::new(seconds)?;
        Some(view! { <option value=seconds.to_string() selected=pause == chosen>{words::pause(pause.seconds())}</option> }.into_any())
    };
    let choose = move |event| {
        if let Some(pause) = event_target_value(&event).parse().ok().and_then(Pause::new) {
            app.change_settings(&|settings| settings.pause = pause);
        }
    };
    view! {
        <label class="toggle">
            <Span text=words::PAUSE />
            <select on:change=choose>{all(&mut (1..=Pause::LONGEST).chain([0]).filter_map(option))}</select>
        </label>
        <Toggle
            label=words::TOGETHER
            get=|settings| settings.turning == Turning::Together
            set=|settings, on| settings.turning = if on { Turning::Together } else { Turning::OneAtATime }
        />
    }
}

#[component]
fn ContestOptions() -> impl IntoView {
    const CONTESTS: [Contest; 2] = [
        Contest::OneBoard { play_on: false },
        Contest::Rounds(Options::MOST_ROUNDS),
    ];
    let app = use_app();
    let is_rounds = move || rounds(&app.settings.read()).is_some();
    let how_many = || {
        view! {
            <Choices
                legend=words::ROUNDS
                labels=(1..=Options::MOST_ROUNDS).map(|rounds| rounds.to_string()).collect()
                get=|settings| rounds(settings).unwrap_or(1) - 1
                set=|settings, at| settings.contest = Contest::Rounds(at as u8 + 1)
            />
        }
        .into_any()
    };
    let play_on = || {
        view! {
            <Toggle
                label=words::PLAY_ON
                get=|settings| settings.contest == Contest::OneBoard { play_on: true }
                set=|settings, play_on| settings.contest = Contest::OneBoard { play_on }
            />
        }
        .into_any()
    };
    view! {
        <Choices
            legend=words::CONTEST
            labels=labels(words::CONTESTS)
            get=|settings| rounds(settings).is_some().into()
            set=|settings, at| settings.contest = CONTESTS[at]
        />
        <Paragraph class="muted" text=move || if is_rounds() { words::ROUNDS_HELP } else { words::ONE_BOARD_HELP }.to_owned() />
        {when(is_rounds, how_many)}
        {when(move || !is_rounds() && app.settings.read().match_size == Size::SMALL, play_on)}
    }
}

fn rounds(settings: &Settings) -> Option<usize> {
    match settings.contest {
        Contest::Rounds(rounds) => Some(rounds.into()),
        _ => None,
    }
}

#[component]
fn PlayerName(player: Player) -> impl IntoView {
    let app = use_app();
    let seat = player as usize;
    let rename = move |event| {
        let name = event_target_value(&event);
        app.change_settings(&|settings| settings.players[seat] = name.trim().into());
    };
    view! {
        <label class="labelled">
            <Span text=words::PLAYER_NAMES[seat] />
            <input
                autocomplete="off"
                maxlength=LONGEST_NAME
                placeholder=place_match::unnamed(player)
                value=app.settings.read_untracked().players[seat].clone()
                on:input=rename
            />
        </label>
    }
}
