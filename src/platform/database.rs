//! Large saves in IndexedDB, written by one tab at a time. `web/saves.js` is the other side.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::host::Module;
use super::storage::StorageError;

#[wasm_bindgen]
extern "C" {
    type JsSlot;
    #[wasm_bindgen(method)]
    fn claim(this: &JsSlot, take_over: bool) -> Promise;
    #[wasm_bindgen(method)]
    fn write(this: &JsSlot, text: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn erase(this: &JsSlot) -> Promise;
    #[wasm_bindgen(method, getter)]
    fn ended(this: &JsSlot) -> Promise;
    #[wasm_bindgen(method)]
    fn release(this: &JsSlot);
}

async fn call(function: &str, arguments: &[JsValue]) -> Result<JsValue, JsValue> {
    Module::import("saves.js").await?.call(function, arguments).await
}

pub async fn keys() -> Vec<String> {
    let keys = call("keys", &[]).await.map_or(Array::new(), Array::unchecked_from_js);
    keys.iter().filter_map(|key| key.as_string()).collect()
}

pub async fn read(key: &str) -> Option<String> {
    call("read", &[key.into()]).await.ok()?.as_string()
}

/// Keeps a copy of a save that is about to be replaced.
pub async fn set_aside(key: &str, text: &str) -> Result<(), StorageError> {
    let key = format!("set-aside.{}:{key}", super::clock::now());
    call("add", &[key.into(), text.into()]).await?;
    Ok(())
}

/// Asks the browser not to clear the site's storage by itself.
pub async fn persist() {
    let _ = call("persist", &[]).await;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimError {
    InAnotherTab,
    NotLoaded,
}

/// This tab's right to write one save. Dropping it lets go, after the last write.
pub struct Slot(JsSlot);

impl Slot {
    /// The slot, and what is saved in it.
    pub async fn claim(key: &str, take_over: bool) -> Result<(Slot, Option<String>), ClaimError> {
        let slot = Slot(call("slot", &[key.into()]).await.map_err(|_| ClaimError::NotLoaded)?.unchecked_into());
        let text = JsFuture::from(slot.0.claim(take_over)).await.map_err(|_| ClaimError::NotLoaded)?;
        if text.as_bool().is_some() { Err(ClaimError::InAnotherTab) } else { Ok((slot, text.as_string())) }
    }

    /// Replaces the whole save or nothing. The write goes on even if the future is dropped.
    pub fn write(&self, text: &str) -> impl Future<Output = Result<(), StorageError>> + use<> {
        let written = JsFuture::from(self.0.write(text));
        async { written.await.map(drop).map_err(StorageError::from) }
    }

    /// Deletes the save, and the copies of it that were set aside.
    pub async fn erase(self) -> Result<(), StorageError> {
        JsFuture::from(self.0.erase()).await?;
        Ok(())
    }

    /// Waits until the slot ends, and tells whether another tab took it.
    pub fn taken(&self) -> impl Future<Output = bool> + use<> {
        let ended = JsFuture::from(self.0.ended());
        async { ended.await.is_ok_and(|was_taken| was_taken.is_truthy()) }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.0.release();
    }
}
