//! The options of one board of a lesson. Those that its game does not have are hidden.

use leptos::html::Button;
use leptos::prelude::*;

use super::parts::{Select, index_of};
use crate::platform::{collation, page};
use crate::record::{Activity, BoardPlan, Guessing, Pause};
use crate::rules::deck::Side;
use crate::rules::place_match::Turning;
use crate::rules::{Continent, Country};
use crate::text::{common, place_match, settings, t, teach as words, world};
use crate::ui::state::Announcer;
use crate::ui::widgets::{Glyph, Icon, Switch};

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
    let select = move |label: String,
                       options: fn(&BoardPlan) -> Vec<String>,
                       chosen: fn(&BoardPlan) -> usize,
                       choose: fn(&mut BoardPlan, usize)| {
        view! {
            <Select
                label
                options=Signal::derive(move || options(&board.read()))
                chosen=Signal::derive(move || chosen(&board.read()))
                on_choose=move |index| change(&|board| choose(board, index))
            />
        }
    };
    let switch = move |label: String,
                       is_on: fn(&BoardPlan) -> bool,
                       set: fn(&mut BoardPlan, bool)| {
        view! { <Switch label is_on=Signal::derive(move || is_on(&board.read())) on_switch=move |on| change(&|board| set(board, on)) /> }
    };
    let unless = move |applies: fn(&BoardPlan) -> bool| move || !applies(&board.read());

    let activity = select(
        t!(teach_game),
        |_| Activity::all().into_iter().map(words::activity).collect(),
        |board| index_of(&Activity::all(), &board.activity),
        |board, index| board.activity = Activity::all()[index],
    );
    let size = select(
        t!(settings_size),
        |board| board.sides().into_iter().map(common::size).collect(),
        |board| index_of(&board.sides(), &board.side),
        |board, index| board.side = board.sides()[index],
    );
    let continent = select(
        t!(deck_continent),
        |_| {
            continents()
                .into_iter()
                .map(place_match::continent)
                .collect()
        },
        |board| index_of(&continents(), &board.continent),
        |board, index| board.continent = continents()[index],
    );
    let pause = select(
        t!(settings_pause),
        |_| {
            pauses()
                .into_iter()
                .map(Pause::seconds)
                .map(settings::pause)
                .collect()
        },
        |board| index_of(&pauses(), &board.pause),
        |board, index| board.pause = pauses()[index],
    );
    let mystery = switch(
        t!(teach_option_mystery),
        |board| board.mystery,
        |board, on| board.mystery = on,
    );
    let together = switch(
        t!(settings_together),
        |board| board.turning == Turning::Together,
        |board, on| {
            board.turning = if on {
                Turning::Together
            } else {
                Turning::OneAtATime
            }
        },
    );
    let typed = switch(
        t!(teach_option_typed),
        |board| board.guessing == Guessing::Typing,
        |board, on| {
            board.guessing = if on {
                Guessing::Typing
            } else {
                Guessing::Tapping
            }
        },
    );
    let coach = switch(
        t!(teach_option_coach),
        |board| board.coach,
        |board, on| board.coach = on,
    );
    view! {
        {activity}
        {size}
        <p class="muted" hidden=unless(is_too_fine_for_phones)>{t!(teach_not_for_phones)}</p>
        <div class="stack" hidden=unless(|board| board.room() > 0)>
            {continent}
            <Countries board on_change />
            <div hidden=unless(|board| board.activity == Activity::Letters)>{mystery}</div>
            {pause}
            {together}
        </div>
        <div hidden=unless(|board| board.activity == Activity::Arrows)>{typed}</div>
        {coach}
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
    let index = Signal::derive(move || {
        picked
            .get()
            .map_or(0, |one| index_of(&candidates.read(), &one))
    });
    let add = move |_| {
        let mut changed = board.get();
        let Some(country) = candidates.read().get(index.get()).copied() else {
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
        let remove = move |_| {
            let mut changed = board.get();
            changed.chosen.retain(|one| *one != country);
            on_change.run((changed,));
            if let Some(button) = add_button.get() {
                page::focus(&button);
            }
        };
        view! {
            <button class="button suggestion" aria-label=t!(place_match_remove, country = world::name(country)) on:click=remove>
                {world::name(country)}
                <Icon glyph=Glyph::Close />
            </button>
        }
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
                options=Signal::derive(move || candidates.get().into_iter().map(world::name).collect::<Vec<_>>())
                chosen=index
                on_choose=move |index: usize| picked.set(candidates.read().get(index).copied())
            />
            <button class="button" node_ref=add_button on:click=add>{t!(teach_add_country)}</button>
        </div>
        <div class="lesson-editor-countries">{move || board.get().chosen.into_iter().map(removable).collect_view()}</div>
        <p class="muted" class:is-wrong=move || board.read().check().is_err()>{state}</p>
    }
}

fn continents() -> Vec<Option<Continent>> {
    [None]
        .into_iter()
        .chain(Continent::all().map(Some))
        .collect()
}

fn pauses() -> Vec<Pause> {
    (1..=Pause::LONGEST)
        .chain([0])
        .filter_map(Pause::new)
        .collect()
}

fn is_too_fine_for_phones(board: &BoardPlan) -> bool {
    board.side == 5 && matches!(board.activity, Activity::Deck(deck) if deck.shows(Side::Name))
}
