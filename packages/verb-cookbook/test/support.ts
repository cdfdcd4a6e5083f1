import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { testRepo } from "@bundlebox/testkit";
import { onTestFinished } from "vitest";

export const FOLDER = ".bundlebox/cookbook/user";
const plugins = ["..", "../../verb-trust"].map((folder) => fileURLToPath(new URL(folder, import.meta.url)));

/** A real server on loopback. A handler's return value is sent as JSON, unless it has begun to answer by itself. */
export async function serve(handle) {
  const seen = [];
  const server = http.createServer(async (request, response) => {
    const received = {
      method: request.method,
      url: request.url,
      headers: request.headers,
      body: await text(request),
      at: performance.now(),
    };
    seen.push(received);
    const result = await handle(received, response);
    if (result !== undefined && result !== response && !response.headersSent)
      response.setHeader("content-type", "application/json").end(JSON.stringify(result));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  return { base: `http://127.0.0.1:${server.address().port}`, seen, close };
}

export const fileOf = (name: string) => `${FOLDER}/scenarios/01-api/${name}.json`;

/** A repository with one persona. Each scenario is its list of steps, a whole object, or raw text. */
export function cookbook(scenarios: Record<string, unknown>, persona = {}) {
  const files = (given) =>
    Object.fromEntries(
      Object.entries(given).map(([name, content]) => [
        fileOf(name),
        Array.isArray(content) ? { steps: content } : content,
      ]),
    );
  const repo = testRepo({}, { plugins });
  repo.write({ [`${FOLDER}/persona.json`]: { rpm: 0, ...persona }, ...files(scenarios) });
  const json = async (...argv: string[]) => {
    const { exitCode, stdout } = await repo.bb("--json", ...argv);
    return { exitCode, ...JSON.parse(stdout) };
  };
  const run = async (base: string, ...flags: string[]) => {
    const ran = await json("cookbook", "run", "--base", base, ...flags);
    const steps = ran.scenarios?.flatMap((scenario) => scenario.steps);
    return { ...ran, steps, states: steps?.map(({ state }) => state) };
  };
  return Object.assign(repo, { json, run, rewrite: (given) => repo.write(files(given)) });
}

export const ok = (line: string, more = {}) => ({ do: line, expect: { status: 200 }, ...more });
