//! A stored game: its report, and its boards move by move.

use std::sync::Arc;

use leptos::prelude::*;

use super::ProblemPage;
use super::report::report;
use crate::play::{Kind, Label, Mode, Replay, Route, Scene};
use crate::text::{self, common, review as words};
use crate::ui::app::use_app;
use crate::ui::crossout::CrossoutBoard;
use crate::ui::kit::{
    Button, Glyph, Group, Heading, IconButton, Link, Paragraph, TopBar, deferred, redraw, when,
};
use crate::ui::place_match::MatchBoard;
use crate::ui::sharing::ShareButtons;

#[component]
pub fn ReviewPage(id: String) -> impl IntoView {
    let app = use_app();
    let replay = match app.store(|store| Replay::open(store, &id)) {
        Ok(replay) => Arc::new(replay),
        Err(problem) => return view! { <ProblemPage problem /> }.into_any(),
    };
    let Some(label) = replay.scene().label().cloned() else {
        return ().into_any();
    };
    let (kind, is_over, boards, caption) = (
        label.mode.kind(),
        label.is_over,
        replay.boards(),
        words::caption(&label),
    );
    let index = RwSignal::new(boards.saturating_sub(1));
    let chooser = move || {
        view! {
            <Group class="stepper">
                <Step glyph=Glyph::Previous label=words::EARLIER_BOARD value=index by=-1 most=boards - 1 />
                <Paragraph text=move || words::board_number(index.get(), boards) />
                <Step glyph=Glyph::Next label=words::LATER_BOARD value=index by=1 most=boards - 1 />
            </Group>
        }
        .into_any()
    };
    let resumed = replay.clone();
    let resume = move || {
        let replay = resumed.clone();
        let resume = move || app.go(&app.store(|store| replay.resume(store)).address());
        view! { <Button class="button primary" label=words::RESUME on_press=resume /> }.into_any()
    };
    let origin = app.origin.get_untracked();
    let back = if origin == Route::Home.address() {
        Route::Statistics.address()
    } else {
        origin
    };
    view! {
        <TopBar title=words::OPEN back>
            <Group class="subtitle">{common::game(kind)}</Group>
        </TopBar>
        <Group class=if kind == Kind::Match { "review match" } else { "review" }>
            <Paragraph class="muted" text=caption />
            {when(move || !is_over, resume)}
            {when(move || { boards > 1 }, chooser)}
            {redraw(move || view! { <BoardReview replay=replay.clone() label=label.clone() index=index.get() /> }.into_any())}
        </Group>
    }
    .into_any()
}

#[component]
fn BoardReview(replay: Arc<Replay>, label: Label, index: usize) -> impl IntoView {
    let app = use_app();
    let Some(board) = replay.board(index).cloned() else {
        return view! { <Paragraph text=words::NOTHING_YET /> }.into_any();
    };
    let most = replay.moves(index);
    let headline = words::headline(&replay.scene_at(index, most));
    let report = report(&board, &label);
    let moves = RwSignal::new(most);
    let spoken = replay.clone();
    // Each step is spoken, but not the position that the page opens on.
    Effect::new(move |before: Option<()>| {
        let scene = spoken.scene_at(index, moves.get());
        if before.is_some() {
            app.say_unseen(&text::status(&scene, None));
        }
    });
    let position = move || {
        let scene = replay.scene_at(index, moves.get());
        let sentence = text::status(&scene, None);
        view! { {still(scene)} <Paragraph class="told" text=sentence /> }.into_any()
    };
    // In a later task, so that the headline is painted without waiting for a board.
    let position = ViewFn::from(move || redraw(position.clone()));
    let position = deferred(Box::new(move || Some(position.clone())));
    let (mode, all_the_way) = (label.mode, most as isize);
    // Two players go back for their rematch, which lets the other one start.
    let offers_another = label.is_over && !matches!(mode, Mode::Two | Mode::Computer);
    let another = move || app.go(&mode.address());
    view! {
        <Heading class="headline" text=headline />
        <Group class="columns">
            <Group class="stack">
                {report}
                <Group class="actions">
                    <ShareButtons class="button primary" label board />
                    {offers_another.then(|| view! { <Button label=common::PLAY_ANOTHER on_press=another /> })}
                </Group>
                <Link class="" label=words::MEANING href=Route::Help(Some(mode.kind())).address() />
            </Group>
            <Group class="panel replay">
                <Heading text=words::STEP_THROUGH />
                {position}
                <Group class="stepper">
                    <Step glyph=Glyph::First label=words::FIRST_MOVE value=moves by=-all_the_way most />
                    <Step glyph=Glyph::Previous label=words::EARLIER_MOVE value=moves by=-1 most />
                    <Paragraph text=move || words::move_number(moves.get(), most) />
                    <Step glyph=Glyph::Next label=words::LATER_MOVE value=moves by=1 most />
                    <Step glyph=Glyph::Last label=words::LAST_MOVE value=moves by=all_the_way most />
                </Group>
            </Group>
        </Group>
    }
    .into_any()
}

/// A button that changes a number, within `0..=most`.
#[component]
fn Step(
    glyph: Glyph,
    label: &'static str,
    value: RwSignal<usize>,
    by: isize,
    most: usize,
) -> impl IntoView {
    let step = move || value.set(value.get_untracked().saturating_add_signed(by).min(most));
    view! { <IconButton class="button square" glyph label on_press=step /> }
}

/// A board to look at, and not to play.
pub fn still(scene: Scene) -> AnyView {
    match scene {
        Scene::Crossout(scene) => {
            view! { <CrossoutBoard scene=Memo::new(move |_| scene.clone()) /> }.into_any()
        }
        Scene::Match(scene) => {
            view! { <MatchBoard scene=Memo::new(move |_| scene.clone()) /> }.into_any()
        }
        Scene::SetUp(_) => ().into_any(),
    }
}
