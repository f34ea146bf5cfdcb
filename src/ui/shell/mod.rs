//! The root component, which draws the screen for each address.

mod notices;
mod status;

use leptos::prelude::*;

use super::crossout::{CrossoutScreen, CrossoutSetUp};
use super::lesson::LessonPage;
use super::pages::{
    About, Calendar, Help, Home, ProblemPage, ReplyPage, ReviewPage, SettingsPage, Statistics,
};
use super::place_match::{MatchScreen, MatchSetUp};
use super::state::{Device, Dialog, Focus, Languages, Navigation, OpenGame, Saves, provide_state};
use super::teach::{Arrival, TeachPage};
use super::widgets::Modal;
use super::world::AtlasPage;
use crate::platform::{audio, page, taps};
use crate::play::teach::Page;
use crate::play::{Event, Kind, Rules, Screen};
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
    withdraw_stale_questions();
    keep_focus(screen);
    taps::guard();
    sound_the_events();
    watch_the_date();

    let languages = expect_context::<Languages>();
    view! {
        // Words are plain data, so a new language needs new elements.
        <For each=move || [languages.current()] key=|language| *language children=move |_| view! { <Page screen /> } />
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

/// A question was asked about the game as it stood, which another tab may have changed.
fn withdraw_stale_questions() {
    let (game, dialog) = (expect_context::<OpenGame>(), expect_context::<Dialog>());
    Effect::new(move || {
        if game.events().contains(&Event::CaughtUp) {
            dialog.close();
        }
    });
}

/// Each new address and each move is a chance to notice a clock that has been changed.
fn watch_the_date() {
    let (game, device) = (expect_context::<OpenGame>(), expect_context::<Device>());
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
    let (game, saves) = (expect_context::<OpenGame>(), expect_context::<Saves>());
    let cue = move || game.cue().filter(|_| untrack(|| saves.settings().sound));
    Effect::watch(cue, |cue, _, _| cue.map(audio::play), false);
}

/// Finds the focus a home after any change that may have removed its element.
fn keep_focus(screen: Memo<Screen>) {
    let (focus, game) = (expect_context::<Focus>(), expect_context::<OpenGame>());
    let (dialog, saves) = (expect_context::<Dialog>(), expect_context::<Saves>());
    let (device, languages) = (expect_context::<Device>(), expect_context::<Languages>());
    focus.follow(move || {
        _ = (
            screen.get(),
            game.label(),
            dialog.is_open(),
            saves.notices(),
            device.is_update_waiting(),
            languages.current(),
            languages.to_apologise_for(),
        );
    });
    focus.outlast(move || saves.track());
}
