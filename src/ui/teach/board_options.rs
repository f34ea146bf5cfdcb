//! The options of one board of a lesson.

use leptos::html::Button;
use leptos::prelude::*;

use crate::platform::{collation, focus};
use crate::record::{Activity, BoardPlan, Guessing, Pause};
use crate::rules::place_match::Turning;
use crate::rules::{Continent, Country};
use crate::text::{common, place_match, settings, t, teach as words, world};
use crate::ui::state::Announcer;
use crate::ui::widgets::{Removable, Select, Switch};

#[component]
pub fn BoardOptions(
    board: Memo<BoardPlan>,
    #[prop(into)] on_change: Callback<(BoardPlan,)>,
) -> impl IntoView {
    let change = move |change: &dyn Fn(&mut BoardPlan)| {
        let mut changed = board.get_untracked();
        change(&mut changed);
        changed.fit();
        on_change.run((changed,));
    };
    let activities = labelled(Activity::all(), words::activity);
    let sizes = move || labelled(board.read().sides(), common::size);
    let continents = [None].into_iter().chain(Continent::all().map(Some));
    let continents = labelled(continents, place_match::continent);
    let pauses = labelled(Pause::all(), |pause| settings::pause(pause.seconds()));
    let turn_together = move |is_on| {
        let turning = if is_on {
            Turning::Together
        } else {
            Turning::OneAtATime
        };
        change(&|board| board.turning = turning);
    };
    let type_guesses = move |is_on| {
        let guessing = if is_on {
            Guessing::Typing
        } else {
            Guessing::Tapping
        };
        change(&|board| board.guessing = guessing);
    };
    view! {
        <Select
            label=t!(teach_game)
            options=activities
            chosen=Signal::derive(move || board.read().activity)
            on_choose=move |activity| change(&|board| board.activity = activity)
        />
        <Select
            label=t!(settings_size)
            options=Signal::derive(sizes)
            chosen=Signal::derive(move || board.read().side)
            on_choose=move |side| change(&|board| board.side = side)
        />
        <Show when=move || board.read().is_too_fine_for_phones()>
            <p class="muted">{t!(teach_not_for_phones)}</p>
        </Show>
        <Show when=move || board.read().room() != 0>
            <Select
                label=t!(deck_continent)
                options=continents.clone()
                chosen=Signal::derive(move || board.read().continent)
                on_choose=move |continent| change(&|board| board.continent = continent)
            />
            <Countries board on_change />
            <Show when=move || board.read().activity == Activity::Letters>
                <Switch
                    label=t!(teach_option_mystery)
                    is_on=Signal::derive(move || board.read().mystery)
                    on_switch=move |is_on| change(&|board| board.mystery = is_on)
                />
            </Show>
            <Select
                label=t!(settings_pause)
                options=pauses.clone()
                chosen=Signal::derive(move || board.read().pause)
                on_choose=move |pause| change(&|board| board.pause = pause)
            />
            <Switch
                label=t!(settings_together)
                is_on=Signal::derive(move || board.read().turning == Turning::Together)
                on_switch=turn_together
            />
        </Show>
        <Show when=move || board.read().activity == Activity::Arrows>
            <Switch
                label=t!(teach_option_typed)
                is_on=Signal::derive(move || board.read().guessing == Guessing::Typing)
                on_switch=type_guesses
            />
        </Show>
        <Switch
            label=t!(teach_option_coach)
            is_on=Signal::derive(move || board.read().coach)
            on_switch=move |is_on| change(&|board| board.coach = is_on)
        />
    }
}

#[component]
fn Countries(board: Memo<BoardPlan>, on_change: Callback<(BoardPlan,)>) -> impl IntoView {
    let announcer = expect_context::<Announcer>();
    let candidates = Memo::new(move |_| {
        let (mut all, by_name) = (board.read().candidates(), collation::by_name());
        all.sort_by(|one, other| by_name(&world::name(*one), &world::name(*other)));
        all
    });
    let picked = RwSignal::new(None::<Country>);
    let offered = Signal::derive(move || {
        let candidates = candidates.read();
        let picked = picked.get().filter(|it| candidates.contains(it));
        picked.or(candidates.first().copied())
    });
    let option = |country| (Some(country), world::name(country));
    let options = Signal::derive(move || candidates.get().into_iter().map(option).collect());
    let add = move |_| {
        let mut changed = board.get();
        let Some(country) = offered.get() else {
            return;
        };
        if changed.chosen.len() >= changed.room() {
            return announcer.say(t!(teach_crowded, count = changed.room()));
        }
        changed.chosen.push(country);
        on_change.run((changed,));
        announcer.say_unseen(t!(teach_country_chosen, country = world::name(country)));
    };
    let add_button = NodeRef::<Button>::new();
    let removable = move |country: Country| {
        let remove = move || {
            let mut changed = board.get();
            changed.chosen.retain(|one| *one != country);
            on_change.run((changed,));
            if let Some(button) = add_button.get() {
                focus::move_to(&button);
            }
        };
        view! { <Removable name=world::name(country) on_remove=remove /> }
    };
    let state = move || {
        let board = board.read();
        match (
            board.check(),
            board.room().saturating_sub(board.chosen.len()),
        ) {
            (Err(error), _) => words::board_error(error),
            (Ok(()), 0) => t!(teach_all_chosen),
            (Ok(()), count) => t!(teach_rest_drawn, count = count),
        }
    };
    view! {
        <div class="lesson-editor-adding">
            <Select
                label=t!(teach_choose_country)
                options
                chosen=offered
                on_choose=move |country| picked.set(country)
            />
            <button class="button" node_ref=add_button on:click=add>
                {t!(teach_add_country)}
            </button>
        </div>
        <div class="lesson-editor-countries">
            {move || board.get().chosen.into_iter().map(removable).collect_view()}
        </div>
        <p class="muted" class:is-wrong=move || board.read().check().is_err()>
            {state}
        </p>
    }
}

fn labelled<T: Copy>(
    values: impl IntoIterator<Item = T>,
    label: fn(T) -> String,
) -> Vec<(T, String)> {
    values
        .into_iter()
        .map(|value| (value, label(value)))
        .collect()
}
