import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import sirv from "sirv";

export const DIST = process.env.DIST ?? "dist";
const SUB_PATH = "/school/games";

/**
 * A plain static host with the site under a sub-path. `deploy` swaps the folder that it serves.
 * `interfere(request, response)` can be set, and says whether it has taken a request over.
 */
export async function serve(folder = DIST, options = { dev: true }) {
  let files = sirv(folder, options);
  const server = createServer((request, response) => {
    // A browser that has this server as its proxy asks for whole addresses. Those of other hosts get the 404 below.
    const { origin } = new URL(site.url);
    if (request.url.startsWith(`${origin}/`)) request.url = request.url.slice(origin.length);
    // Browsers ask for this by themselves when they show a plain file.
    if (request.url === "/favicon.ico") return response.writeHead(204).end();
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    if (!site.interfere(request, response)) files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const site = {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    interfere: () => false,
    /** How much has been sent, headers included. */
    bytes: () => sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0),
    deploy(next) {
      files = sirv(next, options);
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket));
  return site;
}

/** Serves a copy of a site under Brotli and with entity tags, as static hosts do. */
export function serveCompressed(folder, copy) {
  cpSync(folder, copy, { recursive: true });
  for (const file of readdirSync(copy, { recursive: true })) {
    if (/\.(html|js|css|wasm|svg|json|txt)$/.test(file)) {
      writeFileSync(join(copy, `${file}.br`), brotliCompressSync(readFileSync(join(copy, file))));
    }
  }
  return serve(copy, { brotli: true, etag: true });
}
