//! The drawn map. `web/map.js` is the other side, and the only code that knows MapLibre.

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::HtmlElement;

use super::host::Module;

type TileHook = Closure<dyn Fn(u16, u16) -> Promise>;
type TapHook = Closure<dyn Fn(f64, f64)>;
type TurnHook = Closure<dyn Fn(f64)>;

#[wasm_bindgen]
extern "C" {
    type Library;
    #[wasm_bindgen(method, catch)]
    fn open(
        this: &Library,
        ground: &HtmlElement,
        markers: &HtmlElement,
        tile: &TileHook,
        tap: &TapHook,
        turn: &TurnHook,
    ) -> Result<View, JsValue>;

    /// What can be asked of an open map.
    pub type View;
    /// Moves the avatar, its reach circle and the camera. With `glide`, the move takes a moment.
    #[wasm_bindgen(method)]
    pub fn follow(this: &View, lat: f64, lon: f64, reach_metres: f64, glide: bool);
    #[wasm_bindgen(method, js_name = setDark)]
    pub fn set_dark(this: &View, dark: bool);
    /// Steps in, and from the closest view back out to the widest.
    #[wasm_bindgen(method, js_name = stepZoom)]
    pub fn step_zoom(this: &View);
    #[wasm_bindgen(method, js_name = faceNorth)]
    pub fn face_north(this: &View);
    /// Asks for its tiles again, after some have failed.
    #[wasm_bindgen(method)]
    pub fn refresh(this: &View);
    #[wasm_bindgen(method)]
    fn close(this: &View);
}

/// What the map asks of its owner.
pub struct Hooks {
    /// The bytes of the zoom 14 tile at x and y.
    pub tile: Box<dyn Fn(u16, u16) -> TileBytes>,
    /// A tap on the ground, at a latitude and longitude.
    pub tap: Box<dyn Fn(f64, f64)>,
    /// The bearing that is now up on the screen.
    pub turn: Box<dyn Fn(f64)>,
}

pub type TileBytes = LocalBoxFuture<'static, Option<Rc<[u8]>>>;

/// Dropping it frees the canvas and MapLibre's workers.
pub struct Map {
    pub view: View,
    _hooks: (TileHook, TapHook, TurnHook),
}

impl Map {
    /// Draws in `ground`, and keeps each child of `markers` that has `data-lat` and `data-lon` in its place.
    /// There is no map without WebGL2, or if its code cannot be loaded.
    pub async fn open(ground: &HtmlElement, markers: &HtmlElement, Hooks { tile, tap, turn }: Hooks) -> Option<Map> {
        let library: Library = Module::import("map.js").await.ok()?.call("load", &[]).await.ok()?.unchecked_into();
        let tile: TileHook = Closure::new(move |x, y| {
            let bytes = tile(x, y);
            // A copy each time, because MapLibre hands the buffer on to its worker.
            future_to_promise(async { Ok(bytes.await.map(|bytes| Uint8Array::from(&*bytes).buffer()).into()) })
        });
        let (tap, turn) = (Closure::wrap(tap), Closure::wrap(turn));
        let view = library.open(ground, markers, &tile, &tap, &turn).ok()?;
        Some(Map { view, _hooks: (tile, tap, turn) })
    }
}

impl Drop for Map {
    fn drop(&mut self) {
        self.view.close();
    }
}
