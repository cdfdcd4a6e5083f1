import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { baseEnvironment, lastLines, pickVariables } from "@bundlebox/lib-lane";
import { runProcess } from "@bundlebox/lib-process";
import { type RequestSize, startRecorder } from "./recorder.ts";

const TIMEOUT_SECONDS = 90;
const PROMPT = "Reply with OK.";

/** Starts the agent as a lane would, and ends it at its first request. Gives the reason when there was none. */
export async function probe(host: Host, agent: string, isLean: boolean): Promise<RequestSize | string> {
  const launcher = await host.load("adapters", agent, "launch");
  const scratch = fs.mkdtempSync(path.join(host.stateFolder("cache"), "probe-"));
  const recorder = await startRecorder();
  try {
    const { config, env, root: cwd } = host;
    const launch = launcher.launch({
      config: { ...config, lanes: { ...config.lanes, lean_session: isLean } },
      env,
      cwd,
      promptFile: path.join(scratch, "prompt.md"),
      model: config.lanes.model,
      budget: { timeoutSeconds: TIMEOUT_SECONDS, maxTurns: 1, maxTokens: 0, maxUsd: 0 },
    });
    const redirected = launcher.redirect?.(launch, recorder.url);
    if (!redirected) return "as it is set up, its calls cannot be sent to this machine";
    const result = await runProcess({
      argv: redirected.argv,
      cwd,
      env: {
        ...baseEnvironment(host),
        ...pickVariables(env, launch.inherit),
        ...fence(recorder.url),
        ...redirected.env,
      },
      input: PROMPT,
      timeoutSeconds: TIMEOUT_SECONDS,
      signal: AbortSignal.any([host.signal, recorder.recorded]),
    });
    host.signal.throwIfAborted();
    if (recorder.size) return recorder.size;
    if (result.ended === "timeout") return `it sent no request in ${TIMEOUT_SECONDS} seconds`;
    return `it ended before any request\n${lastLines(result.tail)}`.trim();
  } finally {
    recorder.close();
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** The recorder is the agent's proxy too, and opens no tunnel, so a call that goes elsewhere fails instead of costing. */
function fence(url: string): Record<string, string> {
  const variables = Object.entries({
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    ALL_PROXY: url,
    NO_PROXY: "127.0.0.1",
  });
  return Object.fromEntries([...variables, ...variables.map(([name, value]) => [name.toLowerCase(), value])]);
}
