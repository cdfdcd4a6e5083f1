import fs from "node:fs";
import path from "node:path";
import type { Change, Host } from "@bundlebox/core";
import { headCommit } from "@bundlebox/lib-git";
import { refusal } from "../errors.ts";
import { changesFrom, type Files, foldersOf, readFiles, statOf } from "./files.ts";
import { filesSince, indexFile, readingOf, readKept, type Snapshot } from "./snapshot.ts";

/** All that a rollback undoes: what has changed since the snapshot, and ignored files that stand in its way. */
export async function changesToUndo(host: Host, snapshot: Snapshot): Promise<Change[]> {
  const before: Files = new Map(snapshot.files);
  const now = await filesSince(host, snapshot);
  const inTheWay = [...before.keys()]
    .filter((file) => !now.has(file))
    .flatMap((file) => obstaclesTo(host.root, file));
  return changesFrom(before, new Map([...now, ...readFiles(inTheWay, readingOf(host.root, snapshot.head))]));
}

function obstaclesTo(root: string, file: string): string[] {
  const blocking = foldersOf(file).find((folder) => !statOf(root, folder)?.isDirectory());
  return blocking ? [blocking] : filesUnder(root, file);
}

function filesUnder(root: string, entry: string): string[] {
  return statOf(root, entry)?.isDirectory()
    ? fs.readdirSync(path.join(root, entry)).flatMap((name) => filesUnder(root, `${entry}/${name}`))
    : [entry];
}

export async function refuseIfMoved(host: Host, { head }: Snapshot): Promise<void> {
  if ((await headCommit(host)) === head) return;
  throw refusal(
    `HEAD has moved since the checkpoint, which was taken at ${head.slice(0, 12)}. A rollback removes no commit.`,
    `To undo those commits too, run "git reset --soft ${head.slice(0, 12)}" first.`,
  );
}

/** Undoes the changes. `beforeTouching` is awaited once all that is needed is in hand. */
export async function restore(
  host: Host,
  snapshot: Snapshot,
  changes: Change[],
  beforeTouching: () => Promise<void>,
): Promise<void> {
  const { root } = host;
  const changed = new Set(changes.map((change) => change.path));
  const wanted = snapshot.files.filter(([file]) => changed.has(file));
  const contents = await readKept(
    host,
    wanted.map(([, { id }]) => id),
  );
  const [staged] = await readKept(host, snapshot.index ? [snapshot.index] : []);
  const index = await indexFile(host);
  if (fs.existsSync(`${index}.lock`))
    throw refusal(
      `git is at work here: ${index}.lock exists.`,
      "Let it end, or remove that file if it has died.",
    );
  await beforeTouching();

  const added = changes.filter(({ status }) => status === "added").map((change) => change.path);
  for (const file of added) fs.rmSync(path.join(root, file), { force: true });
  for (const folder of [...new Set(added.flatMap(foldersOf))].toSorted().toReversed()) {
    const absolute = path.join(root, folder);
    if (fs.readdirSync(absolute).length === 0 && absolute !== host.cwd) fs.rmdirSync(absolute);
  }
  for (const [at, [file, { mode }]] of wanted.entries()) {
    const [absolute, bytes = ""] = [path.join(root, file), contents[at]];
    fs.mkdirSync(path.dirname(absolute), { recursive: true });
    fs.rmSync(absolute, { recursive: true, force: true });
    if (mode === "link") fs.symlinkSync(bytes, absolute);
    else {
      fs.writeFileSync(absolute, bytes, { mode, flag: "wx" });
      fs.chmodSync(absolute, mode);
    }
  }
  if (!staged) return;
  fs.writeFileSync(`${index}.lock`, staged, { flag: "wx" });
  fs.renameSync(`${index}.lock`, index);
}
