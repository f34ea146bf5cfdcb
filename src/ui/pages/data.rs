//! Export, import and erase.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use crate::platform::files;
use crate::play::Store;
use crate::play::transfer::{self, Import};
use crate::record::export::{ImportError, LIMIT};
use crate::text::data as words;
use crate::ui::app::{App, use_app};
use crate::ui::kit::{Button, Group, Heading, Paragraph, Span, confirm};

#[component]
pub fn Data() -> impl IntoView {
    let app = use_app();
    let export = move || {
        let file = app.store(transfer::export);
        let saved = files::download(&words::file_name(app.today.get_untracked()), &file);
        app.say(if saved.is_ok() {
            words::EXPORTED
        } else {
            words::NOT_EXPORTED
        });
    };
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            spawn_local(async move {
                offer_import(app, &file).await;
                // Otherwise choosing the same file again would be no change.
                input.set_value("");
            });
        }
    };
    let erase = move || {
        let agreed = move || {
            app.store(Store::erase);
            app.catch_up();
            app.say(words::ERASED);
        };
        confirm(
            app,
            words::ERASE_TITLE.into(),
            words::ERASE_QUESTION.into(),
            words::ERASE_YES,
            agreed.into(),
        );
    };
    view! {
        <Group class="panel">
            <Heading text=words::HEADING />
            <Paragraph class="muted" text=words::INTRO />
            <Button label=words::EXPORT on_press=export />
            <label class="button">
                <Span text=words::IMPORT />
                <input class="spoken" type="file" on:change=chosen />
            </label>
            <Button class="button danger" label=words::ERASE on_press=erase />
        </Group>
    }
}

async fn offer_import(app: App, file: &File) {
    // Refused before it is read, however large it is.
    if file.size() > LIMIT as f64 {
        return app.say(&words::import_error(ImportError::TooLarge));
    }
    let Some(bytes) = files::read(file).await else {
        return app.say(words::UNREADABLE);
    };
    let import = match app.store(|store| Import::check(&bytes, store)) {
        Ok(import) => import,
        Err(error) => return app.say(&words::import_error(error)),
    };
    let question = words::import_question(import.summary);
    let agreed = move || {
        app.store(|store| import.merge(store));
        app.catch_up();
        app.say(&words::imported(import.summary));
    };
    confirm(
        app,
        words::IMPORT_TITLE.into(),
        question,
        words::IMPORT_YES,
        agreed.into(),
    );
}
