//! The screen before a game of Crossout.

use leptos::prelude::*;

use crate::play::crossout::{self, Intent};
use crate::play::{Mode, Refusal, RuleSet};
use crate::rules::crossout::Size;
use crate::rules::{Name, NameError};
use crate::text::{common, crossout as words, t};
use crate::ui::game::SetUpScreen;
use crate::ui::state::{Claim, Focus, OpenGame, Saves};
use crate::ui::widgets::{Choices, TextForm};

#[component]
pub fn CrossoutSetUp(mode: Mode, rules: RuleSet) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let intro = match rules {
        RuleSet::Classic => t!(crossout_classic_intro),
        RuleSet::Arrows => t!(crossout_arrows_intro),
    };
    let start = move |typed| match game.try_send(Intent::Start(typed)) {
        Err(Refusal::Crossout(crossout::Refusal::Name(error))) => Some(error),
        _ => None,
    };
    view! {
        <SetUpScreen
            mode
            welcome=t!(crossout_welcome)
            intro
            options=move || view! { <SizeChoices rules /> }
        >
            <Show when=move || rules.is_run() fallback=StartButton>
                <NameForm button=t!(common_start) starts_focused=true on_submit=start />
            </Show>
        </SetUpScreen>
    }
}

#[component]
fn StartButton() -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let node = NodeRef::new();
    expect_context::<Focus>().claim(node, Claim::Control);
    view! {
        <button
            node_ref=node
            class="button primary"
            on:click=move |_| game.send(Intent::Start(String::new()))
        >
            {t!(common_start)}
        </button>
    }
}

#[component]
fn SizeChoices(rules: RuleSet) -> impl IntoView {
    let saves = expect_context::<Saves>();
    view! {
        <Choices
            legend=t!(settings_size)
            options=Size::ALL.map(|size| (size, common::size(size.side()))).into()
            chosen=Signal::derive(move || rules.size(&saves.settings()))
            on_choose=move |size| {
                saves.change_settings(|settings| rules.choose_size(settings, size))
            }
        />
    }
}

/// Asks for a name, and offers its plain spelling if it is refused.
#[component]
pub fn NameForm(
    button: String,
    #[prop(optional)] starts_focused: bool,
    /// Takes the name as typed, and gives any reason for refusing it.
    #[prop(into)]
    on_submit: Callback<(String,), Option<NameError>>,
) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let remembered = Memo::new(move |_| {
        saves
            .settings()
            .name
            .as_ref()
            .map_or("", Name::as_str)
            .to_owned()
    });
    let value = RwSignal::new(remembered.get());
    Effect::watch(
        move || remembered.get(),
        move |name, _, _| value.set(name.clone()),
        false,
    );
    let (spelling, set_spelling) = signal(None);
    let submit = move |typed| {
        set_spelling.set(match on_submit.run((typed,)) {
            Some(NameError::Character { plain, .. }) => plain,
            _ => None,
        });
    };
    let offer = move |name: Name| {
        let words = words::use_spelling(name.as_str());
        let accept = move |_| {
            value.set(name.as_str().into());
            submit(value.get());
        };
        view! {
            <button class="button" on:click=accept>
                {words}
            </button>
        }
    };
    view! {
        <TextForm label=t!(crossout_your_name) value button starts_focused on_submit=submit />
        <ShowLet some=spelling children=offer />
    }
}
