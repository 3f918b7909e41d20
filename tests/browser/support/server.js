import { createServer } from "node:http";
import sirv from "sirv";

export const DIST = process.env.DIST ?? "dist";
const SUB_PATH = "/school/games";

/** A plain static host with the site under a sub-path. `deploy` swaps the folder that it serves. */
export async function serve(folder = DIST, options = { dev: true }) {
  let files = sirv(folder, options);
  const server = createServer((request, response) => {
    // Browsers ask for this by themselves when they show a plain file.
    if (request.url === "/favicon.ico") return response.writeHead(204).end();
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    deploy(next) {
      files = sirv(next, options);
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
