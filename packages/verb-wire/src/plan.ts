import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { gitList } from "@bundlebox/lib-git";
import { recordFile } from "@bundlebox/lib-hook";
import { type Agent, isInside, ownFiles, type Site } from "./agents.ts";
import { type FileChange, missingFolders, readFile, removeEmpty, writeAll } from "./disk.ts";
import { byFile, editsFor } from "./edits.ts";
import { exclusionsOf, relativeTo } from "./exclude.ts";
import { type Edit, OUR_NAME, unusable } from "./formats/format.ts";
import { heardFile, readRecord, type WiringRecord } from "./record.ts";
import { holdsUsersVersion, rewrite, strip } from "./rewrite.ts";
import type { Survey } from "./survey.ts";

export interface Changes {
  changes: FileChange[];
  record: WiringRecord;
  /** The real paths of each wired agent's files. */
  filesOf: Map<string, string[]>;
  notes: string[];
}

/**
 * What it takes for exactly these agents to be wired. Nothing is written.
 * Wiring that came with a commit goes only with the agent whose hooks or server it is, or with "everything".
 */
export async function planChanges(
  host: Host,
  { site, all, earlier }: Survey,
  names: string[],
  leaving: string[] | "everything" = [],
): Promise<Changes> {
  const wired = all.filter(({ name }) => names.includes(name));
  const released =
    leaving === "everything" ? earlier.inherited : ownFiles(all.filter(({ name }) => leaving.includes(name)));
  const staying = (earlier.inherited ?? []).filter(
    (file) => !released?.includes(file) && readFile(file, false)?.includes(OUR_NAME),
  );
  const { known, byAgent, toldByHook, notes } = await editsFor(host, all, wired, staying);
  const wanted = byFile([...byAgent.values()].flat());
  const candidates = byFile([...known, ...Object.values(earlier.files).flatMap(({ edits }) => edits)]);
  const changes: FileChange[] = [];
  const files: WiringRecord["files"] = {};
  const holdingOurs = new Set<string>();

  const plan = (file: string, possible: Edit[], edits: Edit[]): void => {
    // The broken config of an agent that is not being wired is no concern of ours.
    if (edits.length === 0 && !readFile(file, false)?.includes(OUR_NAME)) return;
    const before = readFile(file, true);
    const { text: after, residue } = rewrite(
      before,
      [...edits, ...possible],
      edits,
      earlier.files[file]?.residue,
    );
    if (edits.length > 0) files[file] = { edits, residue };
    if (after !== before) changes.push({ file, before, after });
    if (after && holdsUsersVersion(after, possible))
      notes.push(`${file} holds a version of bundlebox's entry that you wrote or edited, so that stays.`);
    if (after && strip(after, edits).found.length > 0) holdingOurs.add(file);
  };
  for (const [file, possible] of candidates) {
    const edits = wanted.get(file) ?? [];
    if (edits.length === 0 && staying.includes(file)) {
      if (leaving.length > 0) notes.push(`${file} came with a commit, and stays unless all is unwired.`);
    } else if (isInside(site, file)) plan(file, possible, edits);
    else if (edits[0])
      throw unusable(edits[0].file, undefined, `it leads to ${file}, outside the checkout's own files.`);
  }

  if (site.root) {
    const local = ownFiles(wired).filter((file) => files[file]);
    const tracked = await trackedAmong(host, local);
    for (const file of tracked.filter((each) => holdingOurs.has(each)))
      notes.push(
        `${relativeTo(host.root, file)} is tracked by git and now holds paths of this machine. Leave that change out of your commits.`,
      );
    const made = local.filter((file) => files[file]?.residue?.wasAbsent && !tracked.includes(file));
    const { file, blockOf, abandoned } = await exclusionsOf(host);
    plan(file, [blockOf([]), ...abandoned], made.length > 0 ? [blockOf(made)] : []);
  }

  const record = recordOf(wired, earlier, { toldByHook, files, inherited: staying });
  const filesOf = new Map([...byAgent].map(([name, edits]) => [name, [...byFile(edits).keys()]]));
  return { changes, record, filesOf, notes };
}

async function trackedAmong(host: Host, files: string[]): Promise<string[]> {
  if (files.length === 0) return [];
  const relative = files.map((file) => relativeTo(host.root, file));
  const listed = await gitList(host, ["--literal-pathspecs", "ls-files", "-z", "--", ...relative]);
  return listed.map((file) => path.join(host.root, file));
}

function recordOf(
  wired: Agent[],
  earlier: WiringRecord,
  { toldByHook, files, inherited }: Pick<WiringRecord, "toldByHook" | "files" | "inherited">,
): WiringRecord {
  const now = new Date().toISOString();
  const hooked = wired.filter(({ hooks }) => hooks.length > 0);
  return {
    agents: wired.map(({ name }) => name),
    since: Object.fromEntries(wired.map(({ name }) => [name, earlier.since?.[name] ?? now])),
    hooks: Object.fromEntries(hooked.map(({ name, hookCommand }) => [name, hookCommand])),
    toldByHook,
    files,
    folders: [...new Set([...earlier.folders, ...missingFolders(Object.keys(files))])],
    inherited,
  };
}

export function applyChanges({ bundleboxHome, root }: Site, { changes, record }: Changes): void {
  const file = recordFile(bundleboxHome, root);
  const earlier = readRecord(bundleboxHome, root);
  const after = record.agents.length > 0 ? JSON.stringify(record) : undefined;
  if (after) fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  writeAll([...changes, { file, before: readFile(file, false), after }]);
  removeEmpty(record.folders);
  for (const [agent, command] of Object.entries(earlier?.hooks ?? {})) {
    if (record.hooks[agent] !== command) fs.rmSync(heardFile(bundleboxHome, root, agent), { force: true });
  }
}
