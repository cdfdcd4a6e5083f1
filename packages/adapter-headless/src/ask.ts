// One step is one headless run of the agent, with however many model calls it makes.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {
  type Launch,
  type Launcher,
  type LaunchRequest,
  type StreamUpdate,
  type Usage,
  UserError,
} from "@bundlebox/core";
import {
  baseEnvironment,
  budgetOf,
  chooseAgent,
  lastLines,
  pickVariables,
  sumUsage,
} from "@bundlebox/lib-lane";
import { runProcess } from "@bundlebox/lib-process";
import { clip, stripControls } from "@bundlebox/lib-text";
import type { ModelAnswer, ModelRequest, Turn } from "@bundlebox/lib-turn";
import { callTools, masked, requireConsent } from "@bundlebox/lib-turn/internal";
import { promptOf } from "./prompt.ts";
import { serveTools } from "./tool-server.ts";

export async function ask(asked: ModelRequest, turn: Turn): Promise<ModelAnswer> {
  const { host, agent, model, workspace: cwd } = turn;
  requireConsent(host, (key) => key.startsWith("lanes."));
  const { missing } = await chooseAgent(host, agent);
  if (missing) throw new UserError(missing.message, missing.fix);
  const launcher = await host.load("adapters", agent, "launch");
  // A socket's path may be only about 100 bytes long, which rules out the project's own state folder.
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "bb-turn-"));
  const tools = launcher.connect && (await serveTools(turn, folder));
  try {
    const request: LaunchRequest = {
      config: host.config,
      env: host.env,
      cwd,
      promptFile: path.join(folder, "prompt.md"),
      model,
      budget: { ...budgetOf(host), maxTurns: host.config.turn.max_steps },
    };
    fs.writeFileSync(request.promptFile, promptOf(asked, tools !== undefined));
    const plain = launcher.launch(request);
    const connected = { ...plain, ...(tools && launcher.connect?.(plain, tools.server, request)) };
    const answer = await run(
      launcher,
      await host.hooks.waterfall("launch", connected, { agent }),
      request,
      turn,
    );
    // An agent with no tools has no other way to be heard in a group.
    if (!tools && turn.message.isGroup && answer.text)
      await callTools(turn, [{ tool: "reply", input: { text: answer.text } }], "agent");
    return answer;
  } finally {
    await tools?.close();
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

async function run(
  launcher: Launcher,
  launch: Launch,
  request: LaunchRequest,
  turn: Turn,
): Promise<ModelAnswer> {
  const { host, agent, signal } = turn;
  const read = launcher.readStream?.(request);
  const calls = new Map<string, Usage>();
  const printed: string[] = [];
  let result: Extract<StreamUpdate, { type: "result" }> | undefined;
  const { ended, exitCode, tail } = await runProcess({
    argv: launch.argv,
    cwd: request.cwd,
    env: { ...pickVariables(host.env, launch.inherit), ...baseEnvironment(host), ...launch.env },
    input: fs.readFileSync(request.promptFile, "utf8"),
    timeoutSeconds: request.budget.timeoutSeconds,
    signal,
    onLine(line, stream) {
      if (stream !== "stdout") return;
      if (!read) printed.push(line);
      for (const update of read?.(line) ?? []) {
        if (update.type === "result") result = update;
        else if (update.type === "usage") calls.set(update.call, update.used);
      }
    },
  });
  signal.throwIfAborted();
  if (ended !== "exited" || (result ? result.isError : exitCode !== 0)) {
    const said = masked(host, stripControls(result?.message || lastLines(tail.trim(), 5)));
    throw new UserError(
      `The agent ${agent} failed (${ended === "exited" ? `exit code ${exitCode}` : ended}): ${clip(said, 1000)}`,
      "The tape is whole: send another message to go on.",
    );
  }
  const used =
    launcher.readUsage?.(request) ??
    result?.used ??
    (calls.size > 0 ? sumUsage([...calls.values()]) : undefined);
  return { text: (result?.message ?? printed.join("\n")).trim(), used };
}
