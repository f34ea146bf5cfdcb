//! Handing in, which a pupil may do at any time.

use leptos::prelude::*;

use crate::play::Route;
use crate::play::lesson::Work;
use crate::play::result::GameResult;
use crate::text::{lesson as words, t};
use crate::ui::game::HandOver;
use crate::ui::widgets::TopBar;

#[component]
pub fn WorkPage(work: Work) -> impl IntoView {
    let Work {
        title,
        boards,
        pupil,
        results,
        hand_in,
        cover,
    } = work;
    let has_results = !results.is_empty();
    let row = |(number, result): (usize, &GameResult)| {
        view! {
            <li>
                <a class="button" href=Route::Review(result.label.id.clone()).address()>
                    <span>{t!(lesson_board, number = number + 1)}</span>
                    " "
                    <span class="lesson-note">{words::outcome(result)}</span>
                </a>
            </li>
        }
    };
    let rows = results.iter().enumerate().map(row).collect_view();
    let message = t!(lesson_message, name = &pupil.name, title = &title);
    view! {
        <TopBar title=t!(lesson_hand_in) back=cover.clone()>
            <bdi class="top-bar-subtitle lesson-title" translate="no">
                {title}
            </bdi>
        </TopBar>
        <div class="lesson lesson-work">
            <div class="panel">
                <p class="lesson-standing">
                    <bdi class="lesson-pupil" translate="no">
                        {pupil.name}
                    </bdi>
                    " "
                    <span>{words::progress(pupil.finished, boards)}</span>
                </p>
                <p class="lesson-note">{t!(lesson_how_to_hand_in)}</p>
                <HandOver hand_in message qr_label=t!(lesson_qr) />
            </div>
            <div class="stack">
                <Show when=move || pupil.next != boards>
                    <a class="button" href=pupil.way_on.clone()>
                        {t!(lesson_go_on, number = pupil.next + 1)}
                    </a>
                </Show>
                {has_results.then(|| view! { <ul class="lesson-list">{rows}</ul> })}
                <p class="lesson-note">{t!(lesson_promise)} " " {t!(share_replay_proof)}</p>
                <a class="button" href=cover>
                    {t!(lesson_another_pupil)}
                </a>
            </div>
        </div>
    }
}
