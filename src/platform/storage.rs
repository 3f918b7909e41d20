//! The store's small area: texts in `localStorage`, under the site's prefix.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{DomException, Storage, StorageEvent};

use super::{dom, host, listen};
use crate::common::store::{Area, Change, Stored};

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

/// What is refused is held until the tab closes.
pub fn write(key: &str, text: &str) -> Result<(), StorageError> {
    write_or_nothing(key, text).inspect_err(|_| drop(host::unsaved().set(&key.into(), &text.into())))
}

pub(crate) fn holds_unsaved() -> bool {
    host::unsaved().size() > 0
}

fn write_or_nothing(key: &str, text: &str) -> Result<(), StorageError> {
    if !is_stale() {
        local()?.set_item(&[PREFIX, key].concat(), text)?;
        host::unsaved().delete(&key.into());
    }
    Ok(())
}

pub fn remove(key: &str) {
    host::unsaved().delete(&key.into());
    if let Some(local) = local().ok().filter(|_| !is_stale()) {
        let _ = local.remove_item(&[PREFIX, key].concat());
    }
}

/// Whether another tab has replaced the saves, and this one is about to reload.
fn is_stale() -> bool {
    dom::root_attribute("data-stale").is_some()
}

/// Makes all the changes or none, and gives those that undo them.
pub(crate) fn apply(changes: &[Change]) -> Result<Vec<Change>, StorageError> {
    let undo: Vec<Change> = changes.iter().map(|(key, _)| (key.clone(), read(&key.name))).collect();
    let texts = |changes: &[Change], write: fn(&str, &str) -> Result<(), StorageError>| {
        // All go first, so that a full store has their room.
        changes.iter().for_each(|(key, _)| remove(&key.name));
        let written = changes.iter().filter_map(|(key, text)| Some(write(&key.name, text.as_ref()?)));
        written.fold(Ok(()), Result::and)
    };
    texts(changes, write_or_nothing).inspect_err(|_| _ = texts(&undo, write)).map(|()| undo)
}

/// Every key and text, in order.
pub fn entries() -> Vec<(String, String)> {
    beginning_with("").0.into_iter().map(|(key, text)| (key.name, text)).collect()
}

pub(crate) fn beginning_with(prefix: &str) -> Stored {
    let names = local().map(|local| js_sys::Object::keys(&local)).unwrap_or_default();
    host::unsaved()
        .for_each(&mut |_, name| _ = names.push(&[PREFIX, &name.as_string().unwrap_or_default()].concat().into()));
    let mut stored = Stored::default();
    for name in names.sort().iter().filter_map(|name| name.as_string()) {
        if let Some(name) = name.strip_prefix(PREFIX).filter(|name| name.starts_with(prefix)) {
            stored.apply((Area::Local.key(name), read(name)));
        }
    }
    stored
}

/// Calls `handler` with the key whenever another tab changes one.
pub fn on_change_elsewhere(mut handler: impl FnMut(&str) + 'static) {
    listen::on_window("storage", move |event: &StorageEvent| {
        if let Some(key) = event.key().as_deref().and_then(|key| key.strip_prefix(PREFIX)) {
            handler(key);
        }
    });
}
