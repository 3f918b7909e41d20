//! Asking for location and camera ahead of their use.

use super::camera::{Camera, CameraError};
use super::location::{self, LocationError};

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
    let refusal = match sensor {
        Sensor::Location => location::ask().await.err().map(|error| error == LocationError::Denied),
        Sensor::Camera => Camera::start().await.err().map(|error| error == CameraError::Denied),
    };
    refusal.map_or(Answer::Granted, |is_denied| if is_denied { Answer::Refused } else { Answer::Absent })
}
