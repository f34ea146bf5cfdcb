use leptos::prelude::*;

use crate::platform::updates;
use crate::play::{Problem, Route, Target};
use crate::text::{problems, t};
use crate::ui::state::Device;
use crate::ui::widgets::TopBar;

#[component]
pub fn ProblemPage(problem: Problem) -> impl IntoView {
    let device = expect_context::<Device>();
    let instead = match problem {
        Problem::FutureDay(kind, _) => Some(Route::Play(Target::daily(kind, None)).address()),
        _ => None,
    };
    let is_looking = problem.may_need_update() && !updates::is_one_file();
    if is_looking {
        updates::look_for_update();
    }
    let is_only_way = instead.is_none();
    let title = problems::title(&problem);
    let cause = move || problems::cause(&problem, device.today());
    view! {
        <TopBar title=t!(common_name) />
        <div class="panel narrow">
            <h2 class="headline">{title}</h2>
            <p>{cause}</p>
            {is_looking.then(|| view! { <p class="muted">{t!(problems_looking)}</p> })}
            {instead
                .map(|href| {
                    view! {
                        <a class="button primary" href=href>
                            {t!(problems_play_today)}
                        </a>
                    }
                })}
            <a class="button" class:primary=is_only_way href=Route::Home.address()>
                {t!(problems_go_home)}
            </a>
        </div>
    }
}
