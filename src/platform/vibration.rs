//! A buzz, on devices that have one. An iPhone has none for web pages.

use js_sys::Reflect;
use leptos::prelude::window;

pub fn buzz(milliseconds: u32) {
    let navigator = window().navigator();
    if Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(milliseconds);
    }
}
