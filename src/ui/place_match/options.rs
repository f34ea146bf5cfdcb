//! The options of Place Match. Each is a setting, so it is remembered.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::platform::page;
use crate::play::Opponent;
use crate::play::place_match::{dealt_size, offered_sizes};
use crate::record::{Class, Pause};
use crate::rules::Continent;
use crate::rules::place_match::{Contest, Level, Options, Player, Size, Turning};
use crate::text::{self, common, place_match, settings as words, t};
use crate::ui::state::{OpenGame, Saves};
use crate::ui::widgets::{Choices, Switch};

#[component]
pub fn MatchOptions(opponent: Opponent) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let levels = [Level::Forgetful, Level::Fair, Level::Perfect];
    let of_opponent = match opponent {
        Opponent::Nobody => EitherOf3::A(()),
        Opponent::Friend => EitherOf3::B(view! {
            <ContestOptions />
            <div class="row">
                <PlayerName player=Player::One />
                <PlayerName player=Player::Two />
            </div>
        }),
        Opponent::Computer => EitherOf3::C(view! {
            <ContestOptions />
            <Choices
                legend=t!(settings_level)
                options=levels.map(|level| (level, words::level(level))).into()
                chosen=Signal::derive(move || saves.settings().level)
                on_choose=move |level| saves.change_settings(|settings| settings.level = level)
            />
        }),
    };
    view! {
        {of_opponent}
        <SizeChoices />
        <ContinentChoice />
        <TurnOptions />
    }
}

/// The sizes that the continent can fill, and on which the longest name can be read whole.
#[component]
fn SizeChoices() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let is_phone = page::is_phone_sized();
    expect_context::<OpenGame>().fit_phone(is_phone);
    let offered = Memo::new(move |_| offered_sizes(&saves.settings(), is_phone));
    let chosen = Signal::derive(move || dealt_size(&saves.settings(), is_phone));
    let choose = move |size| saves.change_settings(|settings| settings.match_size = size);
    move || {
        let options = offered
            .get()
            .into_iter()
            .map(|size| (size, common::size(size.side())));
        view! { <Choices legend=t!(settings_size) options=options.collect() chosen on_choose=choose /> }
    }
}

#[component]
fn ContinentChoice() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let option = move |continent: Option<Continent>| {
        view! {
            <option
                value=continent.map_or("", Continent::code)
                prop:selected=move || saves.settings().continent == continent
            >
                {place_match::continent(continent)}
            </option>
        }
    };
    let choose = move |event| {
        let continent = Continent::from_code(&event_target_value(&event));
        saves.change_settings(|settings| settings.continent = continent);
    };
    view! {
        <label class="switch">
            <span>{t!(deck_continent)}</span>
            <select on:change=choose>
                {[None].into_iter().chain(Continent::all().map(Some)).map(option).collect_view()}
            </select>
        </label>
    }
}

#[component]
pub fn TurnOptions() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let option = move |pause: Pause| {
        view! {
            <option
                value=pause.seconds().unwrap_or(0)
                prop:selected=move || saves.settings().pause == pause
            >
                {words::pause(pause.seconds())}
            </option>
        }
    };
    let choose = move |event| {
        if let Some(pause) = event_target_value(&event).parse().ok().and_then(Pause::new) {
            saves.change_settings(|settings| settings.pause = pause);
        }
    };
    let turn_together = move |on| {
        let turning = if on {
            Turning::Together
        } else {
            Turning::OneAtATime
        };
        saves.change_settings(|settings| settings.turning = turning);
    };
    view! {
        <label class="switch">
            <span>{t!(settings_pause)}</span>
            <select on:change=choose>{Pause::all().into_iter().map(option).collect_view()}</select>
        </label>
        <Switch
            label=t!(settings_together)
            is_on=Signal::derive(move || saves.settings().turning == Turning::Together)
            on_switch=turn_together
        />
    }
}

#[component]
fn ContestOptions() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let contest = Signal::derive(move || saves.settings().contest);
    let choose = move |contest| saves.change_settings(|settings| settings.contest = contest);
    let is_rounds = move || matches!(contest.get(), Contest::Rounds(_));
    let has_letters = move || saves.settings().deck.is_none();
    let help = move || match (is_rounds(), has_letters()) {
        (true, _) => t!(settings_rounds_help),
        (false, true) => t!(settings_one_board_help),
        (false, false) => t!(deck_one_board_help),
    };
    let (one_board, rounds) = (
        Contest::OneBoard { play_on: false },
        Contest::Rounds(Options::MOST_ROUNDS),
    );
    let numbers =
        || (1..=Options::MOST_ROUNDS).map(|rounds| (Contest::Rounds(rounds), text::number(rounds)));
    view! {
        <Choices
            legend=t!(settings_contest)
            options=vec![(one_board, t!(settings_one_board)), (rounds, t!(settings_contest_rounds))]
            chosen=Signal::derive(move || if is_rounds() { rounds } else { one_board })
            on_choose=choose
        />
        <p class="muted">{help}</p>
        <Show when=is_rounds>
            <Choices
                legend=t!(settings_rounds)
                options=numbers().collect()
                chosen=contest
                on_choose=choose
            />
        </Show>
        <Show when=move || {
            !is_rounds() && has_letters() && saves.settings().match_size == Size::SMALL
        }>
            <Switch
                label=t!(settings_play_on)
                is_on=Signal::derive(move || contest.get() == Contest::OneBoard { play_on: true })
                on_switch=move |play_on| choose(Contest::OneBoard { play_on })
            />
        </Show>
    }
}

#[component]
fn PlayerName(player: Player) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let stored = move || saves.settings().players[player as usize].clone();
    let typed = RwSignal::new(stored());
    // What is stored is trimmed, and must not take away a space that has just been typed.
    let shown = move || {
        if typed.read().trim() == stored() {
            typed.get()
        } else {
            stored()
        }
    };
    let rename = move |event| {
        typed.set(event_target_value(&event));
        saves.change_settings(|settings| {
            settings.players[player as usize] = typed.read().trim().into()
        });
    };
    view! {
        <label class="field">
            <span class="field-label">{words::player_name(player)}</span>
            <input
                aria-label=words::player_name(player)
                autocomplete="off"
                maxlength=Class::LONGEST_NAME
                placeholder=place_match::unnamed(player)
                prop:value=shown
                on:input=rename
            />
        </label>
    }
}
