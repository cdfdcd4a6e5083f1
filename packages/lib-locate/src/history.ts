// What a commit's ancestors say about each file. Listing what a commit changed is slow, so each is read only once.
import fs from "node:fs";
import path from "node:path";
import { countTerms, Documents } from "@bundlebox/kernel";
import { resolveCommit, tryGit } from "@bundlebox/lib-git";
import { checkoutSlot, type IndexHost } from "@bundlebox/lib-index";

/** Past commits, newest first. */
export interface History {
  paths: string[];
  /** For each commit, the terms of its subject and then the files that it changed, by their place in `paths`. */
  numbers: Uint32Array;
  /** Where each of those two ends. */
  ends: Uint32Array;
}

interface Commit {
  subject: Uint32Array;
  changed: string[];
}

interface Stored extends Omit<History, "paths"> {
  tip: string;
  /** Deepening a shallow clone adds ancestors under the same tip, and changes what its first commit did. */
  depth: number;
  /** The commits in `numbers`, and then those that say nothing. */
  ids: Uint8Array;
  paths: string;
}

export const NO_HISTORY: History = { paths: [], numbers: new Uint32Array(), ends: new Uint32Array() };

const MOST_COMMITS = 3000;
/** A larger commit is a sweep, or the first of a shallow clone, and says nothing about any one file. */
const MOST_FILES = 20;
const SILENT: Commit = { subject: new Uint32Array(), changed: [] };

/** The history up to a commit, or to HEAD. It is empty where git has none to give. */
export async function readHistory(host: IndexHost, commit = "HEAD"): Promise<History> {
  const [tip, slot] = await Promise.all([resolveCommit(host, commit), checkoutSlot<Stored>(host, "history")]);
  if (!tip) return NO_HISTORY;
  const depth =
    fs.statSync(path.join(host.mainRoot, ".git", "shallow"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const cached = slot.read();
  if (cached?.tip === tip && cached.depth === depth) return unpack(cached);

  const known = cached?.depth === depth ? commitsIn(cached) : new Map<string, Commit>();
  const { stdout } = await tryGit(host, [
    "rev-list",
    `--max-count=${MOST_COMMITS}`,
    "--no-merges",
    tip,
    "--",
  ]);
  const ids = stdout.toString().split("\n").filter(Boolean);
  const fresh = await readCommits(
    host,
    ids.filter((id) => !known.has(id)),
  );
  const stored = { tip, depth, ...pack(ids, (id) => known.get(id) ?? fresh.get(id)) };
  slot.write(stored);
  return unpack(stored);
}

/** As it was when last read, which starts no process. It only sways a ranking, so it may lack the newest commits. */
export async function lastHistory(host: IndexHost): Promise<History> {
  const cached = (await checkoutSlot<Stored>(host, "history")).read();
  return cached ? unpack(cached) : readHistory(host);
}

async function readCommits(host: IndexHost, ids: string[]): Promise<Map<string, Commit>> {
  if (ids.length === 0) return new Map();
  const log = ["log", "-z", "--no-walk=unsorted", "--stdin", "--no-renames", "--name-only"];
  const { stdout } = await tryGit(host, [...log, "--format=%x00%x01%H %s"], {
    input: `${ids.join("\n")}\n`,
  });
  const commits = new Map<string, Commit>();
  for (const entry of stdout.toString().split("\0\u0001").slice(1)) {
    const [heading = "", ...listed] = entry.split(/\0\n?/);
    const changed = listed.filter(Boolean);
    const space = heading.indexOf(" ");
    const isSilent = changed.length === 0 || changed.length > MOST_FILES;
    commits.set(
      heading.slice(0, space),
      isSilent ? SILENT : { subject: countTerms(heading.slice(space, space + 300)), changed },
    );
  }
  return commits;
}

function pack(ids: string[], commitOf: (id: string) => Commit | undefined): Omit<Stored, "tip" | "depth"> {
  const telling = ids.filter((id) => commitOf(id)?.changed.length);
  const places = new Map<string, number>();
  const numbers: number[] = [];
  const ends: number[] = [];
  for (const { subject, changed } of telling.map(commitOf) as Commit[]) {
    ends.push(numbers.push(...subject));
    for (const file of changed) if (!places.has(file)) places.set(file, places.size);
    ends.push(numbers.push(...changed.map((file) => places.get(file) as number)));
  }
  return {
    ids: Buffer.from([...telling, ...ids.filter((id) => commitOf(id) === SILENT)].join()),
    paths: [...places.keys()].join("\0"),
    numbers: new Uint32Array(numbers),
    ends: new Uint32Array(ends),
  };
}

function unpack({ paths, numbers, ends }: Stored): History {
  return { paths: paths.split("\0"), numbers, ends };
}

export function commitCount({ ends }: History): number {
  return ends.length / 2;
}

export function commitAt({ paths, numbers, ends }: History, at: number): Commit {
  return {
    subject: numbers.subarray(at && ends[2 * at - 1], ends[2 * at]),
    changed: Array.from(numbers.subarray(ends[2 * at], ends[2 * at + 1]), (place) => paths[place] as string),
  };
}

export function subjectsOf({ numbers, ends }: History): Documents {
  const subjects = new Documents(ends.length / 2);
  for (let at = 0; at < ends.length; at += 2) subjects.add(numbers, at && ends[at - 1], ends[at]);
  return subjects;
}

/** The commits that changed a file, given its place in `paths`. */
export function commitsChanging({ numbers, ends }: History, place: number): number[] {
  const commits: number[] = [];
  for (let at = numbers.indexOf(place), part = 0; at >= 0; at = numbers.indexOf(place, at + 1)) {
    while ((ends[part] as number) <= at) part++;
    if (part % 2 === 1) commits.push(part >> 1);
  }
  return commits;
}

function commitsIn(stored: Stored): Map<string, Commit> {
  const history = unpack(stored);
  return new Map(
    Buffer.from(stored.ids)
      .toString()
      .split(",")
      .map((id, at) => [id, at < commitCount(history) ? commitAt(history, at) : SILENT]),
  );
}
