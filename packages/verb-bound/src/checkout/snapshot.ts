// Snapshots live in .bundlebox/var, which is private, since untracked files can hold secrets. Bytes that HEAD already
// has are not copied.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { blobId } from "@bundlebox/kernel";
import { git, headCommit, listTree, openTree, readBlobs, tryGit } from "@bundlebox/lib-git";
import { inferProject } from "@bundlebox/lib-project";
import { refusal } from "../errors.ts";
import { type Files, type FileState, foldersOf, listPaths, readFiles, type Reading } from "./files.ts";

export interface Snapshot {
  version: 1;
  root: string;
  head: string;
  /** The id of git's index file, which says what was staged. */
  index: string | null;
  files: [string, FileState][];
  /** What git ignored, and the patterns of what tools leave behind. A rollback touches neither. */
  ignored: string[];
  litter: string[];
}

const isIgnoreFile = (file: string): boolean => path.posix.basename(file) === ".gitignore";

export function readingOf(root: string, head: string): Reading {
  return { root, algorithm: head.length > 40 ? "sha256" : "sha1" };
}

export async function indexFile(host: Host): Promise<string> {
  return path.resolve(host.root, await git(host, ["rev-parse", "--git-path", "index"]));
}

/** Saves the checkout, with any `further` paths that git does not list. Returns the snapshot's id. */
export async function saveSnapshot(host: Host, further: string[] = []): Promise<string> {
  const head = await headCommit(host);
  const { litter } = await inferProject(await openTree(host), host);
  const inGit = new Set((await listTree(host, head)).map(({ id }) => id));
  const reading = readingOf(host.root, head);
  const store = host.stateFolder("checkpoints");
  const keep = (bytes: Buffer, id = blobId(bytes, reading.algorithm)): string => {
    const file = path.join(store, id);
    if (!fs.existsSync(file)) {
      fs.writeFileSync(`${file}.${process.pid}`, bytes, { mode: 0o600 });
      fs.renameSync(`${file}.${process.pid}`, file);
    }
    return id;
  };

  const listed = await listPaths(host, ["--cached", "--others", "--exclude-standard"], litter);
  const files = readFiles([...listed, ...further], {
    ...reading,
    onBytes: (id, bytes) => inGit.has(id) || keep(bytes, id),
  });
  const ignored = await listPaths(
    host,
    ["--others", "--ignored", "--exclude-standard", "--directory"],
    litter,
  );
  // git also lists a folder that merely has nothing else in it, and then goes on to its contents.
  const opened = new Set(ignored.flatMap(foldersOf).map((folder) => `${folder}/`));
  const index = await indexFile(host);
  const snapshot: Snapshot = {
    version: 1,
    root: host.root,
    head,
    index: fs.existsSync(index) ? keep(fs.readFileSync(index)) : null,
    files: [...files],
    ignored: ignored.filter((entry) => !opened.has(entry)),
    litter,
  };
  return keep(Buffer.from(JSON.stringify(snapshot)));
}

export async function loadSnapshot(host: Host, id: string): Promise<Snapshot> {
  const snapshot = JSON.parse(String((await readKept(host, [id]))[0])) as Snapshot;
  if (snapshot.version !== 1) throw refusal("A newer bundlebox made this checkpoint.", "Update bundlebox.");
  if (snapshot.root !== host.root)
    throw refusal(`This run belongs to the checkout in ${snapshot.root}.`, "Run this there.");
  // A cloned repository can bring a store of its own.
  const stray = snapshot.files.find(([file]) => /(?:^|\/)(?:\.\.|\.git|)(?:\/|$)/i.test(file));
  if (stray)
    throw refusal(`The checkpoint names ${stray[0]}, which is not a file of the checkout.`, "Do not use it.");
  return snapshot;
}

export async function readKept(host: Host, ids: string[]): Promise<Buffer[]> {
  const store = host.stateFolder("checkpoints");
  const fileOf = (id: string): string => path.join(store, path.basename(id));
  const inGit = ids.filter((id) => !fs.existsSync(fileOf(id)));
  const blobs = await readBlobs(host, inGit);
  const fromGit = new Map(inGit.map((id, at) => [id, blobs[at]]));
  return ids.map((id) => {
    const bytes = fromGit.has(id) ? fromGit.get(id) : fs.readFileSync(fileOf(id));
    if (bytes && blobId(bytes, readingOf("", id).algorithm) === id) return bytes;
    throw refusal(
      `Part of the checkpoint is missing or damaged in ${store}. Nothing was changed.`,
      "Use another checkpoint.",
    );
  });
}

/** The files as they are now, told from ignored ones by the rules that held at the snapshot. */
export async function filesSince(host: Host, snapshot: Snapshot): Promise<Files> {
  const before: Files = new Map(snapshot.files);
  const reading = readingOf(host.root, snapshot.head);
  const ignored = new Set(snapshot.ignored);
  const wasIgnored = (file: string): boolean =>
    ignored.has(file) || foldersOf(file).some((folder) => ignored.has(`${folder}/`));
  const list = async (...flags: string[]): Promise<string[]> =>
    (await listPaths(host, flags, snapshot.litter)).filter((file) => !wasIgnored(file));

  const files = readFiles(
    [...(await list("--cached", "--others", "--exclude-standard")), ...before.keys()],
    reading,
  );
  const rules = [...files.keys()].concat([...before.keys()]).filter(isIgnoreFile);
  if (rules.every((file) => files.get(file)?.id === before.get(file)?.id)) return files;
  const hidden = (await list("--others")).filter((file) => !files.has(file));
  return new Map([...files, ...readFiles(await unignoredAt(host, snapshot, hidden), reading)]);
}

async function unignoredAt(host: Host, snapshot: Snapshot, paths: string[]): Promise<string[]> {
  const rules = snapshot.files.filter(([file]) => isIgnoreFile(file));
  const texts = await readKept(
    host,
    rules.map(([, { id }]) => id),
  );
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bb-ignore-"));
  try {
    for (const [at, [file]] of rules.entries()) {
      fs.mkdirSync(path.dirname(path.join(scratch, file)), { recursive: true });
      fs.writeFileSync(path.join(scratch, file), texts[at] ?? "");
    }
    const input = paths.map((file) => `./${file}\0`).join("");
    const check = [`--work-tree=${scratch}`, "check-ignore", "--no-index", "-z", "--stdin"];
    const ignored = new Set((await tryGit(host, check, { input })).stdout.toString().split("\0"));
    return paths.filter((file) => !ignored.has(`./${file}`));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
