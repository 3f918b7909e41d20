//! Keeps a slipped press from reaching any control. A control that is meant to be drummed on has `data-repeats`.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::policy::slips::{Press, Target, is_slip};
use crate::platform::{dom, host, listen};

const CONTROLS: &str = "button, a, label, [role=button]";
/// Whatever is no control can be pressed again too.
const REPEATABLE: &str = "[data-repeats], label.field";

#[derive(Default)]
struct Presses {
    /// The last press that was let through, and what it met.
    last: Option<(Press, Option<Element>)>,
    is_swallowing: bool,
    /// Whether that press was a mouse's, and met the same control as the one before.
    is_repeat: bool,
}

#[derive(Clone, Copy)]
pub struct Guard(StoredValue<Presses, LocalStorage>);

impl Guard {
    /// Makes the press that has just landed do nothing more.
    pub fn swallow(self, landing: &Event) {
        self.0.write_value().is_swallowing = true;
        stop(landing);
    }
}

pub(super) fn start() {
    let last = host::last_click().map(|click| (press(&click), None));
    let guard = Guard(StoredValue::new_local(Presses { last, ..Presses::default() }));
    provide_context(guard);
    listen::first("pointerdown", move |event: &PointerEvent| {
        let (second, met) = (press(event), event.target().and_then(|target| target.dyn_into().ok()).map(control_of));
        let before = guard.0.read_value().last.as_ref().map(|(first, pressed)| (*first, target(*first, pressed, &met)));
        if before.is_some_and(|(first, target)| is_slip(first, second, target)) {
            guard.swallow(event);
        } else {
            let is_repeat = event.pointer_type() == "mouse" && matches!(before, Some((_, Target::Same)));
            guard.0.set_value(Presses { last: Some((second, met)), is_swallowing: false, is_repeat });
        }
    });
    listen::first("pointerup", move |event: &Event| match &mut *guard.0.write_value() {
        Presses { is_swallowing: true, .. } => stop(event),
        Presses { last, .. } => last.iter_mut().for_each(|(press, _)| press.lifted_ms = event.time_stamp()),
    });
    // A scroll is no press.
    listen::first("pointercancel", move |_: &Event| guard.0.set_value(Presses::default()));
    listen::first("click", move |event: &MouseEvent| {
        let is_by_key = event.detail() == 0;
        // A slower hand has set the system to a longer double click.
        let is_doubled = event.detail() == 2 && guard.0.read_value().is_repeat;
        if !is_by_key && (std::mem::take(&mut guard.0.write_value().is_swallowing) || is_doubled) {
            stop(event);
        }
    });
}

fn press(event: &MouseEvent) -> Press {
    let time = event.time_stamp();
    Press { x: event.client_x().into(), y: event.client_y().into(), landed_ms: time, lifted_ms: time }
}

fn control_of(element: Element) -> Element {
    element.closest(CONTROLS).ok().flatten().unwrap_or(element)
}

fn target(first: Press, pressed: &Option<Element>, met: &Option<Element>) -> Target {
    let is = |selector| met.as_ref().is_some_and(|met| met.matches(selector) == Ok(true));
    if met == pressed {
        if is(REPEATABLE) || !is(CONTROLS) { Target::Repeatable } else { Target::Same }
    } else if dom::element_at(first.x, first.y).map(control_of) == *pressed {
        Target::Neighbour
    } else {
        Target::New
    }
}

fn stop(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}
