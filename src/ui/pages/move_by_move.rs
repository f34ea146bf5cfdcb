//! A finished board, a move at a time.

use leptos::prelude::*;

use super::still::Still;
use crate::play::Replay;
use crate::text::{self, review as words, t};
use crate::ui::state::{Announcer, Navigation};
use crate::ui::widgets::{Glyph, IconButton};

#[component]
pub fn MoveByMove(
    #[prop(into)] replay: Signal<Replay>,
    /// Which of the game's boards.
    index: usize,
    /// That board's place among those that the page can show.
    number: usize,
) -> impl IntoView {
    let announcer = expect_context::<Announcer>();
    let most = replay.read_untracked().moves(index);
    let moves = expect_context::<Navigation>().step_on(number, most);
    let scene = Memo::new(move |_| replay.read().scene_at(index, moves.get()));
    // Each step is spoken, but not the position that the page opens on.
    Effect::watch(
        move || moves.get(),
        move |_, _, _| announcer.say_unseen(text::status(&scene.read_untracked())),
        false,
    );
    let all_the_way = most.cast_signed();
    view! {
        <div class="panel replay">
            <h2>{t!(review_step_through)}</h2>
            {move || view! { <Still scene=scene.get() /> }}
            <p class="replay-told">{move || text::status(&scene.read()).to_string()}</p>
            <div class="stepper">
                <Step
                    glyph=Glyph::First
                    label=t!(review_first_move)
                    value=moves
                    by=-all_the_way
                    most
                />
                <Step glyph=Glyph::Previous label=t!(review_earlier_move) value=moves by=-1 most />
                <p>{move || words::move_number(moves.get(), most)}</p>
                <Step glyph=Glyph::Next label=t!(review_later_move) value=moves by=1 most />
                <Step
                    glyph=Glyph::Last
                    label=t!(review_last_move)
                    value=moves
                    by=all_the_way
                    most
                />
            </div>
        </div>
    }
}

/// A button that changes a number, within `0..=most`.
#[component]
pub fn Step(
    glyph: Glyph,
    label: String,
    value: RwSignal<usize>,
    by: isize,
    #[prop(into)] most: Signal<usize>,
) -> impl IntoView {
    let step =
        move || value.update(|value| *value = value.saturating_add_signed(by).min(most.get()));
    view! { <IconButton class="button square" glyph label attr:data-repeats on_press=step /> }
}
