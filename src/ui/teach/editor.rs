//! Making a lesson. The draft is in the store, so it survives a reload.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::board_options::BoardOptions;
use super::boards::Boards;
use super::draft::Draft;
use crate::platform;
use crate::play::teach::{Page, PlanError};
use crate::play::with_gazetteer;
use crate::record::{Activity, BoardPlan, Language, Lesson, LessonError, Plan};
use crate::text::{t, teach as words};
use crate::ui::state::{Announcer, Chore, Dialog, Focus, Languages, Lessons, Navigation, Popup};
use crate::ui::widgets::{LanguageOptions, TopBar};

#[component]
pub fn Editor() -> impl IntoView {
    let lessons = expect_context::<Lessons>();
    let announcer = expect_context::<Announcer>();
    let dialog = expect_context::<Dialog>();
    let draft = Draft {
        lessons,
        plan: Memo::new(move |_| lessons.draft().unwrap_or_default()),
        wanted: RwSignal::new(0),
    };
    let board = Memo::new(move |_| draft.plan.read().boards[draft.open()].clone());
    let change = move |changed: BoardPlan| {
        let open = draft.open();
        lessons.change_draft(|plan| {
            if let Some(board) = plan.boards.get_mut(open) {
                board.clone_from(&changed);
            }
        });
    };
    let title_field = NodeRef::new();
    let retitle = move |event| {
        let title = event_target_value(&event);
        announcer.hush();
        lessons.change_draft(|plan| plan.title.clone_from(&title));
    };
    let ask_to_clear = move |_| dialog.open(Popup::Chore(Chore::ClearDraft));
    view! {
        <TopBar title=t!(teach_new_lesson) back=Page::Lessons.address() />
        <div class="columns lesson-editor">
            <div class="panel">
                <label class="field">
                    <span class="field-label">{t!(teach_lesson_title)}</span>
                    <input
                        node_ref=title_field
                        autocomplete="off"
                        dir="auto"
                        maxlength=Lesson::LONGEST_TITLE
                        prop:value=move || draft.plan.read().title.clone()
                        on:input=retitle
                    />
                </label>
                <LanguageChoice draft />
                <Boards draft />
            </div>
            <section class="panel">
                <h2>
                    {move || {
                        t!(common_board_of, number = draft.open() + 1, total = draft.boards())
                    }}
                </h2>
                <BoardOptions board on_change=change />
            </section>
            <div class="row">
                <button class="button" on:click=ask_to_clear>
                    {t!(teach_start_again)}
                </button>
                <MakeButton draft title_field />
            </div>
        </div>
    }
}

#[component]
fn MakeButton(draft: Draft, title_field: NodeRef<Input>) -> impl IntoView {
    let languages = expect_context::<Languages>();
    let navigation = expect_context::<Navigation>();
    let announcer = expect_context::<Announcer>();
    let focus = expect_context::<Focus>();
    let finish = move |dealt: Result<Lesson, PlanError>| match dealt {
        Ok(lesson) => {
            draft.lessons.keep(&lesson);
            draft.lessons.change_draft(|plan| *plan = Plan::default());
            navigation.replace(&Page::Code(lesson.id()).address());
        }
        Err(error) => {
            if let PlanError::Board(index, _) = error {
                draft.wanted.set(index);
            }
            if let PlanError::Lesson(LessonError::NoTitle | LessonError::LongTitle) = error
                && let Some(field) = title_field.get_untracked()
            {
                focus.give(field.into());
            }
            announcer.say(words::plan_error(&error));
        }
    };
    let make = move |_| {
        let plan = draft.plan.get();
        let language = plan.language.as_deref().and_then(Language::parse);
        // A board's letters come from the names in the lesson's language, which may need fetching.
        let has_letters = plan
            .boards
            .iter()
            .any(|board| board.activity == Activity::Letters);
        let Some(language) = language.filter(|_| has_letters) else {
            return finish(plan.deal(&mut platform::dice()));
        };
        spawn_local(async move {
            let names = languages.gazetteer(language).await;
            match names {
                // Meanwhile the teacher has left, changed the plan, or made it by an earlier tap.
                _ if draft.plan.try_get_untracked().as_ref() != Some(&plan) => {}
                Some(names) => finish(with_gazetteer(names, || plan.deal(&mut platform::dice()))),
                None => announcer.say(t!(teach_bad_language)),
            }
        });
    };
    view! {
        <button class="button primary" on:click=make>
            {t!(teach_make)}
        </button>
    }
}

#[component]
fn LanguageChoice(draft: Draft) -> impl IntoView {
    let chosen = move || {
        draft
            .plan
            .read()
            .language
            .as_deref()
            .and_then(Language::parse)
    };
    let choose = move |event| {
        let tag = Some(event_target_value(&event)).filter(|tag| !tag.is_empty());
        draft
            .lessons
            .change_draft(|plan| plan.language.clone_from(&tag));
    };
    view! {
        <label class="switch">
            <span>{t!(language_label)}</span>
            <select on:change=choose>
                <option value="" prop:selected=move || chosen().is_none()>
                    {t!(teach_own_language)}
                </option>
                <LanguageOptions chosen=Signal::derive(chosen) />
            </select>
        </label>
    }
}
