use leptos::prelude::*;

use crate::play::{Kind, Problem, Route, Target};
use crate::record::Day;
use crate::text::{problems, t};
use crate::ui::state::{Device, Navigation};
use crate::ui::widgets::TopBar;

#[component]
pub fn ProblemPage(problem: Problem) -> impl IntoView {
    let device = expect_context::<Device>();
    let instead = match problem {
        Problem::FutureDay(kind, day) => Some(view! { <TodaysBoard kind awaited=day /> }),
        _ => None,
    };
    let is_only_way = instead.is_none();
    let title = problems::title(&problem);
    let cause = move || problems::cause(&problem, device.today());
    view! {
        <TopBar title=t!(common_name) />
        <div class="panel narrow">
            <h2 class="headline">{title}</h2>
            <p>{cause}</p>
            {instead}
            <a class="button" class:primary=is_only_way href=Route::Home.address()>{t!(problems_go_home)}</a>
        </div>
    }
}

/// Offers the player's own daily board, and opens the awaited one when its day comes.
#[component]
fn TodaysBoard(kind: Kind, awaited: Day) -> impl IntoView {
    let (device, navigation) = (expect_context::<Device>(), expect_context::<Navigation>());
    let address = move |day| Route::Play(Target::Daily(kind, day)).address();
    let open_if_due = move |today: &Day, _: Option<&Day>, _| {
        if *today >= awaited {
            navigation.go(&address(Some(awaited)));
        }
    };
    Effect::watch(move || device.today(), open_if_due, false);
    view! { <a class="button primary" href=address(None)>{t!(problems_play_today)}</a> }
}
