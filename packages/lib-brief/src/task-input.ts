import fs from "node:fs";
import path from "node:path";
import { type Host, messageOf, suggest, UserError } from "@bundlebox/core";
import type { Index } from "@bundlebox/lib-index";
import { decodeText, stripControls } from "@bundlebox/lib-text";

const MAX_TASK_BYTES = 256 * 1024;

export const TASK_INPUT = {
  task: {
    type: "string",
    positional: true,
    summary: 'The task in words, the path of a file that holds it, or "-" for standard input',
  },
  file: { type: "string", summary: "Read the task from this file" },
  files: { type: "list", commas: true, default: [], summary: "Paths to put first in the brief" },
} as const;

/** The task's text, from the command line, a file or standard input. */
export async function readTask(
  host: Host,
  { task, file }: { task?: string; file?: string },
): Promise<string> {
  if (task !== undefined && file !== undefined) {
    throw new UserError("The task was given both in words and with --file.", "Give one of them.");
  }
  const source = file ?? (task && isFile(path.resolve(host.cwd, task)) ? task : undefined);
  let text = task ?? "";
  if (task === "-" || file === "-" || (task === undefined && file === undefined))
    text = await readStream(host.stdin?.() ?? []);
  else if (source !== undefined) {
    text = await readStream(fs.createReadStream(path.resolve(host.cwd, source))).catch((error: unknown) => {
      if (error instanceof UserError) throw error;
      throw new UserError(`The task file ${source} cannot be read: ${messageOf(error)}`, "Check its path.");
    });
  }
  return checkTask(text);
}

export function checkTask(raw: string): string {
  if (Buffer.byteLength(raw) > MAX_TASK_BYTES) throw tooLong();
  if (raw.includes("\0"))
    throw new UserError("The task is not text.", "Save it as UTF-8, or as UTF-16 with a byte order mark.");
  const text = stripControls(raw.replaceAll(/\r\n?/g, "\n")).trim();
  if (text === "")
    throw new UserError(
      "The task is empty.",
      'Say what to do, in quotes: "Make parseDate accept a time zone".',
    );
  return text;
}

/** Turns paths as the user typed them into the index's, with a folder standing for its files. */
export function resolvePaths(host: Host, index: Index, typed: string[]): string[] {
  const resolved = typed.flatMap((given) => {
    const relative = path.relative(host.root, path.resolve(host.cwd, given)).replaceAll("\\", "/");
    const matches = index.files
      .map((file) => file.path)
      .filter((file) => relative === "" || file === relative || file.startsWith(`${relative}/`));
    if (matches.length > 0) return matches;
    const reason = index.skipped.find((file) => file.path === relative)?.reason;
    if (reason) throw new UserError(`${given} is skipped: ${reason}.`, "Leave it out.");
    const hint = suggest(
      relative,
      index.files.map((file) => file.path),
    );
    throw new UserError(
      `${given} is not among the repository's files.`,
      hint.startsWith("Did") ? hint : "Check the path, and that it is committed and not ignored.",
    );
  });
  return [...new Set(resolved)];
}

function isFile(file: string): boolean {
  try {
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

async function readStream(stream: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_TASK_BYTES) throw tooLong();
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

function tooLong(): UserError {
  return new UserError(
    "The task is longer than 256 KiB.",
    "Shorten it, and name the files that hold the detail.",
  );
}
