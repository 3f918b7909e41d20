//! Events from outside a view's own elements. Call these while building the view.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, KeyboardEvent};

pub fn on<E: JsCast>(target: &EventTarget, event: &'static str, mut handler: impl FnMut(&E) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local(EventListener::new_with_options(target, event, options, move |event| {
        handler(event.unchecked_ref())
    }));
}

pub fn on_window<E: JsCast>(event: &'static str, handler: impl FnMut(&E) + 'static) {
    on(&window(), event, handler);
}

/// Hears an event before any element does.
pub(crate) fn first<E: JsCast>(event: &'static str, mut handler: impl FnMut(&E) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener =
        EventListener::new_with_options(&window(), event, options, move |event| handler(event.unchecked_ref()));
    StoredValue::new_local(listener);
}

/// Keys meant for the game: not those typed in a field, a dialog or a menu, nor the browser's own chords.
/// The handler says whether it used the key.
pub fn on_game_key(mut handler: impl FnMut(&KeyboardEvent) -> bool + 'static) {
    on_window("keydown", move |event: &KeyboardEvent| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let in_field =
            target.is_some_and(|target| matches!(target.closest("input, textarea, select, [role=menu]"), Ok(Some(_))));
        let in_dialog = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
        let chord = event.ctrl_key() || event.meta_key() || event.alt_key();
        if !(in_field || in_dialog || chord || event.default_prevented()) && handler(event) {
            event.prevent_default();
        }
    });
}

/// Whether the page can be seen.
pub fn page_visible() -> Signal<bool> {
    let visible = RwSignal::new(!document().hidden());
    on(&document(), "visibilitychange", move |_: &web_sys::Event| visible.set(!document().hidden()));
    visible.into()
}

/// Whether a media query such as `(prefers-reduced-motion)` holds.
pub fn media(query: &str) -> Signal<bool> {
    let matches = RwSignal::new(false);
    if let Ok(Some(list)) = window().match_media(query) {
        matches.set(list.matches());
        on(&list.clone(), "change", move |_: &web_sys::Event| matches.set(list.matches()));
    }
    matches.into()
}
