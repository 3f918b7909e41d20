//! Opening and closing a page. Each page binary exports an `open` that `web/boot.js` calls.

use std::any::Any;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::{back, later, notices, pause, settings, slips};
use crate::platform::{dom, host};

/// A page on the screen. Freeing it removes the page and stops all that it started.
#[wasm_bindgen]
pub struct OpenPage {
    owner: Owner,
    _mounted: Box<dyn Any>,
}

impl Drop for OpenPage {
    fn drop(&mut self) {
        // Now, and not when the last effect lets go of the owner: the next page opens at once.
        self.owner.cleanup();
    }
}

pub fn open<View: IntoView + 'static>(page: impl FnOnce() -> View + 'static) -> OpenPage {
    host::report_panics();
    let owner = Owner::new();
    let mounted = owner.with(|| {
        leptos::mount::mount_to(dom::find("#page").expect("index.html has a place for the page"), move || {
            notices::clear();
            back::start();
            later::start();
            pause::start();
            slips::start();
            settings::start();
            page().into_any()
        })
    });
    OpenPage { owner, _mounted: Box::new(mounted) }
}
