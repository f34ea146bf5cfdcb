//! Export, import and erase.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use crate::platform::files::{self, Handed};
use crate::play::transfer::{Check, Import, Unfit};
use crate::record::export::{ImportError, LIMIT};
use crate::text::{Question, data as words, t};
use crate::ui::state::{Announcer, Device, Dialog, Popup, Saves, Task, Transfers};
use crate::ui::widgets::{Confirm, Progress, Sheet};

#[component]
pub fn Data() -> impl IntoView {
    let transfers = expect_context::<Transfers>();
    let dialog = expect_context::<Dialog>();
    // A file or a question must not turn up in the middle of a game.
    on_cleanup(move || transfers.stop_reading());
    let erase = move |_| {
        if transfers.may_start() {
            dialog.open(Popup::Erase);
        }
    };
    view! {
        <div class="panel">
            <h2>{t!(data_heading)}</h2>
            <p class="muted">{t!(data_intro)}</p>
            <ExportButton />
            <ImportButton />
            <button class="button danger" on:click=erase>
                {t!(data_erase)}
            </button>
            <TransferProgress />
        </div>
    }
}

#[component]
fn TransferProgress() -> impl IntoView {
    let transfers = expect_context::<Transfers>();
    let task = Memo::new(move |_| transfers.task());
    let caption = move || {
        task.get().map(|task| match task {
            Task::Exporting => t!(data_exporting),
            Task::Checking => t!(data_checking),
            Task::Importing => t!(data_importing),
        })
    };
    // The bar is at the foot of a long page, and the live region tells a screen reader of it.
    let announcer = expect_context::<Announcer>();
    let node = NodeRef::<leptos::html::Label>::new();
    Effect::new(move || {
        if let (Some(caption), Some(node)) = (caption(), node.get()) {
            announcer.say_unseen(caption);
            node.scroll_into_view_with_bool(false);
        }
    });
    let percent = Signal::derive(move || task.get().map(|_| transfers.percent()));
    let caption = Signal::derive(move || caption().unwrap_or_default());
    view! { <Progress caption percent node_ref=node /> }
}

#[component]
pub fn ExportButton() -> impl IntoView {
    let transfers = expect_context::<Transfers>();
    let device = expect_context::<Device>();
    let announcer = expect_context::<Announcer>();
    let dialog = expect_context::<Dialog>();
    let hand_over = move |text: String| {
        let name = words::file_name(untrack(|| device.today()));
        spawn_local(async move {
            match files::save(&name, &text).await {
                Handed::NotShared => dialog.open(Popup::ShareFile {
                    name,
                    text: text.into(),
                }),
                handed => announcer.say(handing_report(handed, &name)),
            }
        });
    };
    let export = move |_| {
        // The report would not be heard behind a dialog.
        dialog.close();
        transfers.export(hand_over);
    };
    view! {
        <button class="button" on:click=export>
            {t!(data_export)}
        </button>
    }
}

/// A share sheet opens only just after a tap, so a long export needs a second one.
#[component]
pub fn ShareFile(name: String, text: Arc<str>) -> impl IntoView {
    let announcer = expect_context::<Announcer>();
    let dialog = expect_context::<Dialog>();
    let share = move |_| {
        let (name, text) = (name.clone(), text.clone());
        dialog.close();
        spawn_local(async move {
            announcer.say(handing_report(files::save(&name, &text).await, &name))
        });
    };
    view! {
        <Sheet title=t!(data_ready_title) text=t!(data_ready)>
            <button class="button primary" on:click=share>
                {t!(data_share_file)}
            </button>
        </Sheet>
    }
}

/// What came of giving the player a file.
pub fn handing_report(handed: Handed, name: &str) -> String {
    match handed {
        Handed::ToDownload => t!(data_exported, file = name),
        Handed::Shared => t!(data_export_shared, file = name),
        Handed::Cancelled => t!(data_export_cancelled),
        Handed::NotShared | Handed::Refused => t!(data_not_exported),
    }
}

#[component]
fn ImportButton() -> impl IntoView {
    let transfers = expect_context::<Transfers>();
    let announcer = expect_context::<Announcer>();
    let dialog = expect_context::<Dialog>();
    let offer = move |checked: Result<Import, Unfit>| match checked {
        Ok(import) => {
            announcer.hush();
            dialog.open(Popup::Import(import));
        }
        Err(unfit) => announcer.say(words::import_error(unfit)),
    };
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        spawn_local(async move {
            match open(&file).await {
                Ok(check) if input.is_connected() => transfers.check(check, offer),
                Ok(_) => {}
                Err(cause) => announcer.say(cause),
            }
            // Otherwise choosing the same file again would be no change.
            input.set_value("");
        });
    };
    view! {
        <label class="button">
            <span>{t!(data_import)}</span>
            <input class="spoken" type="file" on:change=choose />
        </label>
    }
}

/// The check of a file, or why it is no export at all.
async fn open(file: &File) -> Result<Check, String> {
    // Refused before it is read, however large it is.
    if file.size() > LIMIT as f64 {
        return Err(words::import_error(ImportError::TooLarge.into()));
    }
    let bytes = files::read(file).await.ok_or_else(|| t!(data_unreadable))?;
    Check::new(&bytes).map_err(words::import_error)
}

#[component]
pub fn ConfirmImport(import: Import) -> impl IntoView {
    let transfers = expect_context::<Transfers>();
    let announcer = expect_context::<Announcer>();
    let question = Question {
        title: t!(data_import_title),
        text: words::import_question(import.summary),
        yes: t!(data_import_yes),
    };
    let merge = move || {
        transfers.import(import.clone(), move |stored| {
            announcer.report(move || words::imported(stored))
        })
    };
    view! { <Confirm question on_yes=merge /> }
}

#[component]
pub fn ConfirmErase() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let announcer = expect_context::<Announcer>();
    let erase = move || {
        saves.erase();
        announcer.report(|| t!(data_erased));
    };
    let question = Question {
        title: t!(data_erase_title),
        text: t!(data_erase_question),
        yes: t!(data_erase_yes),
    };
    view! { <Confirm question on_yes=erase /> }
}
