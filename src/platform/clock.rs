//! The time.

use js_sys::Date;
use leptos::prelude::window;

use crate::common::lang::Lang;

/// Milliseconds since 1970 by the device's clock, which its owner can move.
pub fn now() -> i64 {
    Date::now() as i64
}

/// Milliseconds on a clock that never jumps, for measuring how long something takes.
pub fn steady() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Days since 1970 in the player's time zone, so that a daily game changes at their midnight.
pub fn today() -> i32 {
    let date = Date::new_0();
    ((date.get_time() - date.get_timezone_offset() * 60_000.0) / 86_400_000.0).floor() as i32
}

/// Today as `2026-12-31`, for file names.
pub fn date_stamp() -> String {
    let date = Date::new_0();
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// A day and a time of day, as the language writes them.
pub(crate) fn when(milliseconds: i64, lang: Lang) -> String {
    let style = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&(milliseconds as f64).into()).to_locale_string(lang.pick("sv-SE", "en-GB"), &style).into()
}
