import type { AgentContext, AgentEvent, AgentReply, ToolCall } from "@bundlebox/core";
import { number } from "@bundlebox/lib-text";
import { isInsisting, isWorthRefusing } from "./cost.ts";
import { heldByQuotes } from "./held.ts";
import type { Lines, Memory } from "./memory.ts";
import { lengthOf, placeIn, quote, readSource, type Source, stampOf } from "./source.ts";

/** Read tools stop here unless they are told otherwise. */
const LINES_PER_READ = 2000;
const MOST_QUOTED_CHARACTERS = 4000;
/** About 8,000 tokens. Less is not worth a person's attention. */
const ASK_ABOVE_CHARACTERS = 32_000;

export function guardRead(
  call: ToolCall & { kind: "read" },
  via: "read" | "shell",
  { cwd, accepts }: AgentEvent,
  { root }: AgentContext,
  memory: Memory,
): AgentReply | undefined {
  const file = placeIn(root, cwd, call.path);
  const held = memory.current("held").filter(({ path }) => path === file);
  const map = memory.current("map").at(-1);
  const mapped = map?.files.find(({ path }) => path === file);
  const isCut = map?.cut.some((path) => path === file);
  const source = held.length > 0 || mapped || isCut ? readSource(root, file) : undefined;
  if (!source) return undefined;

  const total = source.lines.length;
  const wanted: Lines = [call.startLine ?? 1, Math.min(call.endLine ?? total, total)];
  const key = `${file} ${source.content} ${wanted.join()}`;
  // After a refusal, the next read of that file passes whatever its range.
  const last = memory
    .all()
    .findLast((note) => "path" in note && note.path === file && !("via" in note && note.via === "quote"));
  if (isInsisting(memory, key) || last?.type === "refused") return undefined;

  const same = held.filter(({ content }) => content === source.content);
  // An agent may refuse to edit a file that its own read tool has not seen.
  const mayNeedForEdit = via === "read" && !same.some((note) => note.via === "read");
  const heldRanges = same.map(({ lines }) => lines);
  const isWhole = wanted[0] === 1 && wanted[1] === total;
  let reply: AgentReply | undefined;
  if (!mayNeedForEdit && covers(heldRanges, wanted)) reply = answerRepeat(source, wanted, memory);
  else if (isWhole && isCut) reply = askFirst(source);
  else if (isWhole && mapped && mapped.stamp === stampOf(root, source.path))
    reply = answerWhole(source, mapped.regions, memory);
  if (!reply || !accepts.includes(reply.type)) return undefined;
  memory.add({ type: "refused", key, path: file }, ...heldByQuotes(root, reply.text));
  return reply;
}

function covers(ranges: Lines[], [first, last]: Lines): boolean {
  const reached = ranges
    .toSorted((a, b) => a[0] - b[0])
    .reduce((end, [from, to]) => (from <= end + 1 ? Math.max(end, to) : end), first - 1);
  return reached >= last;
}

function answerRepeat(source: Source, wanted: Lines, memory: Memory): AgentReply | undefined {
  const text = `bundlebox: ${source.path} is unchanged, and its lines ${wanted.join("-")} are already in this conversation. If you no longer have them, repeat this call and it will run.`;
  const withheld = lengthOf(source, wanted);
  return isWorthRefusing(memory, withheld - text.length) ? { type: "refuse", text, withheld } : undefined;
}

function askFirst(source: Source): AgentReply | undefined {
  const text = `bundlebox: ${sizeOf(source)}, and the map of this task had no room for it. A range or its skeleton costs less than the whole. A repeat of this call will run.`;
  return lengthOf(source, [1, LINES_PER_READ]) > ASK_ABOVE_CHARACTERS ? { type: "ask", text } : undefined;
}

function answerWhole(source: Source, regions: Lines[], memory: Memory): AgentReply | undefined {
  const whole = lengthOf(source, [1, LINES_PER_READ]);
  let room = MOST_QUOTED_CHARACTERS;
  const fitting = regions.filter((region) => {
    const fits = lengthOf(source, region) <= room;
    if (fits) room -= lengthOf(source, region);
    return fits;
  });
  // The agent may well need another read, if only before it edits, so the saving must cover a whole turn.
  if (fitting.length === 0 || !isWorthRefusing(memory, whole - MOST_QUOTED_CHARACTERS, 1)) return undefined;
  const lead = `bundlebox: ${sizeOf(source)}; these are the likeliest for the task. Read a range to see more or to edit, or repeat this call for the whole file.`;
  const inOrder = fitting.toSorted((a, b) => a[0] - b[0]);
  return { type: "refuse", withheld: whole, text: `${lead}\n${quote(source, inOrder)}` };
}

function sizeOf({ path, lines }: Source): string {
  return `${path} has ${number(lines.length)} lines`;
}
