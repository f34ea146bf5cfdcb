use leptos::prelude::*;

use super::still::Still;
use crate::play::{Kind, Route, RuleSet, example, illustration};
use crate::text::help::{self, Topic};
use crate::text::{common, t};
use crate::ui::state::Navigation;
use crate::ui::widgets::{TopBar, return_point};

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
    // Another game would lose a pupil the way back.
    let is_in_lesson = expect_context::<Navigation>()
        .way_back_to_lesson()
        .is_some();
    view! {
        <div class="panel" class=(kind.word(), true)>
            <h2>{common::game(kind)}</h2>
            <div class="help-example" inert>
                {illustration(kind).map(|scene| view! { <Still scene /> })}
            </div>
            <p class="muted help-caption">{help::picture(kind)}</p>
            <Show when=move || !is_in_lesson>
                <ExampleLinks kind />
            </Show>
            <Topics topics=help::topics(kind) />
        </div>
    }
}

#[component]
fn ExampleLinks(kind: Kind) -> impl IntoView {
    let links = match kind {
        Kind::Crossout => vec![
            (
                example::crossout_address(RuleSet::Arrows),
                t!(help_play_example),
            ),
            (
                example::crossout_address(RuleSet::Classic),
                t!(help_play_classic),
            ),
        ],
        Kind::Match => vec![(example::match_address(), t!(help_play_example))],
    };
    let link = |(href, words): (String, String)| {
        view! {
            <a class="button" href=href use:return_point>
                {words}
            </a>
        }
    };
    view! { <div class="row help-links">{links.into_iter().map(link).collect_view()}</div> }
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
