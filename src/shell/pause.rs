//! When play is paused: while the page is hidden, and under a dialog.

use leptos::prelude::*;

use crate::platform::listen;

#[derive(Clone, Copy)]
struct Pause {
    dialogs: RwSignal<u32>,
    is_paused: Memo<bool>,
}

pub(super) fn start() {
    let (dialogs, visible) = (RwSignal::new(0), listen::page_visible());
    provide_context(Pause { dialogs, is_paused: Memo::new(move |_| dialogs.get() > 0 || !visible.get()) });
}

/// Whatever moves by itself must stand still while this holds.
pub fn is_paused() -> Memo<bool> {
    expect_context::<Pause>().is_paused
}

/// How many dialogs are open.
pub(super) fn dialogs() -> Signal<u32> {
    expect_context::<Pause>().dialogs.into()
}

/// Counts the calling view as an open dialog.
pub(super) fn count_dialog() {
    let dialogs = expect_context::<Pause>().dialogs;
    *dialogs.write() += 1;
    on_cleanup(move || _ = dialogs.try_update(|open| *open -= 1));
}
