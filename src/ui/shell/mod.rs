//! The root component, which draws the screen for each address.

mod effects;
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
use super::state::{Languages, Navigation, provide_state};
use super::teach::{Arrival, TeachPage};
use super::world::AtlasPage;
use crate::platform::{fingers, taps};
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
    let screen = Memo::new(move |_| navigation.screen());

    effects::follow_the_theme();
    effects::start_each_screen_afresh(screen);
    effects::sound_the_events();
    effects::watch_the_date();
    taps::guard();
    fingers::follow();

    let languages = expect_context::<Languages>();
    view! {
        // A list of one, since a new key gets new elements. Words are plain data, and need them.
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
            // Likewise, so that nothing typed or focused carries over to another screen.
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
            view! {
                <ShowLet some=move || navigation.problem() let:problem>
                    <ProblemPage problem />
                </ShowLet>
            }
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
