//! Naming a mystery, once its board is solved.

use leptos::either::{Either, EitherOf3};
use leptos::ev::SubmitEvent;
use leptos::html::{H2, Input};
use leptos::prelude::*;

use super::typing::{country_sender, gather_stray_letters};
use crate::platform::{focus, page};
use crate::play::place_match::{Clue, Intent, Question};
use crate::rules::Letter;
use crate::rules::place_match::mystery::CLUES;
use crate::text::place_match::mystery as words;
use crate::text::{self, t};
use crate::ui::state::{Claim, Focus, OpenGame, Pictures};
use crate::ui::widgets::WorldMap;

/// Until this clue is opened, its room holds the whole world, with no pin.
const PIN_CLUE: usize = 1;

/// The letters and the clues, which cover the solved board.
#[component]
pub fn MysteryClues(question: Memo<Question>) -> impl IntoView {
    let letters = Memo::new(move |_| question.read().letters.clone());
    let tile = |letter: &Letter| view! { <li>{letter.as_char()}</li> };
    let row = move |index| {
        let clue = Memo::new(move |_| question.read().clues.get(index).cloned());
        view! { <ClueRow index clue /> }
    };
    // The focus leaves the covered board. In the field, it would raise a keyboard over the clues.
    let heading = NodeRef::<H2>::new();
    if page::is_touch_screen() {
        let focus = expect_context::<Focus>();
        focus.take(heading);
        focus.claim(heading, Claim::Control);
    }
    view! {
        <section class="mystery">
            <h2 node_ref=heading tabindex="-1">
                {t!(mystery_heading)}
                <Show when=move || {
                    question.read().total > 1
                }>
                    " "
                    <span class="mystery-number">
                        {move || {
                            t!(
                                count_of, number = question.read().number, total = question.read().total
                            )
                        }}
                    </span>
                </Show>
            </h2>
            <ul class="mystery-letters" aria-label=t!(mystery_letters)>
                {move || letters.read().iter().map(tile).collect_view()}
            </ul>
            <p class="mystery-caption">{move || words::caption(&question.read())}</p>
            <ol class="mystery-clues" aria-label=t!(mystery_clues)>
                {(0..CLUES).map(row).collect_view()}
            </ol>
        </section>
    }
}

#[component]
fn ClueRow(index: usize, clue: Memo<Option<Clue>>) -> impl IntoView {
    let pictures = expect_context::<Pictures>();
    let picture = move || match clue.get()? {
        Clue::Continent(_) => None,
        Clue::Pin { spot, .. } => pictures
            .land()
            .map(|_| Either::Left(view! { <WorldMap label=t!(mystery_map) around=spot /> })),
        Clue::Flag(flag, _) => pictures.secret_flag(flag?).map(|url| {
            Either::Right(
                view! { <img class="flag" src=url alt=t!(mystery_flag) draggable="false" /> },
            )
        }),
    };
    // A picture's words are always heard, and are seen only until it arrives.
    let content = move || match (clue.get(), picture()) {
        (None, _) => EitherOf3::A(view! {
            <Show when=move || index == PIN_CLUE && pictures.land().is_some()>
                <div class="mystery-backdrop" aria-hidden="true">
                    <WorldMap label="" />
                </div>
            </Show>
            <p>{words::closed_clue(index)} <span class="spoken">" " {t!(mystery_closed)}</span></p>
        }),
        (Some(clue), None) => EitherOf3::B(view! { <p>{words::clue(&clue)}</p> }),
        (Some(clue), Some(picture)) => EitherOf3::C(view! {
            <div class="mystery-picture">{picture}</div>
            <p class="spoken">{words::clue(&clue)}</p>
        }),
    };
    view! {
        <li class="mystery-clue" class:is-open=move || clue.read().is_some()>
            <span class="mystery-clue-number">{text::number(index + 1)}</span>
            {content}
        </li>
    }
}

/// The field has no suggestions, since three letters would list the answer.
#[component]
pub fn MysteryForm(question: Memo<Question>) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let typed = RwSignal::new(String::new());
    let open = Memo::new(move |_| question.read().clues.len());
    let field = NodeRef::<Input>::new();
    gather_stray_letters(field);
    if !page::is_touch_screen() {
        let focus = expect_context::<Focus>();
        focus.take(field);
        focus.claim(field, Claim::Control);
    }
    let give = country_sender(typed, Intent::Name);
    let answer = move |event: SubmitEvent| {
        event.prevent_default();
        give(typed.get());
    };
    // Text that was refused does not stay for the next country.
    let number = Memo::new(move |_| question.read().number);
    Effect::watch(
        move || number.get(),
        move |_, _, _| typed.set(String::new()),
        false,
    );
    view! {
        <form class="text-form mystery-form" on:submit=answer>
            <div class="field">
                <input
                    node_ref=field
                    aria-label=t!(place_match_country)
                    autocomplete="off"
                    spellcheck="false"
                    placeholder=t!(place_match_country)
                    bind:value=typed
                />
            </div>
            <button class="button primary" on:mousedown=focus::leave_in_field>
                {t!(mystery_answer)}
            </button>
        </form>
        <div class="row mystery-help" on:mousedown=focus::leave_in_field>
            // It stays when the clues run out, so that the focus does, and "Tell me" keeps its place.
            <button
                class="button"
                aria-disabled=move || (open.get() == CLUES).to_string()
                on:click=move |_| game.send(Intent::Clue)
            >
                {move || {
                    if open.get() == 0 { t!(mystery_first_clue) } else { t!(mystery_another_clue) }
                }}
            </button>
            <button class="button" on:click=move |_| game.send(Intent::Tell)>
                {t!(mystery_tell_me)}
            </button>
        </div>
    }
}
