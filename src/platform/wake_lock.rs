//! Keeping the screen on.

use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::listen;
use super::tasks::{self, Tasks};

#[wasm_bindgen]
extern "C" {
    type WakeLocks;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLocks, kind: &str) -> Promise;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
    #[wasm_bindgen(method, catch, js_name = addEventListener)]
    fn on(this: &Sentinel, event: &str, handler: &JsValue) -> Result<(), JsValue>;
}

struct Held(Sentinel);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Keeps the screen on for as long as the view lasts, and tells when it may sleep all the same.
///
/// Safari can refuse a lock outside a tap, and any browser can take one back. Each tap is then a new try.
pub fn hold() -> Signal<bool> {
    let (may_sleep, is_busy, tasks) = (RwSignal::new(false), StoredValue::new(false), Tasks::new());
    let ask = move || {
        if std::mem::replace(&mut *is_busy.write_value(), true) {
            return;
        }
        let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).ok().filter(JsValue::is_truthy);
        let request = locks.map(|locks| JsFuture::from(locks.unchecked_into::<WakeLocks>().request("screen")));
        // A lock that is granted after the view has gone is dropped, and so released.
        let granted = tasks::detached(async { Some(Held(request?.await.ok()?.unchecked_into())) });
        tasks.spawn(async move {
            if let Some(held) = granted.await {
                may_sleep.set(false);
                let _ = JsFuture::from(Promise::new(&mut |released, _| _ = held.0.on("release", &released))).await;
            }
            may_sleep.set(true);
            is_busy.set_value(false);
        });
    };
    ask();
    listen::first("pointerup", move |_: &web_sys::Event| ask());
    may_sleep.into()
}
