// Puts a pinned agent on a PATH, in such a way that it can reach nothing but the scripted API.
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { AGENTS } from "./agents.js";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));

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

export function pinned(program) {
  const file = here(`../agents/${program}`);
  if (!fs.existsSync(file)) throw new Error("The pinned agents are not installed: run e2e/agents/install.");
  return file;
}

/**
 * `home` must be a scratch folder. Returns the variables to add to an otherwise empty environment.
 * `program` is what starts in the namespace, where that is not the agent itself.
 */
export function scriptedAgent(name, home, turns, { basePath = process.env.PATH, program } = {}) {
  const agent = AGENTS[name];
  const folder = fs.mkdtempSync(path.join(home, `${name}-`));
  fs.writeFileSync(path.join(folder, "script.json"), JSON.stringify({ turns, toolless: agent.toolless }));
  for (const [file, content] of Object.entries(agent.home ?? {})) {
    fs.mkdirSync(path.dirname(path.join(home, file)), { recursive: true });
    if (!fs.existsSync(path.join(home, file))) fs.writeFileSync(path.join(home, file), content);
  }
  const asRoot = process.getuid() === 0 ? "" : "--map-root-user";
  const started = program ?? pinned(agent.program ?? `node_modules/.bin/${name}`);
  const inside = `'${process.execPath}' '${here("isolated-agent.js")}' '${folder}' '${started}'`;
  const shim = path.join(folder, name);
  const script = `#!/bin/sh\nexec unshare ${asRoot} --net sh -c 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"' sh ${inside} "$@"\n`;
  fs.writeFileSync(shim, script, { mode: 0o755 });
  const env = {
    PATH: `${folder}${path.delimiter}${basePath}`,
    ...agent.env,
    ...(name === "claude" && { CLAUDE_CODE_TMPDIR: path.join(folder, "tmp") }),
  };

  return {
    env,
    requests: () => readRequests(folder),
    /** The requests of the conversation itself. */
    turns: () => readRequests(folder).filter(({ isTurn }) => isTurn),
    /** Starts the agent as a person would, with no lane around it. Of several prompts, each waits for a result. */
    async ask(prompt, cwd, argv = agent.headless, moreEnv = {}) {
      const child = spawn(shim, argv, { cwd, env: { HOME: home, ...env, ...moreEnv } });
      const waiting = [prompt].flat();
      const sendNext = () => child.stdin[waiting.length > 1 ? "write" : "end"](waiting.shift());
      const complaints = text(child.stderr);
      let printed = "";
      sendNext();
      for await (const line of createInterface(child.stdout)) {
        printed += `${line}\n`;
        if (waiting.length > 0 && line.includes('"type":"result"')) sendNext();
      }
      return printed + (await complaints);
    },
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
