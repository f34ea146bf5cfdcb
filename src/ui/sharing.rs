//! Sharing a result, a challenge, or a board for a class.

use std::fmt::Write;

use leptos::prelude::*;
use leptos::task::spawn_local;
use qrcodegen::{QrCode, QrCodeEcc};

use super::app::{App, use_app};
use super::kit::{Button, Group, Link, Paragraph, SheetBody};
use crate::platform::address::link_to;
use crate::platform::share::{Shared, share};
use crate::play::{self, Finished, Label, Route, Target};
use crate::record::Origin;
use crate::text;
use crate::text::share as words;

#[component]
pub fn ShareButtons(
    label: Label,
    board: Finished,
    /// The class of the first button.
    #[prop(default = "button")]
    class: &'static str,
) -> impl IntoView {
    let app = use_app();
    let game = StoredValue::new((label, board));
    // The messages wait for a press, so that they do not slow the move that ends a game.
    let send = move |message: fn(&Label, &Finished) -> String| {
        move || offer(app, game.with_value(|(label, board)| message(label, board)))
    };
    view! {
        <Button class label=words::SHARE on_press=send(result) />
        <Button label=words::CHALLENGE on_press=send(challenge) />
    }
}

fn result(label: &Label, board: &Finished) -> String {
    words::result(label, board, &link_to(&place(label)))
}

fn challenge(label: &Label, board: &Finished) -> String {
    let same_board = play::share::challenge(board).map(|link| Route::of_link(link).address());
    words::challenge(label, board, &link_to(&same_board.unwrap_or(place(label))))
}

/// The address at which such a game is played.
fn place(label: &Label) -> String {
    match label.origin {
        Origin::Daily(day) => Route::Play(Target::Daily(label.mode.kind(), Some(day))).address(),
        _ => label.mode.address(),
    }
}

fn offer(app: App, text: String) {
    spawn_local(async move {
        match share(&text).await {
            Shared::Sent => app.say(words::SHARED),
            Shared::Copied => app.say(words::COPIED),
            Shared::Cancelled => {}
            Shared::Refused => {
                let by_hand = move || {
                    let text = text.clone();
                    view! {
                        <SheetBody title=words::BY_HAND_TITLE>
                            <Selectable label=words::BY_HAND_TITLE text />
                        </SheetBody>
                    }
                };
                app.sheet.set(Some(by_hand.into()));
            }
        }
    });
}

#[component]
fn Selectable(label: &'static str, text: String) -> impl IntoView {
    view! {
        <textarea readonly aria-label=label>
            {text}
        </textarea>
    }
}

/// Deals a board with the chosen options, and shows its link and QR code.
#[component]
pub fn ClassLink(country: String) -> impl IntoView {
    let hash = match use_app().table(|table| table.class_link(&country)) {
        Ok(Some(link)) => Route::of_link(link).address(),
        Ok(None) => return ().into_any(),
        Err(note) => return view! { <Paragraph text=text::answer(&note) /> }.into_any(),
    };
    let url = link_to(&hash);
    let (side, path) = qr_code(&url);
    let text = url.clone();
    // The live region is inert behind a dialog, so the button itself reports.
    let label = RwSignal::new(words::CLASS_COPY.to_owned());
    let send = move || {
        let url = url.clone();
        spawn_local(async move {
            let report = match share(&url).await {
                Shared::Sent | Shared::Cancelled => words::CLASS_COPY,
                Shared::Copied => words::COPIED,
                Shared::Refused => words::CLASS_BY_HAND,
            };
            label.try_set(report.into());
        });
    };
    view! {
        <Paragraph text=words::CLASS_TEXT />
        <svg class="qr" role="img" aria-label=words::CLASS_QR viewBox=format!("-4 -4 {0} {0}", side + 8)>
            <path d=path />
        </svg>
        <Selectable label=words::CLASS_LINK_LABEL text />
        <Group class="row">
            <Button label=move || label.get() on_press=send />
            <Link class="button primary" label=words::CLASS_PLAY href=hash />
        </Group>
    }
    .into_any()
}

/// The width of a QR code in modules, and its dark modules as an SVG path.
fn qr_code(text: &str) -> (i32, String) {
    let Ok(code) = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low) else {
        return (0, String::new());
    };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|x| code.get_module(*x, y)) {
            let _ = write!(path, "M{x} {y}h1v1h-1z");
        }
    }
    (code.size(), path)
}
