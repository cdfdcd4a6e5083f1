// Failures with a name: the built-in ones, and those of .bundlebox/runbook/digest.json.
import fs from "node:fs";
import type { Host, Severity } from "@bundlebox/core";
import * as form from "@bundlebox/lib-form";

export const DIGEST_FILE = ".bundlebox/runbook/digest.json";
/** For one pattern over one batch of lines. */
const MATCH_MS = 2000;

export interface KnownFailure {
  id: string;
  match: RegExp;
  severity: Severity;
  why: string;
  fix?: string;
}

const BUILT_IN: KnownFailure[] = [
  {
    id: "port-in-use",
    match: /EADDRINUSE|[Aa]ddress already in use|port is already in use/,
    severity: "high",
    why: "Its port is taken.",
    fix: "Stop what holds the port, or start it with --port.",
  },
  {
    id: "out-of-memory",
    match:
      /heap out of memory|OutOfMemoryError|\bMemoryError\b|Cannot allocate memory|runtime: out of memory/,
    severity: "high",
    why: "It ran out of memory.",
  },
  {
    id: "missing-module",
    match:
      /Cannot find (?:module|package) '|ModuleNotFoundError|cannot load such file|ClassNotFoundException/,
    severity: "high",
    why: "A module that it imports is not there.",
    fix: "Install the dependencies, or build first.",
  },
  {
    id: "missing-command",
    match:
      /: command not found$|^sh: \d+: \S+: not found$|is not recognized as an internal or external command/,
    severity: "high",
    why: "A program that it runs is not on PATH.",
  },
  {
    id: "disk-full",
    match: /No space left on device|ENOSPC: no space/,
    severity: "high",
    why: "The disk is full.",
  },
  {
    id: "too-many-files",
    match: /\bEMFILE\b|[Tt]oo many open files/,
    severity: "high",
    why: "It has run out of file descriptors.",
    fix: "Look for a leak, or raise ulimit -n.",
  },
  {
    id: "crash",
    match: /^panic: |Segmentation fault|' (?:\(\d+\) )?panicked at |^Exception in thread "main"/,
    severity: "high",
    why: "It crashed.",
  },
  {
    id: "missing-table",
    match: /no such table|relation "[^"]+" does not exist|Table '[^']+' doesn't exist/,
    severity: "high",
    why: "The database lacks a table.",
    fix: "Run the migrations.",
  },
  {
    id: "connection-refused",
    match: /ECONNREFUSED|[Cc]onnection refused/,
    severity: "medium",
    why: "Something that it calls is not listening.",
    fix: "Start that first.",
  },
  {
    id: "unknown-host",
    match: /\bENOTFOUND\b|\bEAI_AGAIN\b|Name or service not known|no such host/,
    severity: "medium",
    why: "A host name does not resolve.",
  },
  {
    id: "permission-denied",
    match: /\bEACCES\b|Permission denied/,
    severity: "medium",
    why: "It may not use a file or a port.",
  },
  {
    id: "database-locked",
    match: /database is locked|SQLITE_BUSY|[Dd]eadlock (?:detected|found)/,
    severity: "medium",
    why: "Two writers are blocking each other.",
  },
];

const digest = form.fields({
  failures: form
    .array(
      form.fields({
        id: form.identifier,
        match: form.pattern,
        severity: form.withDefault(form.oneOf(["info", "low", "medium", "high", "critical"]), "medium"),
        why: form.withDefault(form.string(), ""),
        fix: form.optional(form.string()),
      }),
    )
    .check(form.maxLength(200)),
});

/** The project's come first, and replace a built-in one of the same id. */
export async function readKnownFailures(host: Host): Promise<KnownFailure[]> {
  const file = form.ownFile(host, DIGEST_FILE);
  const own = fs.existsSync(file) ? (await form.readForm(host, file, digest)).failures : [];
  return [
    ...own.map((failure) => ({ ...failure, match: new RegExp(failure.match.normalize(), "i") })),
    ...BUILT_IN.filter(({ id }) => own.every((failure) => failure.id !== id)),
  ];
}

/** `text` is the lines joined: most batches hold no failure, and one search of it shows that. */
export function linesShowing(failure: KnownFailure, lines: string[], text: string): string[] {
  const search = (): string[] => lines.filter((line) => failure.match.test(line));
  if (BUILT_IN.includes(failure)) return new RegExp(failure.match, "m").test(text) ? search() : [];
  const found = form.searchWithin(MATCH_MS, search);
  if (found) return found;
  throw form.slowPattern(DIGEST_FILE, failure.id);
}
