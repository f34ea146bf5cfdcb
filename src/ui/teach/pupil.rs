//! One pupil's review, a board at a time.

use leptos::prelude::*;

use super::missing::Missing;
use crate::play::Replay;
use crate::play::teach::{Handle, Page};
use crate::record::{Lesson, Plan};
use crate::text::format::{list, phrases};
use crate::text::{self, ListStyle, review, t, teach as words};
use crate::ui::game::Report;
use crate::ui::pages::MoveByMove;
use crate::ui::state::{Chore, Dialog, HandedIn, Lessons, Navigation, Popup};
use crate::ui::widgets::{Choices, Listing, TopBar, WhileSome};

#[component]
pub fn PupilPage(lesson: Lesson, handle: Handle) -> impl IntoView {
    let lessons = expect_context::<Lessons>();
    let lesson = StoredValue::new(lesson);
    // Another tab may delete it, or replace it with a later one.
    let work = Memo::new(move |_| lessons.work(&lesson.read_value(), handle));
    view! {
        <WhileSome
            value=work
            fallback=|| view! { <Missing text=t!(teach_no_such_hand_in) /> }
            let:work
        >
            <PupilReview lesson=lesson.get_value() handle work />
        </WhileSome>
    }
}

#[component]
fn PupilReview(lesson: Lesson, handle: Handle, work: Memo<HandedIn>) -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let dialog = expect_context::<Dialog>();
    dialog.close_with_component();
    Effect::watch(move || work.track(), move |_, _, _| dialog.close(), false);
    let back = Page::Results(lesson.id()).address();
    let delete = Chore::DeleteHandIn(lesson.id(), handle);
    let ask = move |_| dialog.open(Popup::Chore(delete));
    let boards = (0..).zip(Plan::of(&lesson).boards);
    let options = boards.map(|(index, board)| (index, words::board(index, &board)));
    let open = navigation.bookmark(0);
    let name = work.get_untracked().name;
    let title = name.clone();
    let shown = move || Some((open.get(), work.read().games.get(open.get())?.clone()));
    view! {
        <TopBar title is_typed=true back>
            <bdi class="top-bar-subtitle" translate="no">
                {lesson.title().to_owned()}
            </bdi>
        </TopBar>
        <Choices
            legend=t!(teach_boards)
            options=options.collect()
            chosen=open
            on_choose=move |index| open.set(index)
        />
        // A list of one, so that each board, and each later version of it, gets new elements.
        <For
            each=shown
            key=|(number, replay)| (*number, replay.label().steps)
            let((number, replay))
        >
            <BoardReview name=name.clone() replay number />
        </For>
        <div class="row marks-actions">
            <button class="button danger" on:click=ask>
                {t!(teach_delete_hand_in)}
            </button>
        </div>
    }
}

#[component]
fn BoardReview(name: String, replay: Replay, number: usize) -> impl IntoView {
    let label = replay.label();
    let outcome = match label.steps {
        0 => t!(teach_not_begun),
        _ => review::headline(&replay),
    };
    let headline = phrases([outcome].into_iter().chain(text::result::marks(&label)));
    let kind = label.mode.kind();
    let findings = replay.result().map_or(Vec::new(), |result| {
        words::marks::mysteries(&result.findings)
    });
    let findings = findings
        .into_iter()
        .map(|line| view! { <p>{line}</p> })
        .collect_view();
    // A board that was under way when time was called has no review, but its moves can be read.
    let rows = text::lesson::moves_side_by_side([&replay.scene()]);
    let so_far = (replay.boards() == 0 && !rows.is_empty())
        .then(|| view! { <Listing headings=vec![t!(reply_move), name.clone()] rows /> });
    let report = replay.board(0).cloned().map(|board| {
        let countries = || {
            list(
                board.countries().into_iter().map(text::world::name),
                ListStyle::Series,
            )
        };
        let hidden = review::hidden(&board).unwrap_or_else(countries);
        view! {
            <div class="columns">
                <div class="stack">
                    <Report label board pupil=name />
                    <p>{hidden}</p>
                    {findings}
                </div>
                <MoveByMove replay index=0 number />
            </div>
        }
    });
    view! {
        <div class="stack review" class=(kind.word(), true)>
            <h2 class="headline">{headline}</h2>
            {report}
            {so_far}
        </div>
    }
}
