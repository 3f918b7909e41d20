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

#[derive(Default)]
struct Frames {
    request: Cell<i32>,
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
            self.request.set(window().request_animation_frame(callback.as_ref().unchecked_ref()).unwrap_or(0));
        }
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        let _ = window().cancel_animation_frame(self.request.get());
    }
}
