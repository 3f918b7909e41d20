//! The one way to all that the site stores, in either area. Small saves can also be had at once from [`storage`].

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::storage::{self, StorageError};
use super::{database, tasks};
use crate::common::store::{Area, Change, Key, Stored};

/// All in an area whose names begin with `prefix`.
pub async fn entries(area: Area, prefix: &str) -> Result<Stored, StorageError> {
    if area == Area::Local {
        return Ok(storage::beginning_with(prefix));
    }
    let entries = tasks::detached(database::entries(prefix.to_owned())).await?;
    Ok(Stored(entries.into_iter().map(|(name, text)| (Key { area, name }, text)).collect()))
}

/// A copy of both areas. Says too whether the database could be read.
pub async fn everything() -> (Stored, Result<(), StorageError>) {
    let mut stored = storage::beginning_with("");
    let database = entries(Area::Database, "").await.map(|large| stored.0.extend(large.0));
    (stored, database)
}

/// Makes all the changes or none. False, and none is made, if a key in the database does not hold what is `expected`.
pub async fn apply(changes: Vec<Change>, expected: Option<Change>) -> Result<bool, StorageError> {
    tasks::detached(async move {
        let (large, small): (Vec<_>, Vec<_>) = changes.into_iter().partition(|(key, _)| key.area == Area::Database);
        let undo = storage::apply(&small)?;
        let applied = if large.is_empty() { Ok(true) } else { database::apply(large, expected).await };
        if applied != Ok(true) {
            let _ = storage::apply(&undo);
        }
        applied
    })
    .await
}

/// Deletes every save and the cached map tiles. The site's own offline copy stays.
pub async fn delete_everything() -> Result<(), StorageError> {
    storage::entries().iter().for_each(|(name, _)| storage::remove(name));
    // Plain HTTP has no caches.
    if let Some(caches) = window().caches().ok().filter(|caches| caches.is_truthy()) {
        let names: Array = JsFuture::from(caches.keys()).await?.unchecked_into();
        for name in names.iter().filter_map(|name| name.as_string()).filter(|name| name.starts_with("spelhyllan-tiles"))
        {
            JsFuture::from(caches.delete(&name)).await?;
        }
    }
    let all = entries(Area::Database, "").await?;
    apply(all.0.into_iter().map(|(key, _)| (key, None)).collect(), None).await.map(drop)
}

/// Asks the browser not to clear the site's storage by itself.
pub fn persist() {
    if let Ok(answer) = window().navigator().storage().persist() {
        spawn_local(async { drop(JsFuture::from(answer).await) });
    }
}
