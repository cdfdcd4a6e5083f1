// Reads stretches of a log into signatures and known failures.
import { setImmediate as yieldToSignals } from "node:timers/promises";
import { type Severity, UserError } from "@bundlebox/core";
import { MASK, maskSecrets } from "@bundlebox/lib-secrets";
import { clip, decodeText, stripControls } from "@bundlebox/lib-text";
import { detached, type Signature, startFold } from "./fold.ts";
import { bytesOf, type Stretch } from "./follow.ts";
import { type KnownFailure, linesShowing } from "./known.ts";
import { templateOf } from "./template.ts";

/** A line is read up to here. JSON must be whole to be parsed, so it gets more. */
const LONGEST = { text: 1000, json: 16_384, shown: 300 };
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

export interface Failure {
  id: string;
  severity: Severity;
  why: string;
  fix?: string;
  count: number;
  example: string;
}

export interface Digest {
  lines: number;
  signatures: Signature[];
  failures: Failure[];
  unfolded: number;
  /** Where the last stretch was left. */
  end: number;
}

export interface Search {
  known: KnownFailure[];
  /** Only lines that hold this text, in any case, are read. */
  grep?: string;
}

interface Options extends Search {
  /** Leaves a last line that has no end yet for the next reading. */
  isBeingWritten: boolean;
  signal: AbortSignal;
}

/** Its text is not yet masked: pass what will be shown through `presentable`. */
export async function digestOf(
  stretches: Stretch[],
  { known, grep, isBeingWritten, signal }: Options,
): Promise<Digest> {
  const fold = startFold();
  const failures = new Map<string, Failure>();
  const sought = grep?.normalize().toLowerCase();
  let [total, end] = [0, 0];

  const take = (bytes: Buffer): void => {
    const lines = linesOf(bytes).filter((line) => !sought || line.toLowerCase().includes(sought));
    total += lines.length;
    for (const line of lines) fold.add(line);
    const text = lines.join("\n");
    for (const failure of known) {
      const showing = linesShowing(failure, lines, text);
      if (showing[0] === undefined) continue;
      const { match: _match, ...named } = failure;
      const seen = failures.get(named.id) ?? { ...named, count: 0, example: detached(showing[0]) };
      failures.set(named.id, { ...seen, count: seen.count + showing.length });
    }
  };

  for (const stretch of stretches) {
    let unfinished = Buffer.of();
    let at = (end = stretch.start);
    for await (const bytes of bytesOf(stretch)) {
      if (at === 0 && /^(?:fffe|feff)/.test(bytes.toString("hex", 0, 2)))
        throw new UserError(`${stretch.file} is UTF-16.`, "Have it written as UTF-8.");
      const cut = Math.max(bytes.lastIndexOf(LINE_FEED), bytes.lastIndexOf(CARRIAGE_RETURN)) + 1;
      if (cut > 0) {
        const whole = Buffer.concat([unfinished, bytes.subarray(0, cut)]);
        take(
          stretch.isMidLine && end === stretch.start ? whole.subarray(whole.indexOf(LINE_FEED) + 1) : whole,
        );
        [unfinished, end] = [Buffer.of(), at + cut];
      }
      if (unfinished.length < LONGEST.json) unfinished = Buffer.concat([unfinished, bytes.subarray(cut)]);
      at += bytes.length;
      await yieldToSignals();
      signal.throwIfAborted();
    }
    if (isBeingWritten && stretch === stretches.at(-1)) break;
    take(unfinished);
    end = at;
  }
  return { lines: total, ...fold.finish(), failures: [...failures.values()], end };
}

/** Masked and clipped. `secrets` are values to hide wherever they stand. */
export function presentable<Row extends { example: string; signature?: string }>(
  row: Row,
  secrets: string[],
): Row {
  const example = secrets
    .reduce((text, secret) => text.replaceAll(secret, MASK), maskSecrets(row.example))
    // One line of a key, without the lines that would give it away.
    .replace(/^[A-Za-z\d+/]{40,}={0,2}$/, MASK);
  // A template may hold pieces of a secret that no longer look like one.
  const signature = row.signature && (example === row.example ? row.signature : templateOf(example).text);
  return {
    ...row,
    example: clip(example, LONGEST.shown),
    ...(signature && { signature: clip(signature, LONGEST.shown) }),
  };
}

function linesOf(bytes: Buffer): string[] {
  const text = decodeText(bytes).normalize();
  // oxlint-disable-next-line no-control-regex
  const hasControls = /[\0-\x08\v\f\x0e-\x1f\x7f-\x9f]/.test(text);
  return text
    .split(/[\r\n]+/)
    .map((line) => line.slice(0, line.startsWith("{") ? LONGEST.json : LONGEST.text))
    .map((line) => (hasControls ? stripControls(line) : line).trimEnd())
    .filter(Boolean);
}
