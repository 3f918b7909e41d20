//! The camera's live picture.

use js_sys::JSON;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlVideoElement, MediaStream, MediaStreamConstraints, MediaStreamTrack};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "permissions"], js_name = query)]
    fn query_permission(permission: &JsValue) -> Result<js_sys::Promise, JsValue>;
}

/// Why there is no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraError {
    Denied,
    /// There is none, something else is using it, or the page is on plain HTTP.
    Unavailable,
}

/// A running camera. Dropping it ends every track.
pub struct Camera(MediaStream);

impl Camera {
    /// Starts the camera on the back of the device, or else any other.
    ///
    /// The browser's request cannot be withdrawn, so it runs in a task of its own. If nobody waits for it any more
    /// when the camera comes on, the camera is dropped at once.
    pub async fn start() -> Result<Camera, CameraError> {
        super::tasks::detached(request()).await
    }

    /// Whether the camera would start without a question to the player.
    pub async fn is_allowed() -> bool {
        let Ok(query) = JSON::parse(r#"{"name":"camera"}"#).and_then(|name| query_permission(&name)) else {
            return false;
        };
        let state = JsFuture::from(query).await.and_then(|status| js_sys::Reflect::get(&status, &"state".into()));
        state.is_ok_and(|state| state == "granted")
    }

    pub fn show_in(&self, video: &HtmlVideoElement) {
        // iOS plays by itself only what is muted, and the attribute alone does not mute an element made by script.
        video.set_muted(true);
        video.set_src_object(Some(&self.0));
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.0.get_tracks().iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}

async fn request() -> Result<Camera, CameraError> {
    let ask = || -> Result<js_sys::Promise, JsValue> {
        let wishes = JSON::parse(r#"{"video":{"facingMode":{"ideal":"environment"}}}"#)?;
        // On plain HTTP `mediaDevices` is undefined, and the call on it fails.
        window()
            .navigator()
            .media_devices()?
            .get_user_media_with_constraints(wishes.unchecked_ref::<MediaStreamConstraints>())
    };
    match JsFuture::from(ask().map_err(|_| CameraError::Unavailable)?).await {
        Ok(stream) => Ok(Camera(stream.unchecked_into())),
        Err(error) if error.unchecked_ref::<js_sys::Error>().name() == "NotAllowedError" => Err(CameraError::Denied),
        Err(_) => Err(CameraError::Unavailable),
    }
}
