//! Texts in `localStorage`, under the site's prefix. What it refuses is held until the tab closes.

use std::collections::BTreeSet;

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{DomException, Storage, StorageEvent};

use super::{dom, host, listen};

const PREFIX: &str = "spelhyllan.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
}

impl From<wasm_bindgen::JsValue> for StorageError {
    fn from(error: wasm_bindgen::JsValue) -> StorageError {
        let full = error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "QuotaExceededError");
        if full { StorageError::Full } else { StorageError::Blocked }
    }
}

fn local() -> Result<Storage, StorageError> {
    window().local_storage()?.ok_or(StorageError::Blocked)
}

pub fn read(key: &str) -> Option<String> {
    let held = host::unsaved().get(&key.into()).as_string();
    held.or_else(|| local().ok()?.get_item(&[PREFIX, key].concat()).ok()?)
}

pub fn write(key: &str, text: &str) -> Result<(), StorageError> {
    if dom::root_attribute("data-stale").is_some() {
        return Ok(());
    }
    let written = local().and_then(|local| Ok(local.set_item(&[PREFIX, key].concat(), text)?));
    match written {
        Ok(()) => drop(host::unsaved().delete(&key.into())),
        Err(_) => drop(host::unsaved().set(&key.into(), &text.into())),
    }
    written
}

pub fn remove(key: &str) {
    host::unsaved().delete(&key.into());
    if let Ok(local) = local() {
        let _ = local.remove_item(&[PREFIX, key].concat());
    }
}

/// Every key and text, in order.
pub fn entries() -> Vec<(String, String)> {
    let stored = local().map(|local| js_sys::Object::keys(&local)).unwrap_or_default();
    let stored = stored.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned()));
    let held = host::unsaved().keys().into_iter().filter_map(|key| key.ok()?.as_string());
    let keys: BTreeSet<String> = stored.chain(held).collect();
    keys.into_iter().filter_map(|key| read(&key).map(|text| (key, text))).collect()
}

/// Calls `handler` with the key whenever another tab changes one.
pub fn on_change_elsewhere(mut handler: impl FnMut(&str) + 'static) {
    listen::on_window("storage", move |event: &StorageEvent| {
        if let Some(key) = event.key().as_deref().and_then(|key| key.strip_prefix(PREFIX)) {
            handler(key);
        }
    });
}
