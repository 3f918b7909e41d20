//! The device's position, and keeping the screen on so that it keeps coming.

use js_sys::{Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Geolocation, Position, PositionError, PositionOptions};

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub lat: f64,
    pub lon: f64,
    /// In metres.
    pub accuracy: f64,
    /// Milliseconds since 1970.
    pub time: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocationError {
    /// The watch has ended.
    Denied,
    /// The browser has no location, or gives none over plain HTTP.
    Unsupported,
    /// Nothing just now. The watch goes on.
    NotFound,
}

/// A location watch, which ends when dropped.
pub struct Watch {
    geolocation: Geolocation,
    id: i32,
    _on_position: Closure<dyn Fn(Position)>,
    _on_error: Closure<dyn Fn(PositionError)>,
}

impl Watch {
    pub fn start(handler: impl Fn(Result<Reading, LocationError>) + Copy + 'static) -> Result<Watch, LocationError> {
        let geolocation = window().navigator().geolocation().ok();
        let geolocation = geolocation.filter(|found| found.is_truthy() && window().is_secure_context());
        let geolocation = geolocation.ok_or(LocationError::Unsupported)?;
        let on_position = Closure::<dyn Fn(Position)>::new(move |position: Position| {
            let (coords, time) = (position.coords(), position.timestamp() as i64);
            handler(Ok(Reading { lat: coords.latitude(), lon: coords.longitude(), accuracy: coords.accuracy(), time }));
        });
        let on_error = Closure::<dyn Fn(PositionError)>::new(move |error: PositionError| {
            let is_denied = error.code() == PositionError::PERMISSION_DENIED;
            handler(Err(if is_denied { LocationError::Denied } else { LocationError::NotFound }));
        });
        let options = PositionOptions::new();
        options.set_enable_high_accuracy(true);
        let (found, failed) = (on_position.as_ref().unchecked_ref(), on_error.as_ref().unchecked_ref());
        let id = geolocation.watch_position_with_error_callback_and_options(found, Some(failed), &options);
        let id = id.map_err(|_| LocationError::Unsupported)?;
        Ok(Watch { geolocation, id, _on_position: on_position, _on_error: on_error })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.geolocation.clear_watch(self.id);
    }
}

#[wasm_bindgen]
extern "C" {
    type WakeLocks;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLocks, kind: &str) -> Promise;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Keeps the screen on until it is dropped or the page is hidden. A refusal, as on a low battery, is silent.
pub struct WakeLock(Option<JsFuture>);

impl WakeLock {
    pub fn hold() -> WakeLock {
        let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).ok().filter(JsValue::is_truthy);
        WakeLock(locks.map(|locks| locks.unchecked_into::<WakeLocks>().request("screen").into()))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let Some(request) = self.0.take() else { return };
        // The lock may be granted only after its holder is gone.
        spawn_local(async move {
            if let Ok(sentinel) = request.await {
                sentinel.unchecked_into::<Sentinel>().release();
            }
        });
    }
}
