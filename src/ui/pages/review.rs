//! A stored game: its report, and its boards move by move.

use leptos::prelude::*;

use super::move_by_move::{MoveByMove, Step};
use super::problem::ProblemPage;
use crate::play::result::{Finished, GameResult};
use crate::play::{Problem, Replay, Route};
use crate::record::GameId;
use crate::text::{self, Question, common, review as words, t};
use crate::ui::game::{Appraised, ChallengeButton, Report, ShareButton};
use crate::ui::state::{Dialog, Navigation, Popup, Saves};
use crate::ui::widgets::{Confirm, Glyph, TopBar, WhileSome, return_point};
use crate::ui::world::CountryTiles;

#[component]
pub fn ReviewPage(id: GameId) -> impl IntoView {
    let saves = expect_context::<Saves>();
    // Another tab may play on, or erase it.
    let replay = Memo::new(move |_| saves.replay(&id).ok());
    view! {
        <WhileSome
            value=replay
            fallback=|| view! { <ProblemPage problem=Problem::NoSuchGame /> }
            let:replay
        >
            <GameReview replay />
        </WhileSome>
    }
}

#[component]
fn GameReview(replay: Memo<Replay>) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let navigation = expect_context::<Navigation>();
    let label = Memo::new(move |_| replay.read().label());
    let kind = label.read_untracked().mode.kind();
    let verdict = Memo::new(move |_| text::verdict(&label.read()));
    let boards = Memo::new(move |_| replay.read().boards());
    let last = Signal::derive(move || boards.get().saturating_sub(1));
    let index = navigation.bookmark(untrack(|| {
        replay.read().last_played().unwrap_or(last.get())
    }));
    // A board that found no room in storage is gone after a reload, but its bookmark is not.
    index.update(|index| *index = last.get_untracked().min(*index));
    let board = Memo::new(move |_| replay.read().board(index.get()).cloned());

    let dialog = expect_context::<Dialog>();
    dialog.close_with_component();
    Effect::watch(move || replay.get(), move |_, _, _| dialog.close(), false);
    let resume = move |_| {
        if saves.would_replace(&replay.read()) {
            dialog.open(Popup::Resume(label.get().id));
        } else {
            navigation.go(&saves.resume(&replay.get()));
        }
    };
    let back = navigation.back(Route::Statistics);
    view! {
        <TopBar title=t!(review_open) back>
            <div class="top-bar-subtitle">{common::game(kind)}</div>
        </TopBar>
        <div class="stack review" class=(kind.word(), true)>
            <p class="muted">{move || words::caption(&label.read())}</p>
            <h2 class="headline">{move || words::headline(&replay.read())}</h2>
            <Show when=move || !verdict.read().is_empty()>
                <p class="strong">{verdict}</p>
            </Show>
            <Show when=move || replay.read().can_resume()>
                <button class="button primary" on:click=resume>
                    {t!(review_resume)}
                </button>
            </Show>
            <Show when=move || { boards.get() > 1 }>
                <div class="stepper">
                    <Step
                        glyph=Glyph::Previous
                        label=t!(review_earlier_board)
                        value=index
                        by=-1
                        most=last
                    />
                    <p>{move || words::board_number(index.get(), boards.get())}</p>
                    <Step
                        glyph=Glyph::Next
                        label=t!(common_next_board)
                        value=index
                        by=1
                        most=last
                    />
                </div>
            </Show>
            <Show when=move || board.read().is_none()>
                <p>{t!(review_nothing_yet)}</p>
            </Show>
            // A list of one, with new elements for each board, or for another version of it.
            <For each=move || board.get() key=move |board| (index.get(), board.moves()) let:board>
                <BoardReview replay index=index.get_untracked() board />
            </For>
        </div>
    }
}

#[component]
pub fn ConfirmResume(id: GameId) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let navigation = expect_context::<Navigation>();
    let resume = move || {
        if let Ok(replay) = saves.replay(&id) {
            navigation.go(&saves.resume(&replay));
        }
    };
    view! { <Confirm question=Question::replace() on_yes=resume /> }
}

#[component]
fn BoardReview(replay: Memo<Replay>, index: usize, board: Finished) -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let label = replay.read_untracked().label();
    let (mode, board) = (label.mode, StoredValue::new(board));
    let help = Route::Help(Some(mode.kind())).address();
    let result = Memo::new(move |_| replay.read().result());
    let is_over = move || replay.read().label().is_over;
    let is_one_of_several = move || replay.read().boards() > 1 || !is_over();
    let summary = text::result::board_summary(&label, &board.read_value());
    let hidden = words::hidden(&board.read_value()).map(|sentence| view! { <p>{sentence}</p> });
    let countries = board.read_value().countries();
    let findings = move || {
        let line = |finding| view! { <p>{text::findings::review_line(finding)}</p> };
        Some(
            result
                .read()
                .as_ref()?
                .findings
                .iter()
                .map(line)
                .collect_view(),
        )
    };
    // A class has yet to play a lesson's board, and another game would lose its pupil the way back.
    let leads_on = !label.id.is_of_lesson();
    // A mystery that is still open is part of the result to come.
    let to_share = Memo::new(move |_| {
        result
            .get()
            .filter(|_| leads_on && !replay.read().awaits_name())
    });
    let sharing = move |result: Memo<GameResult>| {
        let appraised = Appraised::new(result);
        view! {
            <ShareButton appraised is_main=true />
            <ChallengeButton appraised board=board.get_value() />
        }
    };
    view! {
        <Show when=is_one_of_several>
            <h2>{summary.clone()}</h2>
        </Show>
        <div class="columns">
            <div class="stack">
                <Report label board=board.get_value() />
                {hidden}
                {findings}
                <CountryTiles countries label=t!(world_countries_of_board) />
                <div class="review-actions">
                    <WhileSome value=to_share children=sharing />
                    // Two players go back for their rematch, which lets the other one start.
                    <Show when=move || leads_on && is_over() && !mode.has_opponent()>
                        <button class="button" on:click=move |_| navigation.play_another(mode)>
                            {t!(common_play_another)}
                        </button>
                    </Show>
                </div>
                <a class="review-meaning" use:return_point href=help>
                    {t!(review_meaning)}
                </a>
            </div>
            <MoveByMove replay index number=index />
        </div>
    }
}
