//! How the device is held.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::DeviceOrientationEvent;

use super::listen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = DeviceOrientationEvent, js_name = requestPermission)]
    fn request_permission() -> Result<js_sys::Promise, JsValue>;
}

/// The device's three angles and the screen's own rotation, in degrees.
#[derive(Clone, Copy, Debug)]
pub struct Angles {
    pub alpha: f64,
    pub beta: f64,
    pub gamma: f64,
    pub screen: f64,
}

/// Asks for the sensors where the browser wants that. Call it inside a tap. After a no, [`watch`] stays silent.
pub fn ask() {
    if let Ok(answer) = request_permission() {
        wasm_bindgen_futures::spawn_local(async { drop(JsFuture::from(answer).await) });
    }
}

/// Calls `handler` as the device turns, until the view is gone.
pub fn watch(mut handler: impl FnMut(Angles) + 'static) {
    listen::on_window("deviceorientation", move |event: &DeviceOrientationEvent| {
        // A device without sensors sends one event with no angles.
        if let (Some(alpha), Some(beta), Some(gamma)) = (event.alpha(), event.beta(), event.gamma()) {
            handler(Angles { alpha, beta, gamma, screen: screen_angle() });
        }
    });
}

/// An iPad's `screen.orientation` counts from landscape. Its sensors count from portrait, and so does the older property.
fn screen_angle() -> f64 {
    let older = js_sys::Reflect::get(&window(), &"orientation".into()).ok().and_then(|angle| angle.as_f64());
    older.unwrap_or_else(|| window().screen().and_then(|screen| screen.orientation().angle()).unwrap_or(0).into())
}
