use leptos::prelude::*;

use super::review::still;
use crate::play::{Kind, example};
use crate::text::common;
use crate::text::help::{self, Topic};
use crate::ui::app::use_app;
use crate::ui::kit::{Group, Heading, Paragraph, Span, TopBar, all};

/// The rules of one game, or of both.
#[component]
pub fn Help(kind: Option<Kind>) -> impl IntoView {
    let wanted = Kind::ALL
        .into_iter()
        .filter(move |game| kind.is_none_or(|kind| kind == *game));
    let mut games = wanted.map(|kind| view! { <GameHelp kind /> }.into_any());
    view! {
        <TopBar title=help::TITLE back=use_app().origin.get_untracked() />
        <Group class="columns">
            {all(&mut games)}
            <Group class="panel">
                <Heading text=help::COACH_TITLE />
                {topics(help::COACH_TOPICS)}
            </Group>
        </Group>
    }
}

#[component]
fn GameHelp(kind: Kind) -> impl IntoView {
    let picture = example(kind).map_or(().into_any(), still);
    view! {
        <Group class=if kind == Kind::Match { "panel match" } else { "panel" }>
            <Heading text=common::game(kind) />
            <div class="example" inert>{picture}</div>
            <Paragraph class="muted caption" text=help::picture(kind) />
            {topics(help::topics(kind))}
        </Group>
    }
}

fn topics(topics: &'static [Topic]) -> AnyView {
    all(&mut topics.iter().map(|&(lead, text)| {
        view! { <p><Span class="strong" text=lead /> " " {text}</p> }.into_any()
    }))
}
