//! What the first move does not need, and so is downloaded after it can be made.
//!
//! `cargo xtask build` moves all the code and text that only [`fetch`] reaches into a second wasm
//! file. Any other build, such as `trunk serve`, is one file, and loading is immediate.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::app::{App, use_app};
use super::crossout::Coach;
use super::game::GameMenu;
use super::history::Moves;
use super::kit::{Paragraph, SheetBody, redraw};
use super::pages::{
    About, Calendar, GameOptions, Help, ProblemPage, ReviewPage, SettingsPage, Statistics,
};
use super::place_match::{Advice, Par};
use super::result::BoardResult;
use super::sharing::ClassLink;
use crate::play::{Advisor, CrossoutScene, Label, MatchScene, Mode, Problem, Route};
use crate::rules::place_match::View;
use crate::text::common;

#[derive(Clone)]
pub enum Part {
    Page(Result<Route, Problem>),
    /// The figures of a finished board, and the ways to share it.
    Result(Label),
    Menu(Label),
    Moves,
    /// A class link for the options chosen, and this country as typed.
    ClassLink(String),
    Options(Mode),
    /// The odds of a Crossout board, and of the guess being typed.
    Coach(Memo<CrossoutScene>, RwSignal<String>),
    Par(View),
    /// The buttons of Place Match that need the analysis.
    Advice(Memo<MatchScene>),
}

#[derive(Clone, Copy)]
pub enum Loading {
    NotAsked,
    UnderWay,
    Failed,
    Done(fn(Part) -> AnyView),
}

/// Draws a part as soon as its code is here.
#[component]
pub fn Later(
    part: Part,
    /// Whether to leave the download to its usual time, just after the first screen.
    #[prop(optional)]
    can_wait: bool,
) -> impl IntoView {
    let app = use_app();
    if !can_wait {
        load(app);
    }
    redraw(move || match app.later.get() {
        Loading::Done(draw) => untrack(|| draw(part.clone())),
        Loading::Failed => {
            view! { <Paragraph class="working" text=common::NOT_LOADED /> }.into_any()
        }
        Loading::UnderWay => {
            view! { <Paragraph class="working" text=common::LOADING /> }.into_any()
        }
        Loading::NotAsked => ().into_any(),
    })
}

/// Opens the dialog on a part.
pub fn open_sheet(app: App, title: &'static str, part: Part) {
    let sheet = move || {
        let part = part.clone();
        view! {
            <SheetBody title>
                <Later part />
            </SheetBody>
        }
    };
    app.sheet.set(Some(sheet.into()));
}

/// Starts the download, or tries it again if it failed.
pub fn load(app: App) {
    if matches!(
        app.later.get_untracked(),
        Loading::NotAsked | Loading::Failed
    ) {
        app.later.set(Loading::UnderWay);
        spawn_local(async move {
            let (draw, advisor) = fetch().await.ok().unzip();
            app.table(|table| table.advisor = advisor);
            app.later.set(draw.map_or(Loading::Failed, Loading::Done));
        });
    }
}

type Code = (fn(Part) -> AnyView, Advisor);

#[cfg(split)]
#[leptos::wasm_split::wasm_split(later, fallible, wasm_split_path = leptos::wasm_split)]
fn fetch() -> Result<Code, leptos::wasm_split::SplitLoaderError> {
    Ok((draw, Advisor::EXACT))
}

#[cfg(not(split))]
async fn fetch() -> Result<Code, ()> {
    Ok((draw, Advisor::EXACT))
}

fn draw(part: Part) -> AnyView {
    match part {
        Part::Result(label) => view! { <BoardResult label /> }.into_any(),
        Part::Menu(label) => view! { <GameMenu label /> }.into_any(),
        Part::Moves => view! { <Moves /> }.into_any(),
        Part::ClassLink(country) => view! { <ClassLink country /> }.into_any(),
        Part::Options(mode) => view! { <GameOptions mode /> }.into_any(),
        Part::Coach(scene, typed) => view! { <Coach scene typed /> }.into_any(),
        Part::Par(view) => view! { <Par view /> }.into_any(),
        Part::Advice(scene) => view! { <Advice scene /> }.into_any(),
        Part::Page(Err(problem)) => view! { <ProblemPage problem /> }.into_any(),
        Part::Page(Ok(route)) => match route {
            Route::Calendar(kind) => view! { <Calendar kind /> }.into_any(),
            Route::Review(id) => view! { <ReviewPage id /> }.into_any(),
            Route::Help(kind) => view! { <Help kind /> }.into_any(),
            Route::Statistics => view! { <Statistics /> }.into_any(),
            Route::Settings => view! { <SettingsPage /> }.into_any(),
            Route::About => view! { <About /> }.into_any(),
            Route::Home | Route::Play(_) => ().into_any(),
        },
    }
}
