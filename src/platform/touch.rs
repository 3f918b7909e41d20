//! Taps by a finger.

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageChannel, MouseEvent, PointerEvent};

use super::tasks::Tasks;

/// A click handler for a move, which lets a tapped control show that it is pressed (`:active`) before the move is made.
/// A quick tap has had no frame of its own, and on a slow phone the move would hold that frame back.
/// The handler then runs outside the gesture, so it must not open the keyboard or ask for a permission.
pub fn press_first(handler: impl Fn(MouseEvent) + 'static) -> impl Fn(MouseEvent) + Copy {
    let (handler, tasks) = (UnsyncCallback::new(handler), Tasks::new());
    move |event| {
        if event.dyn_ref::<PointerEvent>().is_some_and(|pointer| pointer.pointer_type() == "touch") {
            tasks.spawn(async move {
                let _ = next_task().await;
                handler.run(event);
            });
        } else {
            handler.run(event);
        }
    }
}

/// After an input, Chromium paints before it runs a posted task. A message, unlike a timer, is never slowed or stopped.
async fn next_task() -> Result<JsValue, JsValue> {
    let channel = MessageChannel::new()?;
    let arrived = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&JsValue::NULL)?;
    JsFuture::from(arrived).await.inspect(|_| channel.port1().close())
}
