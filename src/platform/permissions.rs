//! Asking for location and camera ahead of their use. `web/permissions.js` is the other side.

use super::host::Module;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sensor {
    Location,
    Camera,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Granted,
    Refused,
    /// The device has none, or the page is not served over HTTPS.
    Absent,
}

/// May never finish, since a prompt need not be answered.
pub async fn ask(sensor: Sensor) -> Answer {
    let function = if sensor == Sensor::Location { "location" } else { "camera" };
    let answer = async { Module::import("permissions.js").await.ok()?.call(function, &[]).await.ok()?.as_string() };
    match answer.await.as_deref() {
        Some("granted") => Answer::Granted,
        Some("refused") => Answer::Refused,
        _ => Answer::Absent,
    }
}
