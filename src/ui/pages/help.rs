use leptos::prelude::*;

use super::still::Still;
use crate::play::{Kind, Route, example};
use crate::text::help::{self, Topic};
use crate::text::{common, t};
use crate::ui::state::Navigation;
use crate::ui::widgets::TopBar;

/// The rules of one game, or of both.
#[component]
pub fn Help(kind: Option<Kind>) -> impl IntoView {
    let back = expect_context::<Navigation>().back(Route::Home);
    let kinds = kind.map_or(Kind::ALL.into(), |kind| vec![kind]);
    view! {
        <TopBar title=t!(help_title) back />
        <div class="columns">
            {kinds.into_iter().map(|kind| view! { <GameHelp kind /> }).collect_view()}
            <div class="panel">
                <h2>{t!(help_coach_title)}</h2>
                <Topics topics=help::coach_topics() />
            </div>
        </div>
    }
}

#[component]
fn GameHelp(kind: Kind) -> impl IntoView {
    view! {
        <div class="panel" class=(kind.word(), true)>
            <h2>{common::game(kind)}</h2>
            <div class="help-example" inert>
                {example(kind).map(|scene| view! { <Still scene /> })}
            </div>
            <p class="muted help-caption">{help::picture(kind)}</p>
            <Topics topics=help::topics(kind) />
        </div>
    }
}

#[component]
fn Topics(topics: Vec<Topic>) -> impl IntoView {
    let topic = |Topic { lead, text }| {
        view! {
            <p>
                <span class="strong">{lead}</span>
                " "
                {text}
            </p>
        }
    };
    topics.into_iter().map(topic).collect_view()
}
