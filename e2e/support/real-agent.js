// Puts the pinned Claude Code on a PATH, in such a way that it can reach nothing but the scripted API.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** Each launch has a network of its own, so the port is always free. */
export const SCRIPTED_PORT = 8787;

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const CLAUDE = here("../agents/node_modules/.bin/claude");

export function readRequests(folder) {
  const file = path.join(folder, "requests.jsonl");
  return fs.existsSync(file)
    ? fs
        .readFileSync(file, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : [];
}

/** `home` must be a scratch folder. Returns the variables to add to an otherwise empty environment. */
export function scriptedClaude(home, turns, basePath = process.env.PATH) {
  if (!fs.existsSync(CLAUDE))
    throw new Error('The pinned agents are not installed: run "npm ci --prefix e2e/agents".');
  const folder = fs.mkdtempSync(path.join(home, "claude-"));
  fs.writeFileSync(path.join(folder, "turns.json"), JSON.stringify(turns));
  const asRoot = process.getuid() === 0 ? "" : "--map-root-user";
  const inside = `'${process.execPath}' '${here("isolated-agent.js")}' '${folder}' '${CLAUDE}'`;
  const shim = `#!/bin/sh\nexec unshare ${asRoot} --net sh -c 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"' sh ${inside} "$@"\n`;
  fs.writeFileSync(path.join(folder, "claude"), shim, { mode: 0o755 });

  return {
    env: {
      PATH: `${folder}${path.delimiter}${basePath}`,
      ANTHROPIC_BASE_URL: `http://127.0.0.1:${SCRIPTED_PORT}`,
      ANTHROPIC_API_KEY: "dummy",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_TMPDIR: path.join(folder, "tmp"),
      DISABLE_AUTOUPDATER: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_ERROR_REPORTING: "1",
    },
    requests: () => readRequests(folder),
    /** What the API billed, over every call. */
    billed() {
      const usages = readRequests(folder).flatMap(({ usage }) => usage ?? []);
      const total = (key) => usages.reduce((sum, usage) => sum + usage[key], 0);
      return {
        input: total("input"),
        cacheRead: total("cacheRead"),
        cacheWrite: total("cacheWrite"),
        output: total("output"),
      };
    },
  };
}

export const bash = (command) => ({ tools: [{ name: "Bash", input: { command } }] });
