import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { git, gitList } from "@bundlebox/lib-git";
import { recordFile } from "@bundlebox/lib-hook";
import type { Agent, Site } from "./agents.ts";
import { type FileChange, missingFolders, readFile, realPathOf, removeEmpty, writeAll } from "./disk.ts";
import { editsFor } from "./edits.ts";
import { type Edit, OUR_NAME, unusable } from "./formats/format.ts";
import { heardFile, readRecord, type WiringRecord } from "./record.ts";
import { rewrite } from "./rewrite.ts";

export interface Changes {
  changes: FileChange[];
  record: WiringRecord;
  /** The real paths of each wired agent's files. */
  filesOf: Map<string, string[]>;
  notes: string[];
}

/** What it takes for exactly these agents to be wired. Nothing is written. */
export async function planChanges(host: Host, site: Site, all: Agent[], names: string[]): Promise<Changes> {
  const earlier = readRecord(site.bundleboxHome, site.root);
  const wired = all.filter(({ name }) => names.includes(name));
  const { known, byAgent, toldByHook, notes } = await editsFor(host, all, wired);
  const wanted = byFile([...byAgent.values()].flat());
  const candidates = byFile([...known, ...Object.values(earlier?.files ?? {}).flatMap(({ edits }) => edits)]);
  const changes: FileChange[] = [];
  const files: WiringRecord["files"] = {};

  const plan = (file: string, possible: Edit[], edits: Edit[]): void => {
    // The broken config of an agent that is not being wired is no concern of ours.
    if (edits.length === 0 && !readFile(file, false)?.includes(OUR_NAME)) return;
    const before = readFile(file, true);
    const { text: after, residue } = rewrite(
      before,
      [...edits, ...possible],
      edits,
      earlier?.files[file]?.residue,
    );
    if (edits.length > 0) files[file] = { edits, residue };
    if (after !== before) changes.push({ file, before, after });
  };
  for (const [file, possible] of candidates) {
    const edits = wanted.get(file) ?? [];
    if (isInside(site, file)) plan(file, possible, edits);
    else if (edits[0])
      throw unusable(edits[0].file, undefined, `it leads to ${file}, outside the checkout's own files.`);
  }

  if (site.root) {
    const relative = (file: string): string => path.relative(host.root, file).replaceAll(path.sep, "/");
    const own = wired.flatMap(({ hooks, settings }) =>
      [...hooks, ...settings].map(({ file }) => realPathOf(file)),
    );
    const local = [...new Set(own)].filter((file) => files[file]);
    const tracked =
      local.length > 0
        ? await gitList(host, ["--literal-pathspecs", "ls-files", "-z", "--", ...local.map(relative)])
        : [];
    notes.push(
      ...tracked.map(
        (file) =>
          `${file} is tracked by git and now holds paths of this machine. Leave that change out of your commits.`,
      ),
    );
    const made = local.filter((file) => files[file]?.residue?.wasAbsent).map((file) => `/${relative(file)}`);
    const file = realPathOf(
      path.resolve(host.root, await git(host, ["rev-parse", "--git-path", "info/exclude"])),
    );
    const exclusion: Edit = { type: "block", file, text: made.toSorted().join("\n"), comment: "hash" };
    // Worktrees share this file, and another may have a block in it.
    if (made.length > 0 || earlier?.files[file] || site.root === host.mainRoot)
      plan(file, [exclusion], made.length > 0 ? [exclusion] : []);
  }

  const record: WiringRecord = {
    agents: wired.map(({ name }) => name),
    hooks: Object.fromEntries(
      wired.filter(({ hooks }) => hooks.length > 0).map(({ name, hookCommand }) => [name, hookCommand]),
    ),
    toldByHook,
    files,
    folders: [...new Set([...(earlier?.folders ?? []), ...missingFolders(Object.keys(files))])],
  };
  const filesOf = new Map([...byAgent].map(([name, edits]) => [name, [...byFile(edits).keys()]]));
  return { changes, record, filesOf, notes };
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

function byFile(edits: Edit[]): Map<string, Edit[]> {
  const files = new Map<string, Edit[]>();
  for (const edit of new Map(edits.map((each) => [JSON.stringify(each), each])).values()) {
    const file = realPathOf(edit.file);
    files.set(file, [...(files.get(file) ?? []), edit]);
  }
  return files;
}

/** A cloned repository could link one of these names to any file of the user's, or to git's own. */
function isInside({ root }: Site, file: string): boolean {
  if (root === undefined) return true;
  const relative = path.relative(root, file);
  return !path.isAbsolute(relative) && !["..", ".git"].includes(relative.split(path.sep)[0] ?? "");
}
