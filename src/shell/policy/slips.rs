//! Which second press is a slip. Keys are never slips.

/// From the lift of one press to the landing of the next.
const QUICK_MS: f64 = 350.0;
/// About a child's fingertip, in CSS pixels.
const SAME_PLACE: f64 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub x: f64,
    pub y: f64,
    pub landed_ms: f64,
    pub lifted_ms: f64,
}

/// What the second press meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The control that was just pressed, which would do its move again.
    Same,
    /// The same again, where that is the point: an attack button, a text field, the map.
    Repeatable,
    /// Another control, beside one that still stands where it stood.
    Neighbour,
    /// Something that the first press put there.
    New,
}

pub fn is_slip(first: Press, second: Press, target: Target) -> bool {
    let is_quick = second.landed_ms > first.landed_ms && second.landed_ms - first.lifted_ms < QUICK_MS;
    let is_near = (second.x - first.x).abs().max((second.y - first.y).abs()) <= SAME_PLACE;
    is_quick && is_near && matches!(target, Target::Same | Target::New)
}
