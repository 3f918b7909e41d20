//! The inside of a web worker. A worker binary exports `handle`, which `web/workers/worker.js` calls.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

/// Reads a request from the page, which is always of the same release.
pub fn request<Request: DeserializeOwned>(json: &str) -> Request {
    serde_json::from_str(json).expect("the page sends what the worker knows")
}

/// Sends a reply at once, even while the worker goes on computing.
pub fn reply(post: &Function, reply: &impl Serialize, bytes: &[u8]) {
    let json = serde_json::to_string(reply).expect("replies are plain data");
    post.call2(&JsValue::NULL, &json.into(), &Uint8Array::from(bytes)).expect("a worker can post");
}
