use leptos::prelude::*;

use super::data::Data;
use super::language::LanguageSelect;
use crate::play::{Kind, Route};
use crate::record::{Keypad, Theme};
use crate::rules::Name;
use crate::text::{common, crossout, settings as words, t};
use crate::ui::crossout::NameForm;
use crate::ui::game::CoachSwitch;
use crate::ui::place_match::TurnOptions;
use crate::ui::state::{Announcer, Navigation, Saves};
use crate::ui::widgets::{Choices, Switch, TopBar};

#[component]
pub fn SettingsPage() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let announcer = expect_context::<Announcer>();
    let rename = move |typed: String| match Name::parse(&typed) {
        Ok(name) => {
            announcer.say(words::name_saved(&name));
            saves.change_settings(|settings| settings.name = Some(name));
            None
        }
        Err(error) => {
            announcer.say(crossout::name_error(&error));
            Some(error)
        }
    };
    let back = expect_context::<Navigation>().back(Route::Home);
    let themes = [Theme::System, Theme::Light, Theme::Dark];
    let keypads = [Keypad::OnTouch, Keypad::Always, Keypad::Never];
    view! {
        <TopBar title=t!(settings_title) back />
        <div class="columns">
            <div class="panel">
                <label class="switch">
                    <span>{t!(language_label)}</span>
                    <LanguageSelect />
                </label>
                <Choices
                    legend=t!(settings_theme)
                    options=themes.map(|theme| (theme, words::theme(theme))).into()
                    chosen=Signal::derive(move || saves.settings().theme)
                    on_choose=move |theme| saves.change_settings(|settings| settings.theme = theme)
                />
                <CoachSwitch />
                <h2>{common::game(Kind::Crossout)}</h2>
                <NameForm button=t!(settings_save_name) on_submit=rename />
                <Choices
                    legend=t!(crossout_keypad)
                    options=keypads.map(|keypad| (keypad, words::keypad(keypad))).into()
                    chosen=Signal::derive(move || saves.settings().keypad)
                    on_choose=move |keypad| {
                        saves.change_settings(|settings| settings.keypad = keypad)
                    }
                />
                <Switch
                    label=t!(settings_prompts)
                    is_on=Signal::derive(move || saves.settings().prompts)
                    on_switch=move |on| saves.change_settings(|settings| settings.prompts = on)
                />
                <h2>{common::game(Kind::Match)}</h2>
                <TurnOptions />
            </div>
            <Data />
        </div>
    }
}
