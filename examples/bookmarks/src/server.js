import fs from "node:fs";
import http from "node:http";
import { text } from "node:stream/consumers";
import { signUp, userOf } from "./accounts.js";
import { add, change, list, read, remove } from "./bookmarks.js";
import { Refusal } from "./refusal.js";

const PAGE = fs.readFileSync(new URL("page.html", import.meta.url));

/**
 * @param {http.IncomingMessage} request
 * @param {string} path
 * @returns {Promise<[status: number, body?: object]>}
 */
async function answer(request, path) {
  const id = Number(/^\/bookmarks\/(\d+)$/.exec(path)?.[1]);
  const user = () => userOf(request.headers.authorization);
  switch (`${request.method} ${Number.isNaN(id) ? path : "/bookmarks/:id"}`) {
    case "GET /health":
      return [200, { ok: true }];
    case "POST /users":
      return [201, signUp(await bodyOf(request))];
    case "GET /bookmarks":
      return [200, { bookmarks: list(user()) }];
    case "POST /bookmarks":
      return [201, add(user(), await bodyOf(request))];
    case "GET /bookmarks/:id":
      return [200, read(user(), id)];
    case "PATCH /bookmarks/:id":
      return [200, change(user(), id, await bodyOf(request))];
    case "DELETE /bookmarks/:id":
      remove(user(), id);
      return [204];
    default:
      throw new Refusal(404, "There is no such route.");
  }
}

/**
 * @param {http.IncomingMessage} request
 * @returns {Promise<Record<string, unknown>>}
 */
async function bodyOf(request) {
  try {
    return { ...JSON.parse(await text(request)) };
  } catch {
    throw new Refusal(400, "The body is not JSON.");
  }
}

const server = http.createServer(async (request, response) => {
  const [path = "/"] = (request.url ?? "/").split("?");
  response.on("finish", () => console.log(`${request.method} ${path} ${response.statusCode}`));
  if (path === "/")
    return void response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(PAGE);
  const [status, body] = await answer(request, path).catch(failureOf);
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
});

/**
 * @param {unknown} error
 * @returns {[status: number, body: object]}
 */
function failureOf(error) {
  if (error instanceof Refusal) return [error.status, { error: error.message }];
  console.error(error);
  return [500, { error: "Something went wrong." }];
}

const port = Number(process.env.PORT ?? 4100);
server.listen(port, "127.0.0.1", () => console.log(`Listening on http://127.0.0.1:${port}`));
