import fs from "node:fs";
import path from "node:path";
import { type Host, suggest, UserError } from "@bundlebox/core";
import { parseJsonFile } from "@bundlebox/lib-form";
import { resolveCommit } from "@bundlebox/lib-git";
import { decodeText, stripControls } from "@bundlebox/lib-text";
import { areRanges, type Range } from "../swebench/dataset.ts";

export const SUITE_FILE = ".bundlebox/bench.json";

const MAX_SUITE_BYTES = 16 * 1024 * 1024;
const KEYS = ["id", "task", "commit", "files", "check"];
const SHAPE =
  'A task is { "task": "words", "files": { "src/a.js": [[10, 20]] } }, with an optional "id", "commit" and "check".';

export interface Task {
  id: string;
  task: string;
  /** The commit before the work was done. Without one, the checkout's HEAD. */
  commit?: string;
  /** The lines to find in each file. With none, any part of the file will do. */
  files: Record<string, Range[]>;
  /** For `bench ab`: a command that fails until the task is done. */
  check?: string;
}

export function readSuite({ root, bin }: Host): Task[] {
  const file = path.join(root, SUITE_FILE);
  const fromGit = `Run "${bin} bench init --from-git".`;
  const size = fs.statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) throw new UserError(`There is no ${SUITE_FILE}.`, fromGit);
  if (size > MAX_SUITE_BYTES)
    throw new UserError(`${SUITE_FILE} is larger than 16 MiB.`, "Keep fewer tasks in it.");

  const text = decodeText(fs.readFileSync(file));
  const read = parseJsonFile(text.trim() ? text : "{}");
  if ("error" in read) throw new UserError(`${SUITE_FILE}:${read.line} ${read.error}.`, "Correct it.");
  const suite = read.value as { tasks?: unknown } | null;
  if (!Array.isArray(suite?.tasks) || suite.tasks.length === 0) {
    throw new UserError(
      `${SUITE_FILE} has no list of "tasks".`,
      `${SHAPE} Or run "${bin} bench init --from-git --force".`,
    );
  }
  return suite.tasks.map(taskOf);
}

function taskOf(row: unknown, at: number): Task {
  const bad = (what: string, fix = SHAPE): UserError =>
    new UserError(`Task ${at + 1} of ${SUITE_FILE} ${what}.`, fix);
  const fields: Record<string, unknown> = { ...(row as object) };
  const unknown = Object.keys(fields).find((key) => !KEYS.includes(key));
  if (unknown !== undefined) throw bad(`has the unknown key "${unknown}"`, suggest(unknown, KEYS));

  const { id, task, commit, check } = fields;
  const files = Array.isArray(fields.files)
    ? Object.fromEntries(fields.files.map((file) => [String(file), []]))
    : (fields.files ?? {});
  if (typeof task !== "string" || task.trim() === "") throw bad('has no "task"');
  if (check !== undefined && typeof check !== "string") throw bad('has a "check" that is not a command');
  if (!areRanges(files) || (Object.keys(files).length === 0 && !check))
    throw bad('has no "files", or lines that are not [first, last]');
  const entries = Object.entries(files).map(([name, ranges]) => [
    path.posix.normalize(name.trim().replaceAll("\\", "/")),
    ranges,
  ]);
  return {
    id: String(id ?? at + 1),
    task: stripControls(task.replaceAll(/\r\n?/g, "\n")).trim(),
    ...(commit ? { commit: String(commit).trim() } : {}),
    files: Object.fromEntries(entries),
    ...(check ? { check: check.trim() } : {}),
  };
}

export async function commitOf(host: Host, { id, commit = "HEAD" }: Task): Promise<string> {
  const resolved = await resolveCommit(host, commit);
  if (resolved) return resolved;
  throw new UserError(
    `Task ${id} is at ${commit}, which this clone lacks.`,
    `Fetch it, or take the task out of ${SUITE_FILE}.`,
  );
}

/** One task to a line or two, so that the file is easy to prune by hand. */
export function suiteText(tasks: Task[]): string {
  const rows = tasks.map((task) => `    ${JSON.stringify(task)}`);
  return `{\n  "tasks": [${rows.length > 0 ? `\n${rows.join(",\n")}\n  ` : ""}]\n}\n`;
}
