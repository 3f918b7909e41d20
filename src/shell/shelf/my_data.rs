//! The backup file and "delete my data", in the shelf's settings.

use crate::common::backup::{self, Backup};
use crate::common::link::Params;
use crate::common::save;
use crate::platform::all_data;
use crate::platform::files::{self, FileError};
use crate::platform::storage::StorageError;
use crate::shell::prelude::*;

#[component]
pub fn MyData() -> impl IntoView {
    let tasks = Tasks::new();
    let (restoring, deleting) = (RwSignal::new(false), RwSignal::new(false));
    let picked = StoredValue::new(Backup::default());
    let pick = move |file| {
        tasks.spawn(async move {
            match read_backup(file).await {
                Ok(backup) => {
                    notices::withdraw("problem");
                    picked.set_value(backup);
                    restoring.set(true);
                }
                Err(cause) => refuse(cause),
            }
        });
    };
    view! {
        <section class="my-data">
            <h3>{t("Dina data", "Your data")}</h3>
            <p class="hint">{t(
                "Allt ligger bara i den här webbläsaren. En säkerhetskopia är en fil med alla spel, egna lekar och konton.",
                "Everything is in this browser only. A backup is one file with all games, decks and accounts.",
            )}</p>
            <Button icon="download" label=t("Spara en säkerhetskopia", "Save a backup") on_click=move |_| tasks.spawn(export()) />
            <FileButton label=t("Läs in en säkerhetskopia", "Restore a backup") accept=".json,application/json" on_pick=pick />
            <Button icon="trash-2" label=t("Radera mina data", "Delete my data") on_click=move |_| deleting.set(true) />
        </section>
        <Confirm
            open=restoring
            title=t("Läsa in säkerhetskopian?", "Restore this backup?")
            text=t(
                "Spel, egna lekar och konton i filen ersätter motsvarande på den här enheten. Resten lämnas som det är.",
                "The games, decks and accounts in the file replace their counterparts on this device. The rest stays as it is.",
            )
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

async fn export() {
    let (backup, database) = all_data::copy().await;
    files::download(&format!("spelhyllan-{}.json", clock::date_stamp()), "application/json", &save::encode(&backup));
    if database.is_err() {
        notices::problem(t(
            "Väsenjakt kom inte med, eftersom webbläsaren blockerar dess lagring. Resten finns i filen.",
            "Väsenjakt is not included, because the browser blocks its storage. The rest is in the file.",
        ));
    }
}

async fn read_backup(file: web_sys::File) -> Result<Backup, Phrase> {
    let bytes = files::read(&file, backup::MAX_BYTES).await.map_err(|error| match error {
        FileError::TooLarge => Phrase("filen är större än 50 MB", "the file is larger than 50 MB"),
        FileError::Unreadable => Phrase("filen går inte att läsa", "the file cannot be read"),
    })?;
    Backup::from_bytes(&bytes).map_err(save::SaveError::cause)
}

fn refuse(cause: Phrase) {
    notices::problem(move || {
        tr!(
            lang(),
            "Säkerhetskopian lästes inte in: {}. Ingenting har ändrats.",
            "The backup was not restored: {}. Nothing has changed.",
            cause.get(lang())
        )
    });
}

async fn restore(backup: Backup) {
    match all_data::restore(&backup).await {
        Ok(()) => restart("restored"),
        Err(StorageError::Full) => refuse(Phrase("lagringen är full", "storage is full")),
        Err(StorageError::Blocked) => refuse(Phrase("webbläsaren blockerar lagring", "the browser blocks storage")),
    }
}

async fn delete() {
    match all_data::delete().await {
        Ok(()) => restart("deleted"),
        Err(_) => notices::problem(t(
            "Väsenjakts lagring gick inte att nå. Rensa webbplatsdata i webbläsarens inställningar. Resten är raderat.",
            "Väsenjakt's storage could not be reached. Clear the site's data in the browser's settings. The rest is deleted.",
        )),
    }
}

/// Starts afresh from what is now stored. `tell_done` picks up the word.
fn restart(done: &str) {
    location_bar::set_params(&Params::default().with("done", done));
    location_bar::reload();
}

pub fn tell_done(params: &Params) {
    match params.get("done") {
        Some("restored") => notices::info(t("Säkerhetskopian är inläst.", "The backup has been restored.")),
        Some("deleted") => notices::info(t("Alla dina data är raderade.", "All your data has been deleted.")),
        _ => {}
    }
}
