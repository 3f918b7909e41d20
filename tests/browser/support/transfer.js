import { brotliCompressSync } from "node:zlib";
import { open } from "./index.js";

/** Kilobytes that a first visit to a route transfers, pictures and fonts included, with each file under Brotli. */
export async function firstVisitKilobytes(page, hash) {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await open(page, hash);
  await page.waitForLoadState("networkidle");
  return (await Promise.all(bodies)).reduce((sum, body) => sum + brotliCompressSync(body).length, 0) / 1000;
}
