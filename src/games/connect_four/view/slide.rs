//! The hanging disc follows a mouse or a finger sideways. A finger that has slid drops it where it lifts.

use leptos::html;
use web_sys::PointerEvent;

use crate::games::connect_four::rules::Column;
use crate::shell::prelude::*;

/// A finger that moves less than this is tapping, and the browser makes a click of that.
const TAP_PX: i32 = 8;

#[derive(Clone, Copy)]
pub struct Slide {
    pub board: NodeRef<html::Div>,
    /// In cells from the first column, while a pointer leads the disc.
    pub offset: RwSignal<Option<f64>>,
    finger_down_at: StoredValue<Option<i32>>,
    has_slid: StoredValue<bool>,
}

impl Slide {
    pub fn new() -> Slide {
        Slide {
            board: NodeRef::new(),
            offset: RwSignal::new(None),
            finger_down_at: StoredValue::new(None),
            has_slid: StoredValue::new(false),
        }
    }

    pub fn press(self, event: &PointerEvent) {
        self.finger_down_at.set_value((event.pointer_type() != "mouse").then(|| event.client_x()));
        self.has_slid.set_value(false);
    }

    /// Gives the column under the pointer, if that is over the board.
    pub fn follow(self, event: &PointerEvent) -> Option<Column> {
        let area = self.board.get_untracked()?.get_bounding_client_rect();
        let cells = 7.0 * (f64::from(event.client_x()) - area.left()) / area.width();
        self.offset.set(Some((cells - 0.5).clamp(0.0, 6.0)));
        if self.finger_down_at.get_value().is_some_and(|from| (event.client_x() - from).abs() > TAP_PX) {
            self.has_slid.set_value(true);
        }
        (area.top()..area.bottom()).contains(&event.client_y().into()).then(|| Column::ALL[(cells as usize).min(6)])
    }

    /// Gives the column that a sliding finger has chosen. Lifting it above or below the board chooses none.
    pub fn release(self, event: &PointerEvent) -> Option<Column> {
        self.finger_down_at.write_value().take()?;
        let column = self.follow(event).filter(|_| self.has_slid.get_value());
        self.offset.set(None);
        column
    }

    /// A short slide can end in a click as well, which must not drop a second disc.
    pub fn takes_click(self) -> bool {
        std::mem::take(&mut *self.has_slid.write_value())
    }
}
