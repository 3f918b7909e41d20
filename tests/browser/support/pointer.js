// Presses, drags and swipes, event by event.

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real finger on a touch screen, or else the mouse. Each event may state its time, in seconds since 1970. */
export async function pointer(page) {
  const session = await page.context().newCDPSession(page);
  const isTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const send = (touchType, mouseType, buttons) => (at, timestamp) =>
    isTouch
      ? session.send("Input.dispatchTouchEvent", { type: touchType, touchPoints: buttons ? [at] : [], timestamp })
      : session.send("Input.dispatchMouseEvent", {
          type: mouseType,
          ...at,
          button: "left",
          buttons,
          clickCount: 1,
          timestamp,
        });
  return {
    down: send("touchStart", "mousePressed", 1),
    move: send("touchMove", "mouseMoved", 1),
    up: send("touchEnd", "mouseReleased", 0),
  };
}
