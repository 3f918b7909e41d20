// Makes a small square JPEG of one photo. `src/platform/photo.rs` is the other side.
// Decoding turns it upright, and drawing it anew leaves all its metadata behind.

/** @type {(file: Blob, most: number) => Promise<string>} */
async function shrink(file, most) {
  const photo = await createImageBitmap(file);
  const crop = Math.min(photo.width, photo.height);
  const side = Math.min(crop, most);
  const canvas = new OffscreenCanvas(side, side);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, side, side);
  pen.imageSmoothingQuality = "high";
  // Nearer the top of a tall photo, where faces tend to be.
  pen.drawImage(photo, (photo.width - crop) / 2, (photo.height - crop) / 3, crop, crop, 0, 0, side, side);
  photo.close();
  return new FileReaderSync().readAsDataURL(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.78 }));
}

addEventListener("message", async (/** @type {MessageEvent<[Blob, number]>} */ { data }) => {
  postMessage(await shrink(...data).catch(() => null));
});
