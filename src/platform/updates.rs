//! The offline copy of the site, and newer releases. `web/updates.js` is the other side.

use leptos::prelude::*;

use super::host::Module;
use super::tasks::Tasks;
use super::timer::Timer;
use super::{dom, listen};

/// How long the open page has the network to itself before the rest of the site is fetched.
const HEAD_START_MS: u32 = 1_500;

/// Keeps the site for offline use, and tells whether a newer release is waiting.
pub fn watch() -> Signal<bool> {
    let waiting = RwSignal::new(false);
    listen::on_window("spelhyllan-update", move |_: &web_sys::Event| waiting.set(true));
    if dom::root_attribute("data-release").is_some() {
        let tasks = Tasks::new();
        Timer::new().after(HEAD_START_MS, move || {
            tasks.spawn(async move { waiting.set(call("isWaiting").await) });
        });
    }
    waiting.into()
}

/// Reloads into the waiting release. Returns only if other open tabs hold it back.
pub async fn apply() {
    call("apply").await;
}

async fn call(function: &str) -> bool {
    let Ok(module) = Module::import("updates.js").await else { return false };
    module.call(function, &[]).await.is_ok_and(|result| result.is_truthy())
}
