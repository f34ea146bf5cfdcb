use leptos::prelude::*;

use super::data::Data;
use super::options::{CoachToggle, TurnOptions, labels};
use crate::play::Kind;
use crate::record::{Keypad, Theme};
use crate::rules::Name;
use crate::text::{common, crossout, settings as words};
use crate::ui::app::use_app;
use crate::ui::kit::{Choices, Group, Heading, Toggle, TopBar};
use crate::ui::set_up::name_form;

#[component]
pub fn SettingsPage() -> impl IntoView {
    let app = use_app();
    let rename = move |typed: String| match Name::parse(&typed) {
        Ok(name) => {
            app.change_settings(&|settings| settings.name = Some(name.clone()));
            app.say(&words::name_saved(&name));
            None
        }
        Err(error) => {
            app.say(&crossout::name_error(&error));
            Some(error)
        }
    };
    view! {
        <TopBar title=words::TITLE back=app.origin.get_untracked() />
        <Group class="columns">
            <Group class="panel">
                <Choices
                    legend=words::THEME
                    labels=labels(words::THEMES)
                    get=|settings| settings.theme as usize
                    set=|settings, at| settings.theme = [Theme::System, Theme::Light, Theme::Dark][at]
                />
                <CoachToggle />
                <Heading text=common::game(Kind::Crossout) />
                {name_form(words::SAVE_NAME, false, Box::new(rename))}
                <Choices
                    legend=words::KEYPAD
                    labels=labels(words::KEYPADS)
                    get=|settings| settings.keypad as usize
                    set=|settings, at| settings.keypad = [Keypad::OnTouch, Keypad::Always, Keypad::Never][at]
                />
                <Toggle label=words::PROMPTS get=|settings| settings.prompts set=|settings, on| settings.prompts = on />
                <Heading text=common::game(Kind::Match) />
                <TurnOptions />
            </Group>
            <Data />
        </Group>
    }
}
