import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type {
  AgentContext,
  AgentEvent,
  AgentEvents,
  AgentReply,
  AgentTap,
  Bundlebox,
  Environment,
  HookOutput,
  HookPayload,
} from "@bundlebox/core";
import { findPlaces, makeStateFolder, type Places, spoolEntry } from "@bundlebox/core/internal";
import { logFault } from "./log.ts";
import { PROBE_ANSWER, PROBE_VARIABLE } from "./probe.ts";
import { isOutranked } from "./records.ts";
import { openSnapshot, type Snapshot, startHost } from "./snapshot.ts";

declare module "@bundlebox/core" {
  interface EntryTypes {
    /** What a plugin put into an agent's context, as a count of characters. The text is not kept. */
    "agent.answered": {
      agent: string;
      session: string;
      at: string;
      plugin: string;
      event: AgentEvent["type"];
      reply: AgentReply["type"];
      characters: number;
      /** The length of the output that a `replace` or a refusal stood in for. */
      replaced?: number;
    };
    /** The hook ran as this session began, so the agent was wired. */
    "agent.started": { agent: string; session: string };
  }
}

export const MAX_PAYLOAD_BYTES = 8 * 1024 * 1024;

export interface HookRequest {
  distribution: string;
  agent: string;
  event: string | undefined;
  scope: string | undefined;
  /** Undefined when it was over the limit. */
  payload: Uint8Array | undefined;
  cwd: string;
  env: Environment;
  require(file: string): unknown;
}

export interface HookAnswer {
  stdout: string;
  stderr: string;
  exitCode: 0 | 2;
}

/** Never throws: whatever fails is logged, and the agent goes on as if there were no hook. */
export async function answerHook(request: HookRequest): Promise<HookAnswer> {
  const { distribution, agent, env } = request;
  let silence: HookOutput = {};
  try {
    let places = findPlaces(request.cwd, env);
    let snapshot = await openSnapshot(distribution, places, env);
    const entry = Object.hasOwn(snapshot.events, agent) && snapshot.events[agent];
    if (!entry) throw new Error("no adapter reads this agent's hooks");
    const events = await load<AgentEvents>(entry, request);
    silence = events.silence ?? {};
    if (env[PROBE_VARIABLE]) {
      for (const tap of snapshot.taps) await load(tap.entry, request);
      return { stdout: PROBE_ANSWER, stderr: "", exitCode: 0 };
    }

    const payload = parsePayload(request.payload);
    const event = events.read(payload, request.event);
    if (event === null) return printed(silence);
    if (!event?.session) throw new Error("the payload is of no known event");
    event.cwd = fs.realpathSync(path.resolve(request.cwd, event.cwd));
    if (event.cwd !== places.cwd) {
      // Some agents start a hook in their own folder rather than the project's.
      const { root } = places;
      places = findPlaces(event.cwd, env);
      if (places.root !== root) snapshot = await openSnapshot(distribution, places, env);
    }
    const { root, home } = places;
    if (!fs.existsSync(path.join(root, ".git")) || isOutranked(request.scope, agent, home, root))
      return printed(silence);

    const reply = await withContext(request, places, snapshot, (context) =>
      askTaps(snapshot, event, context, request),
    );
    return printed(reply ? events.write(reply, payload) : silence);
  } catch (fault) {
    await logFault(request.cwd, env, agent, fault);
    if (env[PROBE_VARIABLE]) return { stdout: String(fault), stderr: "", exitCode: 0 };
    return printed(silence);
  }
}

/** A host is started only if a tap asks for one. */
async function withContext<Result>(
  { distribution, agent, env }: HookRequest,
  { root, mainRoot }: Places,
  { bin, config }: Snapshot,
  use: (context: AgentContext) => Promise<Result>,
): Promise<Result> {
  let host: Promise<Bundlebox> | undefined;
  const result = await use({
    agent,
    bin,
    root,
    mainRoot,
    env,
    config,
    stateFolder: (...segments) => makeStateFolder(mainRoot, segments),
    record: (stream, type, data) => spoolEntry(mainRoot, stream, type, data),
    host: () => (host ??= startHost(distribution, root, env)),
  });
  await host?.then(({ close }) => close()).catch(() => {});
  return result;
}

/** `key` is a config key, such as `sieve.enabled`. */
function isSet(config: object, key: string): boolean {
  const [section = "", name = ""] = key.split(".");
  return Boolean((config as Record<string, Record<string, unknown> | undefined>)[section]?.[name]);
}

/** Context from several taps is joined. Any other reply is final. */
async function askTaps(
  { taps, config }: Snapshot,
  event: AgentEvent,
  context: AgentContext,
  request: HookRequest,
): Promise<AgentReply | undefined> {
  const { agent } = context;
  const { session, type } = event;
  const added: string[] = [];
  if (type === "start") context.record(`session:${session}`, "agent.started", { agent, session });
  for (const { plugin, entry, on, when } of taps) {
    if ((when && !isSet(config, when)) || (on && !on.includes(type))) continue;
    try {
      const reply = await (await load<AgentTap>(entry, request))(event, context);
      if (!reply?.text || !event.accepts.includes(reply.type)) continue;
      context.record(`session:${session}`, "agent.answered", {
        agent,
        session,
        at: new Date().toISOString(),
        plugin,
        event: type,
        reply: reply.type,
        characters: reply.text.length,
        replaced: reply.type === "replace" && type === "after-tool" ? event.output?.length : reply.withheld,
      });
      if (reply.type !== "context") return reply;
      added.push(reply.text);
    } catch (fault) {
      await logFault(context.root, context.env, `${agent}, ${plugin}`, fault);
    }
  }
  return added.length > 0 ? { type: "context", text: added.join("\n\n") } : undefined;
}

async function load<Entry>(file: string, { require }: HookRequest): Promise<Entry> {
  if (file.endsWith(".cjs")) return require(file) as Entry;
  return ((await import(pathToFileURL(file).href)) as { default: Entry }).default;
}

/** The parser's own message would quote the payload, which may hold anything. */
function parsePayload(bytes: Uint8Array | undefined): HookPayload {
  if (!bytes) throw new Error("the payload is over 8 MiB");
  try {
    return { ...(JSON.parse(new TextDecoder().decode(bytes)) as object) };
  } catch {
    throw new Error(`the payload of ${bytes.length} bytes is not JSON`);
  }
}

function printed({ json, stderr = "" }: HookOutput): HookAnswer {
  return { stdout: json ? JSON.stringify(json) : "", stderr, exitCode: stderr ? 2 : 0 };
}
