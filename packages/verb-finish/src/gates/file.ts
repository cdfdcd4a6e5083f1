import fs from "node:fs";
import path from "node:path";
import { type Host, UserError } from "@bundlebox/core";
import { replaceFile } from "@bundlebox/lib-files";
import { realPathOf } from "@bundlebox/lib-git";
import { decodeText } from "@bundlebox/lib-text";
import { type Gate, type GatesDocument, LINE_END, parseGates } from "./parse.ts";

const DEFAULT_FILE = "GATES.md";
export const FILE_INPUT = {
  file: { type: "string", positional: true, summary: "The gates file; by default, GATES.md at the root" },
} as const;

const MAX_FILE_BYTES = 256 * 1024;

export interface Mark {
  isTicked: boolean;
  /** ASCII, which every encoding of the file can hold. */
  evidence: string;
}

/** The repo-relative path of something that may not exist yet, with links resolved. Undefined when it is outside. */
export function placeInside(root: string, absolute: string): string | undefined {
  const relative = path.relative(root, realPathOf(absolute)).replaceAll(path.sep, "/");
  return /^\.\.(?:\/|$)/.test(relative) || path.isAbsolute(relative) ? undefined : relative || ".";
}

export function locateFile({ root, cwd }: Host, typed: string | undefined): string {
  const file = placeInside(
    root,
    typed === undefined ? path.join(root, DEFAULT_FILE) : path.resolve(cwd, typed),
  );
  if (file === undefined)
    throw new UserError(
      `${typed ?? DEFAULT_FILE} is outside the repository.`,
      "Keep the gates file inside it.",
    );
  return file;
}

/** What to put after a command to name the file, from the root. */
export function fileArgument(file: string): string {
  if (file === DEFAULT_FILE) return "";
  return /^\w[\w./-]*$/.test(file) ? ` ${file}` : ` './${file.replaceAll("'", String.raw`'\''`)}'`;
}

function readBytes({ root, bin }: Host, file: string): Buffer {
  const stats = fs.statSync(path.join(root, file), { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new UserError(
      `There is no file ${file}.`,
      `Write one with "${bin} finish init${fileArgument(file)} --apply".`,
    );
  if (stats.size > MAX_FILE_BYTES)
    throw new UserError(`${file} is over 256 KiB.`, "Split it into several files.");
  return fs.readFileSync(path.join(root, file));
}

export function readDocument(host: Host, file: string): GatesDocument {
  const text = decodeText(readBytes(host, file));
  if (text.includes("\0"))
    throw new UserError(`${file} is not text.`, "Save it as UTF-8, or as UTF-16 with a byte order mark.");
  return parseGates(text);
}

export function readValidDocument(host: Host, file: string): GatesDocument {
  const document = readDocument(host, file);
  const [error] = document.errors;
  if (!error) return document;
  throw new UserError(
    `${file}:${error.line}: ${error.message}`,
    `Correct it; "${host.bin} finish lint${fileArgument(file)}" lists every fault.`,
  );
}

/** Sets boxes and EVIDENCE lines in the file as it is now, and keeps every other byte. */
export function writeMarks(host: Host, file: string, markOf: (gate: Gate) => Mark | undefined): void {
  const bytes = readBytes(host, file);
  const { gates, errors } = parseGates(decodeText(bytes));
  if (errors.length > 0) return;

  // One character for each code unit, so that nothing is decoded and all of it can be written back.
  const order = bytes.toString("hex", 0, 2);
  const encoding = bytes.length % 2 === 0 && (order === "fffe" || order === "feff") ? "utf16le" : "latin1";
  const swapped = (buffer: Buffer): Buffer =>
    encoding === "utf16le" && order === "feff" ? Buffer.from(buffer).swap16() : buffer;
  const pieces = swapped(bytes)
    .toString(encoding)
    .split(new RegExp(`(${LINE_END.source})`));
  const edit = (line: number, change: (text: string, lineEnd: string) => string): void => {
    const at = 2 * (line - 1);
    pieces[at] = change(pieces[at] ?? "", pieces[at + 1] ?? pieces[at - 1] ?? "\n");
  };

  for (const gate of gates) {
    const mark = markOf(gate);
    if (!mark) continue;
    const { EVIDENCE, ...others } = gate.attributes;
    if (mark.isTicked !== gate.isTicked)
      edit(gate.line, (text) => text.replace(/\[[^\]]*\]/, mark.isTicked ? "[x]" : "[ ]"));
    if (EVIDENCE)
      edit(EVIDENCE.line, (text) =>
        text.replace(
          /:([ \t]*).*?([ \t]*)$/s,
          (_, before, after) => `:${before || " "}${mark.evidence}${after}`,
        ),
      );
    else {
      const last = Math.max(...Object.values(others).map(({ line }) => line));
      edit(
        last,
        (text, lineEnd) => `${text}${lineEnd}${/^[^A-Za-z]*/.exec(text)?.[0]}EVIDENCE: ${mark.evidence}`,
      );
    }
  }
  const updated = swapped(Buffer.from(pieces.join(""), encoding));
  if (updated.equals(bytes)) return;
  const absolute = path.join(host.root, file);
  const { mode } = fs.statSync(absolute);
  replaceFile(absolute, updated);
  fs.chmodSync(absolute, mode);
}
