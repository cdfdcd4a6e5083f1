// Runs on every event, so the index and the ranker are loaded only for a start or a prompt.
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { AgentContext, AgentEvent, AgentReply, AgentTap, ToolCall } from "@bundlebox/core";
import { findPlaces } from "@bundlebox/core/internal";
import { removeDayOld } from "@bundlebox/lib-files";
import { withCompiled } from "@bundlebox/lib-hook";
import { findingsNote } from "./findings.ts";
import { guardRead } from "./guard-read.ts";
import { guardSearch, resultKey } from "./guard-search.ts";
import { heldByQuotes, heldByRead } from "./held.ts";
import { type Memory, openMemory } from "./memory.ts";
import { ANY_FILE, noteChanges } from "./names.ts";
import { meaningOf, type ShellMeaning } from "./shell.ts";
import { placeIn } from "./source.ts";
import { isTaskLike } from "./task-like.ts";

type ToolEvent = AgentEvent & { tool: string; call: ToolCall };

/** Any other tool, such as an MCP server's, may edit files. A sub-agent's own calls are seen one by one. */
const CHANGES_NOTHING =
  /^(?:glob|ls|list_dir\w*|todo_?\w+|\w+_(?:todos|plan|intent)|task|agent|skill|toolsearch|(?:google_)?web_?\w+)$|bb_/i;

type Survey = typeof import("./survey.ts");

/** Only a prompt that gets its map has run the whole ranker, so that is when the compiled code is saved. */
function survey<Result>(
  { root, env }: AgentContext,
  use: (survey: Survey) => Promise<Result>,
): Promise<Result> {
  const file = fileURLToPath(new URL("survey.cjs", import.meta.url));
  return withCompiled(file, findPlaces(root, env).home, use, Boolean);
}

export default (async (event, context) => {
  const memory = openMemory(event, context);
  const mayTell = context.config.wire.inject_context && event.accepts.includes("context");
  switch (event.type) {
    case "before-tool":
      return beforeTool(event, context, memory);
    case "after-tool":
      return void afterTool(event, event.output, context, memory);
    case "prompt": {
      const quoted = heldByQuotes(context.root, event.text);
      memory.add(...quoted);
      // A prompt that quotes a brief, as a lane's does, needs no map.
      const task = mayTell && quoted.length === 0 && isTaskLike(event.text) ? event.text : undefined;
      const map = await survey(context, ({ atPrompt }) => atPrompt(context, task));
      if (!map || map.text === memory.current("map").at(-1)?.text) return undefined;
      memory.add(map);
      return { type: "context", text: map.text };
    }
    case "start": {
      memory.erase();
      removeDayOld(context.stateFolder("sessions"));
      await survey(context, ({ atStart }) => atStart(context));
      const text = await findingsNote(context);
      return text && mayTell ? { type: "context", text } : undefined;
    }
    case "compaction": {
      const map = mayTell ? memory.all().findLast((note) => note.type === "map") : undefined;
      memory.add({ type: "forget" }, ...(map ? [map] : []));
      return map && { type: "context", text: map.text };
    }
    case "end":
      return void memory.erase();
    default:
      return undefined;
  }
}) satisfies AgentTap;

function plainly({ call, cwd }: ToolEvent): ShellMeaning {
  return call.kind === "shell"
    ? meaningOf(call.command, path.resolve(cwd, call.cwd ?? ""))
    : { call, cwd, mayChangeFiles: false };
}

function beforeTool(event: ToolEvent, context: AgentContext, memory: Memory): AgentReply | undefined {
  const { call, cwd, mayChangeFiles } = plainly(event);
  const { guard_reads: guardsReads, guard_searches: guardsSearches } = context.config.wire;
  // Noted now, since not every agent reports a command that fails.
  if (mayChangeFiles) noteChanges(context, [ANY_FILE]);
  if (call.kind === "read" && guardsReads)
    return guardRead(call, call === event.call ? "read" : "shell", { ...event, cwd }, context, memory);
  return call.kind === "search" && guardsSearches ? guardSearch(call, cwd, context, memory) : undefined;
}

function afterTool(
  event: ToolEvent,
  output: string | undefined,
  context: AgentContext,
  memory: Memory,
): void {
  const { call, cwd } = plainly(event);
  const { root } = context;
  if (call.kind === "edit") {
    noteChanges(
      context,
      call.paths.length > 0 ? call.paths.flatMap((file) => placeIn(root, cwd, file) ?? []) : [ANY_FILE],
    );
  }
  if (event.call.kind === "other" && !CHANGES_NOTHING.test(event.tool)) noteChanges(context, [ANY_FILE]);
  if (!output) return;
  const search = call.kind === "search" ? resultKey(call, cwd, context) : undefined;
  const held =
    call.kind === "read"
      ? heldByRead(root, cwd, call, call === event.call ? "read" : "shell", output)
      : heldByQuotes(root, output);
  memory.add({ type: "output", length: output.length, search }, ...held);
}
