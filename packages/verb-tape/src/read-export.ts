import { UserError } from "@bundlebox/core";
import { splitLines } from "@bundlebox/lib-text";
import type { TapeItem } from "@bundlebox/lib-turn";
import * as z from "zod/mini";
import { HEADING } from "./jsonl.ts";

export type Timed = TapeItem & { time: string };

const [text, maybeText] = [z.string(), z.optional(z.string())];
const used = z.object({
  input: z.number(),
  cacheRead: z.number(),
  cacheWrite: z.number(),
  output: z.number(),
});

function kind<Kind extends string, Shape extends z.core.$ZodShape>(name: Kind, shape: Shape) {
  return z.looseObject({ kind: z.literal(name), tape: text, id: z.int(), time: z.iso.datetime(), ...shape });
}

const LINE = z.discriminatedUnion("kind", [
  kind("message", { role: z.enum(["user", "assistant"]), text, from: maybeText }),
  kind("tool-call", { call: text, tool: text, by: z.enum(["agent", "person"]) }),
  kind("tool-result", { call: text, tool: text, text, isError: z.boolean() }),
  kind("spill", { call: text, text }),
  kind("anchor", {
    name: text,
    summary: maybeText,
    links: z.optional(z.array(text)),
    maskBefore: z.optional(z.int()),
  }),
  kind("step", { agent: text, model: text, used: z.nullable(used), ms: z.int() }),
  kind("error", { text }),
  kind("event", { name: text }),
]);

/** Checks the whole of an export, or of several that were joined, and gives its tapes by name. */
export function readExport(source: string, content: string): Map<string, Timed[]> {
  const tapes = new Map<string, Timed[]>();
  for (const [at, line] of splitLines(content).entries()) {
    if (line.trim() === "") continue;
    const bad = (what: string, fix = "Export it again."): UserError =>
      new UserError(`${source}:${at + 1} ${what}.`, `${fix} Nothing was imported.`);
    let value: Record<string, unknown>;
    try {
      value = { ...(JSON.parse(line) as object) };
    } catch {
      throw bad("is not JSON");
    }
    if (value.resourceSpans) throw bad("is an OpenTelemetry trace", "Import an export in the jsonl format.");
    if (value.format === HEADING.format) {
      if (value.version !== HEADING.version)
        throw bad(`is of version ${String(value.version)}`, "Upgrade bundlebox.");
      continue;
    }
    const parsed = LINE.safeParse(value);
    if (!parsed.success) throw bad(`has no valid "${parsed.error.issues[0]?.path.join(".")}"`);
    const { tape, id, ...item } = parsed.data;
    const items = tapes.get(tape) ?? [];
    tapes.set(tape, items);
    // Spills and masks name entries by id, so none may be missing.
    if (id !== items.push(item as Timed))
      throw bad(`is entry ${id} of ${tape}, where ${items.length} should be`);
  }
  if (tapes.size === 0)
    throw new UserError(`${source} holds no tape.`, 'Give a file that "tape export" wrote.');
  return tapes;
}
