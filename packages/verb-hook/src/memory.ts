// What one context of an agent has been given. Parallel tool calls only append, so there is no lock,
// and only the end of the file is read, so a long session costs no more than a short one.
import fs from "node:fs";
import path from "node:path";
import type { AgentContext, AgentEvent } from "@bundlebox/core";
import { fingerprint } from "@bundlebox/lib-files";
import { oldestTrusted } from "./settings.ts";

export type Lines = [first: number, last: number];

export interface MappedFile {
  path: string;
  /** The regions hold only while the file has this stamp. */
  stamp: string;
  regions: Lines[];
}

export type Note =
  /** `via` is "read" for the agent's own read tool, which it may need before an edit. */
  | { type: "held"; path: string; content: string; lines: Lines; via: "read" | "shell" | "quote" }
  | { type: "output"; length: number; search?: string }
  | { type: "refused" | "insisted"; key: string; path?: string }
  /** `cut` has the files that ranked well and got no range, for lack of room. */
  | { type: "map"; text: string; files: MappedFile[]; cut: string[] }
  | { type: "forget" };

type NoteOf<Type> = Note & { type: Type };

export interface Memory {
  add(...notes: Note[]): void;
  /** Oldest first, whether or not the model still holds them. */
  all(): Note[];
  /** The notes of what the model should still hold. */
  current<Type extends Note["type"]>(type: Type): NoteOf<Type>[];
  erase(): void;
}

const TAIL_BYTES = 96 * 1024;
/** Agents drop old tool output without telling any hook, some after about 40,000 tokens of newer output. */
const HELD_FOR_CHARACTERS = 120_000;

export function openMemory({ session, actor }: AgentEvent, context: AgentContext): Memory {
  const name = fingerprint(JSON.stringify([context.agent, context.root, session, actor]));
  const file = (): string => path.join(context.stateFolder("sessions"), `${name}.jsonl`);
  let notes: Note[] | undefined;
  const all = (): Note[] => (notes ??= readTail(file(), oldestTrusted(context)));

  return {
    all,
    add(...added) {
      if (added.length === 0) return;
      const text = added.map((note) => `${JSON.stringify({ at: Date.now(), ...note })}\n`).join("");
      const { O_APPEND, O_CREAT, O_WRONLY, O_NOFOLLOW = 0 } = fs.constants;
      const descriptor = fs.openSync(file(), O_APPEND | O_CREAT | O_WRONLY | O_NOFOLLOW, 0o600);
      fs.writeSync(descriptor, text);
      fs.closeSync(descriptor);
      notes?.push(...added);
    },
    current<Type extends Note["type"]>(type: Type) {
      let since = 0;
      const lastLost = all().findLastIndex(
        (note) =>
          note.type === "forget" || (note.type === "output" && (since += note.length) > HELD_FOR_CHARACTERS),
      );
      return all().filter((note, at): note is NoteOf<Type> => at > lastLost && note.type === type);
    },
    erase: () => fs.rmSync(file(), { force: true }),
  };
}

function readTail(file: string, oldest: number): Note[] {
  const size = fs.statSync(file, { throwIfNoEntry: false })?.size;
  if (!size) return [];
  const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
  const descriptor = fs.openSync(file, "r");
  fs.readSync(descriptor, tail, 0, tail.length, size - tail.length);
  fs.closeSync(descriptor);
  const lines = tail
    .toString()
    .split("\n")
    .slice(size > TAIL_BYTES ? 1 : 0, -1);
  try {
    return (JSON.parse(`[${lines.join()}]`) as (Note & { at: number })[]).filter(({ at }) => at >= oldest);
  } catch {
    // A damaged note may have been a compaction, so nothing can be taken as held.
    fs.rmSync(file, { force: true });
    return [];
  }
}
