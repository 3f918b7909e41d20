//! The backup file and "delete my data", in the shelf's settings.

use super::errand::{self, Failure};
use crate::common::link::Params;
use crate::common::store::Stored;
use crate::common::{backup, save};
use crate::platform::files::{self, FileError};
use crate::platform::{host, store};
use crate::shell::policy::restore::{Described, Task};
use crate::shell::prelude::*;

#[component]
pub fn MyData() -> impl IntoView {
    let tasks = Tasks::new();
    let (restoring, deleting) = (RwSignal::new(false), RwSignal::new(false));
    let (picked, replaced) = (StoredValue::new(Vec::new()), StoredValue::new(Vec::new()));
    let pick = move |file| {
        tasks.spawn(async move {
            match read_backup(file).await {
                Ok((bytes, losers)) => {
                    notices::withdraw("problem");
                    picked.set_value(bytes);
                    replaced.set_value(losers);
                    restoring.set(true);
                }
                Err(failure) => refuse(failure),
            }
        });
    };
    view! {
        <section class="my-data">
            <h3>{t("Dina data", "Your data")}</h3>
            <p class="hint">
                {t(
                    "Allt ligger bara i den här webbläsaren. En säkerhetskopia är en fil med alla spel, egna lekar och konton.",
                    "Everything is in this browser only. A backup is one file with all games, decks and accounts.",
                )}
            </p>
            <Button
                icon="download"
                label=t("Spara en säkerhetskopia", "Save a backup")
                on_click=move |_| tasks.spawn(export())
            />
            <FileButton
                label=t("Läs in en säkerhetskopia", "Restore a backup")
                accept=".json,application/json"
                on_pick=pick
            />
            <Button icon="trash-2" label=t("Radera mina data", "Delete my data") on_click=move |_| deleting.set(true) />
        </section>
        <Confirm
            open=restoring
            title=t("Läsa in säkerhetskopian?", "Restore this backup?")
            text=t(
                "Egna lekar, rekord och anteckningar i filen läggs till dem som redan finns här.",
                "The decks, records and notes in the file are added to those that are here already.",
            )
            details=move || replacements(replaced.get_value())
            yes=t("Läs in", "Restore")
            on_yes=move || tasks.spawn(restore(picked.get_value()))
        />
        <Confirm
            open=deleting
            title=t("Radera alla dina data?", "Delete all your data?")
            text=t(
                "Alla spel, egna lekar, konton och inställningar försvinner från den här enheten. Bara en säkerhetskopia kan ge dem tillbaka.",
                "All games, decks, accounts and settings will be gone from this device. Only a backup can bring them back.",
            )
            yes=t("Radera allt", "Delete everything")
            on_yes=move || tasks.spawn(delete())
        />
    }
}

fn replacements(replaced: Vec<Described>) -> AnyView {
    if replaced.is_empty() {
        return view! { <p>{t("Inget på den här enheten ersätts.", "Nothing on this device is replaced.")}</p> }
            .into_any();
    }
    view! {
        <div class="prose">
            <p>
                <strong>{t("Det här ersätts, och läggs undan:", "These are replaced, and put aside:")}</strong>
            </p>
            <ul>{replaced.into_iter().map(|save| view! { <li>{errand::line(save)}</li> }).collect_view()}</ul>
        </div>
    }
    .into_any()
}

pub fn save_backup(name: &str, stored: Stored) {
    share_file(
        &format!("{name}-{}.json", clock::date_stamp()),
        "application/json",
        save::encode(&stored.into_backup()),
    );
}

async fn export() {
    let (stored, database) = store::everything().await;
    save_backup("spelhyllan", stored);
    if database.is_err() {
        notices::problem(t(
            "Kontona kom inte med, eftersom webbläsaren blockerar deras lagring. Resten finns i filen.",
            "Accounts are not included, because the browser blocks their storage. The rest is in the file.",
        ));
    }
}

/// The file's bytes, and what restoring it would replace.
async fn read_backup(file: web_sys::File) -> Result<(Vec<u8>, Vec<Described>), Failure> {
    let bytes = files::read(&file, backup::MAX_BYTES).await.map_err(|error| match error {
        FileError::TooLarge => Failure::File(Phrase("filen är större än 50 MB", "the file is larger than 50 MB")),
        FileError::Unreadable => Failure::File(Phrase("filen går inte att läsa", "the file cannot be read")),
    })?;
    let replaced = errand::plan(Task::Restore, &bytes).await?.replaced;
    Ok((bytes, replaced))
}

fn refuse(failure: Failure) {
    notices::problem(move || {
        tr!(
            lang(),
            "Säkerhetskopian lästes inte in: {}. Ingenting har ändrats.",
            "The backup was not restored: {}. Nothing has changed.",
            failure.cause(lang())
        )
    });
}

async fn restore(file: Vec<u8>) {
    errand::carry_out(Task::Restore, &file).await.map_or_else(refuse, |()| restart("restored"));
}

async fn delete() {
    let deleted = store::delete_everything().await;
    host::restart_other_tabs();
    match deleted {
        Ok(()) => restart("deleted"),
        Err(_) => notices::problem(t(
            "Kontonas lagring gick inte att nå. Rensa webbplatsdata i webbläsarens inställningar. Resten är raderat.",
            "The accounts' storage could not be reached. Clear the site's data in the browser's settings. The rest is deleted.",
        )),
    }
}

/// Starts afresh from what is now stored. `tell_done` picks up the word.
pub fn restart(done: &str) {
    location_bar::set_params(&Params::default().with("done", done));
    location_bar::reload();
}

pub fn tell_done(params: &Params) {
    match params.get("done") {
        Some("restored") => notices::info(t("Säkerhetskopian är inläst.", "The backup has been restored.")),
        Some("deleted") => notices::info(t("Alla dina data är raderade.", "All your data has been deleted.")),
        Some("brought-back") => notices::info(t("Det är tillbaka.", "It has been brought back.")),
        _ => {}
    }
}
