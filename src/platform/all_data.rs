//! Everything that the site has stored, taken as a whole.

use js_sys::JSON;
use wasm_bindgen::JsValue;

use super::host::{self, Module};
use super::storage::{self, StorageError};
use crate::common::backup::{Backup, Entry};

/// The key of an account that stays signed in. It opens the account, so it never leaves the device.
const SIGNED_IN: &str = "vasenjakt-signed-in";

async fn database(function: &str, arguments: &[JsValue]) -> Result<JsValue, StorageError> {
    Ok(Module::import("saves.js").await?.call(function, arguments).await?)
}

/// A copy of everything. Says too whether the database could be read.
pub async fn copy() -> (Backup, Result<(), StorageError>) {
    let mut local = storage::entries();
    local.retain(|(key, _)| key != SIGNED_IN);
    let read = async {
        let json = String::from(JSON::stringify(&database("entries", &[]).await?)?);
        serde_json::from_str::<Vec<Entry>>(&json).map_err(|_| StorageError::Blocked)
    };
    match read.await {
        Ok(database) => (Backup { local, database }, Ok(())),
        Err(error) => (Backup { local, database: Vec::new() }, Err(error)),
    }
}

/// Writes all of a backup or none of it. What it does not mention stays.
pub async fn restore(backup: &Backup) -> Result<(), StorageError> {
    let before: Vec<_> = backup.local.iter().map(|(key, _)| (key, storage::read(key))).collect();
    let write = async {
        backup.local.iter().try_for_each(|(key, text)| storage::write(key, text))?;
        let entries = JSON::parse(&serde_json::to_string(&backup.database).expect("entries are texts"))?;
        database("putAll", &[entries]).await
    };
    if let Err(error) = write.await {
        // Removed first, so that there is room for all that was there.
        before.iter().for_each(|(key, _)| storage::remove(key));
        for (key, text) in before {
            text.map(|text| storage::write(key, &text));
        }
        return Err(error);
    }
    storage::remove(SIGNED_IN);
    host::restart_other_tabs();
    Ok(())
}

/// Deletes every save and the cached map tiles. The site's own offline copy stays.
pub async fn delete() -> Result<(), StorageError> {
    storage::entries().iter().for_each(|(key, _)| storage::remove(key));
    let cleared = database("deleteAll", &[]).await;
    host::restart_other_tabs();
    cleared.map(drop)
}
