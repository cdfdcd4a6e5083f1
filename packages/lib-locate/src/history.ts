// What a commit's ancestors say about each file. Listing what a commit changed is slow, so each is read only once.
import fs from "node:fs";
import path from "node:path";
import { countTerms } from "@bundlebox/kernel";
import { resolveCommit, tryGit } from "@bundlebox/lib-git";
import { checkoutSlot, type IndexHost } from "@bundlebox/lib-index";

/** Past commits, newest first. */
export interface History {
  paths: string[];
  /** The terms of each commit's subject. */
  subjects: Uint32Array[];
  /** The files that each commit changed, by their place in `paths`. */
  changes: Uint32Array[];
}

interface Commit {
  subject: Uint32Array;
  changed: string[];
}

interface Stored {
  tip: string;
  /** Deepening a shallow clone adds ancestors under the same tip, and changes what its first commit did. */
  depth: number;
  /** The commits in `numbers`, and then those that say nothing. */
  ids: Uint8Array;
  paths: string;
  /** Each commit's subject, then its changes. */
  numbers: Uint32Array;
  ends: Uint32Array;
}

export const NO_HISTORY: History = { paths: [], subjects: [], changes: [] };

const MOST_COMMITS = 3000;
/** A larger commit is a sweep, or the first of a shallow clone, and says nothing about any one file. */
const MOST_FILES = 20;
const SILENT: Commit = { subject: new Uint32Array(), changed: [] };
/** A partial clone must not go to the network for the trees that it lacks. */
const OFFLINE = { GIT_NO_LAZY_FETCH: "1" };

/** The history up to a commit, or to HEAD. It is empty where git has none to give. */
export async function readHistory(host: IndexHost, commit = "HEAD"): Promise<History> {
  const [tip, slot] = await Promise.all([resolveCommit(host, commit), checkoutSlot<Stored>(host, "history")]);
  if (!tip) return NO_HISTORY;
  const depth =
    fs.statSync(path.join(host.mainRoot, ".git", "shallow"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const cached = slot.read();
  if (cached?.tip === tip && cached.depth === depth) return unpack(cached);

  const known = cached?.depth === depth ? commitsIn(cached) : new Map<string, Commit>();
  const { stdout } = await tryGit(
    host,
    ["rev-list", `--max-count=${MOST_COMMITS}`, "--no-merges", tip, "--"],
    { env: OFFLINE },
  );
  const ids = stdout.toString().split("\n").filter(Boolean);
  const fresh = await readCommits(
    host,
    ids.filter((id) => !known.has(id)),
  );
  const stored = { tip, depth, ...pack(ids, (id) => known.get(id) ?? fresh.get(id)) };
  slot.write(stored);
  return unpack(stored);
}

async function readCommits(host: IndexHost, ids: string[]): Promise<Map<string, Commit>> {
  if (ids.length === 0) return new Map();
  const log = [
    "log",
    "-z",
    "--no-walk=unsorted",
    "--stdin",
    "--no-renames",
    "--no-show-signature",
    "--name-only",
  ];
  const { stdout } = await tryGit(host, [...log, "--format=%x00%x01%H %s"], {
    env: OFFLINE,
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
  const history: History = { paths: paths.split("\0"), subjects: [], changes: [] };
  for (let at = 0; at < ends.length; at += 2) {
    history.subjects.push(numbers.subarray(at && ends[at - 1], ends[at]));
    history.changes.push(numbers.subarray(ends[at], ends[at + 1]));
  }
  return history;
}

function commitsIn(stored: Stored): Map<string, Commit> {
  const { paths, subjects, changes } = unpack(stored);
  const commitAt = (at: number): Commit =>
    at < subjects.length
      ? {
          subject: subjects[at] as Uint32Array,
          changed: Array.from(changes[at] ?? [], (place) => paths[place] as string),
        }
      : SILENT;
  return new Map(
    Buffer.from(stored.ids)
      .toString()
      .split(",")
      .map((id, at) => [id, commitAt(at)]),
  );
}
