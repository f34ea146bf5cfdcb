//! A stored game: its report, and its boards move by move.

use leptos::either::Either;
use leptos::prelude::*;

use super::problem::ProblemPage;
use super::still::Still;
use crate::play::{Label, Replay, Route};
use crate::rules::Country;
use crate::text::{self, common, review as words, t};
use crate::ui::game::{Appraised, ChallengeButton, ConfirmReplace, Report, ShareButton};
use crate::ui::state::{Announcer, Dialog, Navigation, Saves};
use crate::ui::widgets::{Glyph, IconButton, TopBar, return_point};

#[component]
pub fn ReviewPage(id: String) -> impl IntoView {
    let (saves, navigation) = (expect_context::<Saves>(), expect_context::<Navigation>());
    let replay = Memo::new(move |_| saves.replay(&id));
    move || match replay.get().map(|replay| navigation.as_challenged(replay)) {
        Ok(replay) => Either::Left(view! { <GameReview replay /> }),
        Err(problem) => Either::Right(view! { <ProblemPage problem /> }),
    }
}

#[component]
fn GameReview(replay: Replay) -> impl IntoView {
    let (saves, navigation) = (expect_context::<Saves>(), expect_context::<Navigation>());
    let label = replay.label();
    let (kind, can_resume, boards) = (label.mode.kind(), replay.can_resume(), replay.boards());
    let (headline, verdict) = (words::headline(&replay), text::verdict(&label));
    let appraised = replay.result().map(Appraised::new);
    let replay = StoredValue::new(replay);
    let last = boards.saturating_sub(1);
    let index = navigation.bookmark(replay.with_value(Replay::last_played).unwrap_or(last));
    // A board that found no room in storage is gone after a reload, but its bookmark is not.
    index.update(|index| *index = last.min(*index));
    let dialog = expect_context::<Dialog>();
    dialog.close_with_component();
    let take_up = move || navigation.go(&saves.resume(&replay.read_value()));
    let resume = move |_| {
        if saves.would_replace(&replay.read_value()) {
            dialog.open(move || view! { <ConfirmReplace on_yes=take_up /> });
        } else {
            take_up();
        }
    };
    let back = navigation.back(Route::Statistics);
    view! {
        <TopBar title=t!(review_open) back>
            <div class="top-bar-subtitle">{common::game(kind)}</div>
        </TopBar>
        <div class="stack review" class=(kind.word(), true)>
            <p class="muted">{words::caption(&label)}</p>
            <h2 class="headline">{headline}</h2>
            {(!verdict.is_empty()).then(|| view! { <p class="strong">{verdict}</p> })}
            <Show when=move || can_resume>
                <button class="button primary" on:click=resume>{t!(review_resume)}</button>
            </Show>
            <Show when=move || { boards > 1 }>
                <div class="stepper">
                    <Step glyph=Glyph::Previous label=t!(review_earlier_board) value=index by=-1 most=last />
                    <p>{move || words::board_number(index.get(), boards)}</p>
                    <Step glyph=Glyph::Next label=t!(review_later_board) value=index by=1 most=last />
                </div>
            </Show>
            <For each=move || [index.get()] key=|index| *index let:index>
                <BoardReview replay index appraised />
            </For>
        </div>
    }
}

#[component]
fn BoardReview(
    replay: StoredValue<Replay>,
    index: usize,
    appraised: Option<Appraised>,
) -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let Some(board) = replay.read_value().board(index).cloned() else {
        return Either::Left(view! { <p>{t!(review_nothing_yet)}</p> });
    };
    let label = replay.read_value().label();
    let Label { mode, is_over, .. } = label;
    let help = Route::Help(Some(mode.kind())).address();
    let is_one_of_several = replay.read_value().boards() > 1 || appraised.is_none() || !is_over;
    let summary = is_one_of_several.then(|| text::result::board_summary(&label, &board));
    let hidden = match words::hidden(&board) {
        Some(sentence) => Either::Left(view! { <p>{sentence}</p> }),
        None => Either::Right(view! { <CountryList countries=board.countries() /> }),
    };
    let findings = appraised.map(|appraised| {
        let line = |finding| view! { <p>{text::findings::review_line(finding)}</p> };
        let result = appraised.result.read_value();
        result.findings.iter().map(line).collect_view()
    });
    // A class has yet to play a lesson's board, and another game would lose its pupil the way back.
    let leads_on = !replay.read_value().is_of_lesson();
    // A mystery that is still open is part of the result to come.
    let sharing = appraised
        .filter(|_| leads_on && !replay.read_value().awaits_name())
        .map(|appraised| {
            view! {
                <ShareButton appraised class:primary=true />
                <ChallengeButton appraised board=board.clone() />
            }
        });
    Either::Right(view! {
        {summary.map(|summary| view! { <h2>{summary}</h2> })}
        <div class="columns">
            <div class="stack">
                <Report label board />
                {hidden}
                {findings}
                <div class="review-actions">
                    {sharing}
                    // Two players go back for their rematch, which lets the other one start.
                    <Show when=move || leads_on && is_over && !mode.has_opponent()>
                        <button class="button" on:click=move |_| navigation.play_another(mode)>{t!(common_play_another)}</button>
                    </Show>
                </div>
                <a class="review-meaning" node_ref=return_point(&help) href=help.clone()>{t!(review_meaning)}</a>
            </div>
            <MoveByMove replay index />
        </div>
    })
}

#[component]
fn CountryList(countries: Vec<Country>) -> impl IntoView {
    let item = |country| view! { <li>{text::world::name(country)}</li> };
    (!countries.is_empty()).then(|| {
        view! { <ul class="review-countries" aria-label=t!(review_country_list)>{countries.into_iter().map(item).collect_view()}</ul> }
    })
}

#[component]
pub fn MoveByMove(replay: StoredValue<Replay>, index: usize) -> impl IntoView {
    let announcer = expect_context::<Announcer>();
    let most = replay.read_value().moves(index);
    let moves = RwSignal::new(most);
    let scene = Memo::new(move |_| replay.read_value().scene_at(index, moves.get()));
    // Each step is spoken, but not the position that the page opens on.
    Effect::watch(
        move || scene.get(),
        move |scene, _, _| announcer.say_unseen(text::status(scene)),
        false,
    );
    let all_the_way = most.cast_signed();
    view! {
        <div class="panel replay">
            <h2>{t!(review_step_through)}</h2>
            {move || view! { <Still scene=scene.get() /> }}
            <p class="replay-told">{move || text::status(&scene.read()).to_string()}</p>
            <div class="stepper">
                <Step glyph=Glyph::First label=t!(review_first_move) value=moves by=-all_the_way most />
                <Step glyph=Glyph::Previous label=t!(review_earlier_move) value=moves by=-1 most />
                <p>{move || words::move_number(moves.get(), most)}</p>
                <Step glyph=Glyph::Next label=t!(review_later_move) value=moves by=1 most />
                <Step glyph=Glyph::Last label=t!(review_last_move) value=moves by=all_the_way most />
            </div>
        </div>
    }
}

/// A button that changes a number, within `0..=most`.
#[component]
fn Step(
    glyph: Glyph,
    label: String,
    value: RwSignal<usize>,
    by: isize,
    most: usize,
) -> impl IntoView {
    let step = move || value.update(|value| *value = value.saturating_add_signed(by).min(most));
    view! { <IconButton class="button square" glyph label attr:data-repeats on_press=step /> }
}
