//! The root component, which draws the screen for each address.

mod modal;
mod notices;
mod status;

use leptos::prelude::*;

use super::crossout::{CrossoutScreen, CrossoutSetUp};
use super::lesson::LessonPage;
use super::pages::{
    About, Calendar, Help, Home, ProblemPage, ReplyPage, ReviewPage, SettingsPage, Statistics,
};
use super::place_match::{MatchScreen, MatchSetUp};
use super::state::{Device, Dialog, Languages, Navigation, OpenGame, Saves, provide_state};
use super::teach::{Arrival, TeachPage};
use super::world::AtlasPage;
use crate::platform::{audio, fingers, page, taps};
use crate::play::teach::Page;
use crate::play::{Kind, Rules, Screen};
use modal::Modal;
use notices::Notices;
use status::Status;

/// The whole app.
#[component]
pub fn Shell() -> impl IntoView {
    provide_state();
    let navigation = expect_context::<Navigation>();
    let saves = expect_context::<Saves>();
    let screen = Memo::new(move |_| navigation.screen());

    Effect::new(move || page::set_theme(saves.settings().theme));
    start_each_screen_afresh(screen);
    taps::guard();
    fingers::follow();
    sound_the_events();
    watch_the_date();

    let languages = expect_context::<Languages>();
    view! {
        // Words are plain data, so a new language needs new elements.
        <For
            each=move || [languages.current()]
            key=|language| *language
            children=move |_| view! { <Page screen /> }
        />
    }
}

#[component]
fn Page(screen: Memo<Screen>) -> impl IntoView {
    view! {
        <Notices />
        <main class=move || layout(&screen.read())>
            // A list of one: a new key gets new elements, so nothing typed or focused carries over.
            <For each=move || [screen.get()] key=Screen::clone children=draw />
            <Status />
        </main>
        <Modal />
    }
}

fn draw(screen: Screen) -> AnyView {
    match screen {
        Screen::Home => view! { <Home /> }.into_any(),
        Screen::SetUp(mode) => match mode.rules() {
            Rules::Crossout(rules) => view! { <CrossoutSetUp mode rules /> }.into_any(),
            Rules::Match(opponent) => view! { <MatchSetUp mode opponent /> }.into_any(),
        },
        Screen::Crossout(_) => view! { <CrossoutScreen /> }.into_any(),
        Screen::Match(_) => view! { <MatchScreen /> }.into_any(),
        Screen::Lesson(_) => view! { <LessonPage /> }.into_any(),
        Screen::Reply(_) => view! { <ReplyPage /> }.into_any(),
        Screen::Calendar(kind) => view! { <Calendar kind /> }.into_any(),
        Screen::Review(id) => view! { <ReviewPage id /> }.into_any(),
        Screen::Help(kind) => view! { <Help kind /> }.into_any(),
        Screen::Statistics => view! { <Statistics /> }.into_any(),
        Screen::Settings => view! { <SettingsPage /> }.into_any(),
        Screen::Atlas => view! { <AtlasPage /> }.into_any(),
        Screen::Teach(page) => view! { <TeachPage page /> }.into_any(),
        Screen::Arrival(address) => view! { <Arrival address /> }.into_any(),
        Screen::About => view! { <About /> }.into_any(),
        Screen::Problem => {
            let navigation = expect_context::<Navigation>();
            (move || {
                navigation
                    .problem()
                    .map(|problem| view! { <ProblemPage problem /> })
            })
            .into_any()
        }
    }
}

fn layout(screen: &Screen) -> &'static str {
    match screen {
        Screen::Crossout(_) => "game crossout",
        Screen::Match(_) => "game match",
        Screen::SetUp(mode) => match mode.kind() {
            Kind::Crossout => "set-up crossout",
            Kind::Match => "set-up match",
        },
        Screen::Teach(Page::Results(_) | Page::Code(_)) => "page is-wide",
        _ => "page",
    }
}

fn start_each_screen_afresh(screen: Memo<Screen>) {
    let dialog = expect_context::<Dialog>();
    let start = move |_: &Screen, _: Option<&Screen>, _| {
        dialog.close();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    Effect::watch(move || screen.get(), start, false);
}

/// Each new address and each move is a chance to notice a clock that has been changed.
fn watch_the_date() {
    let game = expect_context::<OpenGame>();
    let device = expect_context::<Device>();
    Effect::watch(
        move || game.events(),
        move |_, _, _| device.read_the_date(),
        false,
    );
    // A board that was asked for too early opens when its day comes.
    Effect::watch(
        move || device.today(),
        move |_, _, _| game.catch_up(),
        false,
    );
}

fn sound_the_events() {
    let game = expect_context::<OpenGame>();
    let saves = expect_context::<Saves>();
    let cue = move || game.cue().filter(|_| untrack(|| saves.settings().sound));
    Effect::watch(cue, |cue, _, _| cue.map(audio::play), false);
}
