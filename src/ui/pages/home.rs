use leptos::prelude::*;

use super::about::Author;
use super::language::LanguageSelect;
use super::open_code::OpenCode;
use crate::play::teach::Page;
use crate::play::{Kind, Mode, Route, Target};
use crate::text::{common, dates, t};
use crate::ui::state::{Device, Navigation, Saves};
use crate::ui::widgets::{Glyph, Icon, IconLink, Title, in_slices, return_point};

#[component]
pub fn Home() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let device = expect_context::<Device>();
    // A long streak is counted after the page is drawn.
    let streak = in_slices(move || saves.count_current_streak(device.today()));
    let lesson = expect_context::<Navigation>().way_back_to_lesson();
    view! {
        <header class="top-bar home-bar">
            <Title title=t!(common_name) />
            <IconLink
                glyph=Glyph::Globe
                label=t!(atlas_title)
                href=Route::Atlas.address()
                use:return_point
            />
            <IconLink
                glyph=Glyph::Bars
                label=t!(stats_title)
                href=Route::Statistics.address()
                use:return_point
            />
            <IconLink
                glyph=Glyph::Sliders
                label=t!(settings_title)
                href=Route::Settings.address()
                use:return_point
            />
        </header>
        <p class="home-today">{move || dates::today(device.today(), streak.get().unwrap_or(0))}</p>
        {lesson
            .map(|href| {
                view! {
                    <a class="button" href=href>
                        {t!(lesson_back)}
                    </a>
                }
            })}
        <div class="columns home-offers">
            <Offer kind=Kind::Crossout />
            <Offer kind=Kind::Match />
        </div>
        <div class="home-foot">
            <a href=Route::Help(None).address() use:return_point>
                {t!(help_title)}
            </a>
            <OpenCode />
            <a href=Page::Lessons.address() use:return_point>
                {t!(teach_title)}
            </a>
            <a href=Route::About.address() use:return_point>
                {t!(common_about)}
            </a>
            <label class="home-language">
                <Icon glyph=Glyph::Language />
                <span class="spoken">{t!(language_label)}</span>
                <LanguageSelect />
            </label>
            <span class="home-offline" class:is-ready=move || device.is_ready_offline()>
                {t!(common_ready_offline)}
            </span>
            <Author />
        </div>
    }
}

#[component]
fn Offer(kind: Kind) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let device = expect_context::<Device>();
    // The picture's squares, row after row: # is face down, . is cleared and * is marked.
    let picture = match kind {
        Kind::Crossout => "##.#..*.##.###.#",
        Kind::Match => "##*###*##",
    };
    let square = |sign| view! { <span class:is-cleared=sign == '.' class:is-marked=sign == '*' /> };
    let progress = Memo::new(move |_| saves.daily_progress(kind, device.today()));
    view! {
        <section class="panel offer" class=(kind.word(), true) aria-label=common::game(kind)>
            <div class="offer-picture">{picture.chars().map(square).collect_view()}</div>
            <h2>{common::game(kind)}</h2>
            <p class="muted">{common::tagline(kind)}</p>
            <div class="row">
                <a
                    class="button primary"
                    href=Route::Play(Target::daily(kind, None)).address()
                    use:return_point
                    aria-label=move || dates::daily_button_of(kind, progress.get())
                >
                    {move || dates::daily_button(progress.get())}
                </a>
                <IconLink
                    class="button square"
                    glyph=Glyph::Calendar
                    label=dates::calendar_of(kind)
                    href=Route::Calendar(kind).address()
                    use:return_point
                />
            </div>
            <div class="row">
                {kind.modes().map(|mode| view! { <ModeLink mode /> }).collect_view()}
            </div>
        </section>
    }
}

#[component]
fn ModeLink(mode: Mode) -> impl IntoView {
    let about = format!("about-{}", mode.word());
    view! {
        <a
            class="button offer-mode"
            href=mode.address()
            use:return_point
            aria-label=common::mode(mode)
            aria-describedby=about.clone()
        >
            {common::mode(mode)}
            <small id=about.clone()>
                {common::mode_in_brief(mode)}
                " "
                {mode.is_original().then(|| view! { <b>{t!(common_original)}</b> })}
            </small>
        </a>
    }
}
