import fs from "node:fs";
import path from "node:path";
import { type Command, type Host, isUserError, messageOf, UserError, type View } from "@bundlebox/core";
import { count, indent, number, table } from "@bundlebox/lib-text";
import { names } from "./inputs.ts";
import { type Digest, digestOf, type Failure, presentable, type Search } from "./log/digest.ts";
import { type Signature, worstFirst } from "./log/fold.ts";
import { DIGEST_FILE, readKnownFailures } from "./log/known.ts";
import { listSources, readSource } from "./log/sources.ts";
import { type Level, LEVELS } from "./log/template.ts";

const input = {
  names,
  all: { type: "boolean", default: false, summary: "Read each service's whole run, not only what is new" },
  peek: { type: "boolean", default: false, summary: "Leave the saved offsets where they are" },
  file: { type: "list", summary: "Fold this whole file instead, which may be gzipped" },
  level: { type: "string", choices: LEVELS, default: "info", summary: "The mildest level to give" },
  grep: { type: "string", summary: "Fold only the lines that hold this text; it moves no offset" },
  top: { type: "integer", default: 30, min: 1, max: 1000, summary: "The most signatures to give" },
} as const;

interface Reading {
  service: string;
  digest: Digest;
  secrets: string[];
  hasGap?: boolean;
}

interface Result {
  /** A log that could not be read has null `lines`, and `unreadable` says why. `hasGap`: rotation took unread lines. */
  logs: { service: string; lines: number | null; hasGap?: boolean; unreadable?: string }[];
  failures: (Failure & { service: string })[];
  signatures: (Signature & { service: string })[];
  /** What `level` and `top` left out. */
  omitted: { signatures: number; lines: number };
}

const command: Command<typeof input, Result> = {
  effect: "read",
  input,

  async run({ names: wanted, all, peek, file: files = [], level, grep, top }, host) {
    if (files.length > 0 && wanted)
      throw new UserError("Both --file and a service were given.", "Give one of them.");
    const search = { known: await readKnownFailures(host), grep };
    const readings: Reading[] = [];
    const unread: Result["logs"] = [];
    const saves: (() => void)[] = [];
    for (const file of files) readings.push(await readFile(host, file, search));
    for (const source of files.length > 0 ? [] : await listSources(host, wanted)) {
      try {
        const { save, ...reading } = await readSource(host, source, { ...search, all });
        readings.push({ ...source, ...reading });
        saves.push(save);
      } catch (error) {
        if (host.signal.aborted || messageOf(error).startsWith(DIGEST_FILE)) throw error;
        unread.push({ service: source.service, lines: null, unreadable: messageOf(error) });
      }
    }
    const result = summarise(readings, level, top);
    // Last, so that a failure or an interruption loses no line.
    if (!peek && !grep) for (const save of saves) save();
    return { ...result, logs: [...result.logs, ...unread] };
  },
  render,
  next: ({ logs, failures }) =>
    logs.length === 0 ? "runbook up --wait" : failures.length > 0 ? "failsafe" : undefined,
  exitCode: ({ failures }) => (failures.some(isGrave) ? 1 : 0),
};

const isGrave = ({ severity }: Failure): boolean => severity === "high" || severity === "critical";

async function readFile({ cwd, signal }: Host, name: string, search: Search): Promise<Reading> {
  const file = path.resolve(cwd, name);
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UserError(`${name} is not a file.`, "Check its path.");
  try {
    const digest = await digestOf([{ file, start: 0 }], { ...search, isBeingWritten: false, signal });
    return { service: name, digest, secrets: [] };
  } catch (error) {
    if (isUserError(error) || signal.aborted) throw error;
    throw new UserError(
      `${name} cannot be read: ${messageOf(error)}.`,
      "Check that it is whole, and yours to read.",
    );
  }
}

function summarise(readings: Reading[], level: Level, top: number): Result {
  const ranked = readings
    .flatMap((reading) => reading.digest.signatures.map((row) => ({ reading, row })))
    .toSorted((a, b) => worstFirst(a.row, b.row));
  const wanted = ranked.filter(({ row }) => LEVELS.indexOf(row.level) <= LEVELS.indexOf(level));
  const rest = ranked.splice(Math.min(top, wanted.length));
  return {
    logs: readings.map(({ service, digest, hasGap }) => ({
      service,
      lines: digest.lines,
      ...(hasGap && { hasGap }),
    })),
    failures: readings
      .flatMap(({ service, digest, secrets }) =>
        digest.failures.map((row) => ({ service, ...presentable(row, secrets) })),
      )
      .toSorted((a, b) => Number(isGrave(b)) - Number(isGrave(a))),
    signatures: ranked.map(({ reading: { service, secrets }, row }) => ({
      service,
      ...presentable(row, secrets),
    })),
    omitted: {
      signatures: rest.length,
      lines: [...rest.map(({ row }) => row.count), ...readings.map(({ digest }) => digest.unfolded)].reduce(
        (sum, each) => sum + each,
        0,
      ),
    },
  };
}

function render({ logs, failures, signatures, omitted }: Result, view: View): string {
  if (logs.length === 0) return "No service has a log yet.";
  const paint = { error: view.bad, warn: view.warn, info: view.dim };
  const read = logs.map(({ service, lines, hasGap, unreadable }) => {
    if (lines === null) return `${service}: ${view.warn("unknown")}. ${unreadable}`;
    const gap = hasGap ? view.warn("; it was rotated away, and unread lines may have gone with it") : "";
    return `${service}: ${lines === 0 ? "nothing new" : count(lines, "line")}${gap}`;
  });
  const named = failures.map((failure) => {
    const { id, service, count: times, why, fix = "", example } = failure;
    const title = `${(isGrave(failure) ? view.bad : view.warn)(id)} in ${service}, ${count(times, "line")}.`;
    return `${`${title} ${why} ${fix}`.trim()}\n${indent(view.dim(example))}`;
  });
  const rows = signatures.map(({ service, level, count: times, signature, example }) => [
    number(times),
    paint[level](level),
    ...(logs.length > 1 ? [service] : []),
    times === 1 ? example.trim() : signature,
  ]);
  const more = omitted.lines > 0 ? `And ${count(omitted.lines, "line")} in milder or rarer signatures.` : "";
  return [read.join("\n"), named.join("\n"), table(rows), more].filter(Boolean).join("\n\n");
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "runbook logs": typeof command;
  }
}
