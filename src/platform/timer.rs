//! Timeouts, intervals and animation frames.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Holds at most one running timer: starting another cancels the first.
/// Make it while building a view, and use it from anywhere. After the view is gone it does nothing.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Box<dyn std::any::Any>>, LocalStorage>);

impl Timer {
    #[expect(clippy::new_without_default, reason = "it attaches to the current view")]
    pub fn new() -> Timer {
        Timer(StoredValue::new_local(None))
    }

    pub fn after(self, milliseconds: u32, action: impl FnOnce() + 'static) {
        self.0.try_set_value(Some(Box::new(Timeout::new(milliseconds, action))));
    }

    pub fn every(self, milliseconds: u32, action: impl FnMut() + 'static) {
        self.0.try_set_value(Some(Box::new(Interval::new(milliseconds, action))));
    }

    /// Calls `draw` before each frame, with the time by [`super::clock::steady`].
    pub fn each_frame(self, draw: impl FnMut(f64) + 'static) {
        self.0.try_set_value(Some(Box::new(Frames::start(draw))));
    }

    pub fn cancel(self) {
        self.0.try_set_value(None);
    }
}

// web-sys cuts a request's id to an `i32`, and a request with a larger one could then never be cancelled.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(callback: &Closure<dyn FnMut(f64)>) -> f64;
    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_frame(request: f64);
}

#[derive(Default)]
struct Frames {
    request: Cell<f64>,
    callback: OnceCell<Closure<dyn FnMut(f64)>>,
}

impl Frames {
    fn start(mut draw: impl FnMut(f64) + 'static) -> Rc<Frames> {
        let frames = Rc::<Frames>::default();
        let running = Rc::downgrade(&frames);
        frames.callback.get_or_init(|| {
            Closure::new(move |time| {
                // Asked for first, so that `draw` can cancel it.
                if let Some(frames) = running.upgrade() {
                    frames.ask();
                }
                draw(time);
            })
        });
        frames.ask();
        frames
    }

    fn ask(&self) {
        if let Some(callback) = self.callback.get() {
            self.request.set(request_frame(callback));
        }
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        cancel_frame(self.request.get());
    }
}
