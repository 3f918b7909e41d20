// The first request for location and camera. `src/platform/permissions.rs` is the other side.

/** A missing fix is no refusal: indoors, the first one can take long. */
export function location() {
  if (!isSecureContext || !navigator.geolocation) return "absent";
  return new Promise((resolve) =>
    navigator.geolocation.getCurrentPosition(
      () => resolve("granted"),
      (error) => resolve({ 1: "refused", 2: "absent" }[error.code] ?? "granted"),
      { maximumAge: Number.POSITIVE_INFINITY, timeout: 8000 },
    ),
  );
}

/** Stops the camera at once, whether or not the view that asked is still there. */
export async function camera() {
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: { ideal: "environment" } } });
    for (const track of stream.getTracks()) track.stop();
    return "granted";
  } catch (error) {
    return error instanceof DOMException && error.name === "NotAllowedError" ? "refused" : "absent";
  }
}
