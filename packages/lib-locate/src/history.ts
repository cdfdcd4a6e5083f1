// What a commit's ancestors say about each file. Reading the log is slow, so it is kept until the commit changes.
import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import v8 from "node:v8";
import { type Host, messageOf } from "@bundlebox/core";
import { countTerms } from "@bundlebox/kernel";
import { resolveCommit, tryGit } from "@bundlebox/lib-git";

/** Past commits, newest first. */
export interface History {
  paths: string[];
  /** The terms of each commit's subject. */
  subjects: Uint32Array[];
  /** The files that each commit changed, by their place in `paths`. */
  changes: Uint32Array[];
}

interface Stored {
  key: string;
  paths: string;
  /** Each commit's subject, then its changes. */
  numbers: Uint32Array;
  ends: Uint32Array;
}

export const NO_HISTORY: History = { paths: [], subjects: [], changes: [] };

const FORMAT = 1;
const MOST_COMMITS = 3000;
/** A larger commit is a sweep, or the first of a shallow clone, and says nothing about any one file. */
const MOST_FILES = 20;

/** The history up to a commit, or to HEAD. It is empty where git has none to give. */
export async function readHistory(host: Host, commit = "HEAD"): Promise<History> {
  const tip = await resolveCommit(host, commit);
  if (!tip) return NO_HISTORY;
  const name = `history-${createHash("sha1").update(host.root).digest("hex").slice(0, 12)}`;
  // Deepening a shallow clone adds ancestors under the same commit.
  const depth = fs.statSync(path.join(host.mainRoot, ".git", "shallow"), { throwIfNoEntry: false })?.mtimeMs;
  const key = `${FORMAT} ${tip} ${depth}`;
  const cached = readStored(path.join(host.mainRoot, ".bundlebox", "var", "cache", name));
  if (cached?.key === key) return unpack(cached);

  const log = [
    "log",
    "-z",
    `--max-count=${MOST_COMMITS}`,
    "--no-merges",
    "--no-renames",
    "--no-show-signature",
  ];
  // A partial clone must not go to the network for the trees that it lacks.
  const { stdout } = await tryGit(host, [...log, "--name-only", "--format=%x00%x01%s", tip, "--"], {
    env: { GIT_NO_LAZY_FETCH: "1" },
  });
  const stored = pack(key, stdout.toString());
  try {
    const file = path.join(host.stateFolder("cache"), name);
    const temporary = `${file}.${randomUUID()}`;
    fs.writeFileSync(temporary, v8.serialize(stored), { mode: 0o600 });
    fs.renameSync(temporary, file);
  } catch (error) {
    host.log.debug({ cause: messageOf(error) }, "the history cache was not saved");
  }
  return unpack(stored);
}

function readStored(file: string): Stored | undefined {
  try {
    return v8.deserialize(fs.readFileSync(file)) as Stored;
  } catch {
    return undefined;
  }
}

function pack(key: string, log: string): Stored {
  const places = new Map<string, number>();
  const numbers: number[] = [];
  const ends: number[] = [];
  for (const entry of log.split("\0\u0001").slice(1)) {
    const [subject = "", ...listed] = entry.split(/\0\n?/);
    const changed = listed.filter(Boolean);
    if (changed.length === 0 || changed.length > MOST_FILES) continue;
    ends.push(numbers.push(...countTerms(subject.slice(0, 300))));
    for (const file of changed) if (!places.has(file)) places.set(file, places.size);
    ends.push(numbers.push(...changed.map((file) => places.get(file) as number)));
  }
  return {
    key,
    paths: [...places.keys()].join("\0"),
    numbers: Uint32Array.from(numbers),
    ends: Uint32Array.from(ends),
  };
}

function unpack({ paths, numbers, ends }: Stored): History {
  const history: History = { paths: paths.split("\0"), subjects: [], changes: [] };
  for (let at = 0; at < ends.length; at += 2) {
    history.subjects.push(numbers.subarray(ends[at - 1] ?? 0, ends[at]));
    history.changes.push(numbers.subarray(ends[at], ends[at + 1]));
  }
  return history;
}
