//! The device's position.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Geolocation, Position, PositionError, PositionOptions};

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub lat: f64,
    pub lon: f64,
    /// In metres.
    pub accuracy: f64,
    /// Milliseconds since 1970.
    pub time: i64,
    /// In metres a second, where the receiver measures it.
    pub(crate) speed: Option<f64>,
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
        let geolocation = geolocation()?;
        let on_position = Closure::<dyn Fn(Position)>::new(move |position: Position| {
            let (coords, time) = (position.coords(), position.timestamp() as i64);
            let (lat, lon) = (coords.latitude(), coords.longitude());
            handler(Ok(Reading { lat, lon, accuracy: coords.accuracy(), time, speed: coords.speed() }));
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

fn geolocation() -> Result<Geolocation, LocationError> {
    let geolocation = window().navigator().geolocation().ok();
    geolocation.filter(|found| found.is_truthy() && window().is_secure_context()).ok_or(LocationError::Unsupported)
}

/// Asks for the permission. A fix that is slow to come is no refusal: indoors, the first one can take long.
pub(super) async fn ask() -> Result<(), LocationError> {
    let (geolocation, options) = (geolocation()?, PositionOptions::new());
    options.set_maximum_age(u32::MAX);
    options.set_timeout(8_000);
    let fix = Promise::new(&mut |found, failed| {
        let _ = geolocation.get_current_position_with_error_callback_and_options(&found, Some(&failed), &options);
    });
    match JsFuture::from(fix).await.map_err(|error| error.unchecked_into::<PositionError>().code()) {
        Err(PositionError::PERMISSION_DENIED) => Err(LocationError::Denied),
        Err(PositionError::POSITION_UNAVAILABLE) => Err(LocationError::NotFound),
        _ => Ok(()),
    }
}
