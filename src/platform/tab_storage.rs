//! Texts that last as long as the tab, through reloads.

use leptos::prelude::window;
use web_sys::Storage;

fn of_tab() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn read(key: &str) -> Option<String> {
    of_tab()?.get_item(&format!("spelhyllan.{key}")).ok()?
}

/// Where this is refused, the text is simply not there later.
pub fn write(key: &str, text: Option<&str>) {
    let key = format!("spelhyllan.{key}");
    of_tab().map(|storage| text.map_or_else(|| storage.remove_item(&key), |text| storage.set_item(&key, text)));
}
