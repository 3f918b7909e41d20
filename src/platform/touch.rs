//! Quick taps, for the controls that make a game's moves.

use gloo_timers::future::TimeoutFuture;
use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, HtmlElement, MessageChannel, PointerEvent};

use super::tasks::Tasks;
use super::{dom, listen};

const PRESSED: &str = "data-pressed";
const PRESSED_MS: u32 = 120;

/// Takes over a finger's taps on the controls that match. As the finger lifts, the control gets `data-pressed`, and is
/// clicked once that has been painted. On a slow phone, the browser's own way to a click and the move itself would
/// otherwise both come before the first sign of life.
///
/// The click leaves the focus where it is, and comes outside the gesture, so it cannot open the keyboard.
pub fn quick_taps(controls: &'static str) {
    let (lifted_from, tasks) = (StoredValue::new_local(None), Tasks::new());
    // Only this tells a tap from a scroll, which has no `pointerup`. Only `touchend` can call off the browser's click.
    listen::on_window("pointerup", move |event: &PointerEvent| lifted_from.set_value(tapped(event, controls)));
    listen::on_window("touchend", move |event: &Event| {
        if let Some(control) = lifted_from.write_value().take().filter(|_| event.cancelable()) {
            event.prevent_default();
            hide_focus_ring(true);
            tasks.spawn(press(control));
        }
    });
    listen::on_window("keydown", |_: &Event| hide_focus_ring(false));
    on_cleanup(|| hide_focus_ring(false));
}

/// A browser that has seen no click of its own takes the player for a keyboard user when a game moves the focus.
fn hide_focus_ring(hidden: bool) {
    dom::set_root_attribute("data-focus-ring", if hidden { "hidden" } else { "shown" });
}

fn tapped(event: &PointerEvent, controls: &str) -> Option<HtmlElement> {
    let target: Element = event.target().filter(|_| event.pointer_type() == "touch")?.dyn_into().ok()?;
    let control = target.closest(controls).ok()??;
    let (edges, x, y) = (control.get_bounding_client_rect(), event.client_x().into(), event.client_y().into());
    let is_inside = (edges.left()..=edges.right()).contains(&x) && (edges.top()..=edges.bottom()).contains(&y);
    let in_dialog = control.closest("dialog").ok()?.is_some();
    (is_inside && !in_dialog).then(|| control.unchecked_into())
}

async fn press(control: HtmlElement) {
    let _ = control.set_attribute(PRESSED, "");
    let _ = next_task().await;
    if control.is_connected() {
        control.click();
    }
    TimeoutFuture::new(PRESSED_MS).await;
    let _ = control.remove_attribute(PRESSED);
}

/// After an input, Chromium paints before it runs a posted task. A message, unlike a timer, is never slowed or stopped.
async fn next_task() -> Result<JsValue, JsValue> {
    let channel = MessageChannel::new()?;
    let arrived = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&JsValue::NULL)?;
    JsFuture::from(arrived).await.inspect(|_| channel.port1().close())
}
