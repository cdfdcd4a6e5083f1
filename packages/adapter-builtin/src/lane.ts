// One attempt of a lane: a turn on the lane's tape, with the prompt on standard input and updates on standard output.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { text as readAll } from "node:stream/consumers";
import { parseArgs } from "node:util";
import {
  type BundleboxOptions,
  createBundlebox,
  type Hooks,
  type Host,
  type StreamUpdate,
  UserError,
} from "@bundlebox/core";
import { activity, asRecord } from "@bundlebox/lib-agent";
import { type ModelAnswer, openConversations, openTape, type Progress } from "@bundlebox/lib-turn";
import { describeFault, isComma } from "@bundlebox/lib-turn/internal";
import { AGENT } from "./settings.ts";
import { sessionOf } from "./usage-log.ts";

const { values: flags } = parseArgs({
  options: {
    model: { type: "string" },
    steps: { type: "string" },
    host: { type: "string" },
    resume: { type: "boolean" },
  },
});

function report(update: StreamUpdate): void {
  process.stdout.write(`${JSON.stringify({ update })}\n`);
}

function show(progress: Progress): void {
  if (progress.type !== "tool-call") return;
  report(
    activity(process.cwd(), progress.tool, asRecord(progress.input).command ?? asRecord(progress.input).path),
  );
}

/** Sub-agents are handed the same hooks, so their calls are reported too. */
function reportingUsage(hooks: Hooks): Hooks {
  const first: Hooks["first"] = async (name, request) => {
    const value = await hooks.first(name, request);
    const used = name === "runModel" && (value as ModelAnswer | undefined)?.used;
    if (used) report({ type: "usage", call: randomUUID(), used });
    return value;
  };
  return { ...hooks, first };
}

async function attempt(host: Host): Promise<StreamUpdate> {
  const lane = host.env.BB_LANE ?? randomUUID();
  const tape = `lane:${lane}`;
  if (
    flags.resume &&
    (await (await openTape(host, tape)).read({ kinds: ["message"], limit: 1 })).length === 0
  )
    throw new UserError(`The tape ${tape} is gone.`, "");
  report({ type: "session", id: sessionOf(host, tape) });
  const prompt = await readAll(process.stdin);
  const config = { ...host.config, turn: { ...host.config.turn, max_steps: Number(flags.steps) } };
  const { ended, text } = await openConversations(
    { ...host, config, hooks: reportingUsage(host.hooks) },
    { agent: AGENT, model: flags.model, workspace: process.cwd(), tape },
  ).receive(
    // Feedback that opens with a comma is not a command.
    { channel: "lane", chat: lane, text: isComma(prompt) ? `Task: ${prompt}` : prompt, isOperator: true },
    { send() {}, show },
  );
  const message = ended === "capped" ? `Stopped after ${flags.steps} steps (lanes.max_turns).` : text;
  return { type: "result", message, isError: ended !== "answered" };
}

const interruption = new AbortController();
process.on("SIGTERM", () => interruption.abort());
try {
  const host = await createBundlebox({
    ...(flags.host && (JSON.parse(fs.readFileSync(flags.host, "utf8")) as BundleboxOptions)),
    signal: interruption.signal,
    onNotice: ({ type, text }) => type === "warning" && process.stderr.write(`${text}\n`),
  });
  report(await attempt(host).finally(host.close));
} catch (fault) {
  report({ type: "result", message: describeFault(fault), isError: true });
}
