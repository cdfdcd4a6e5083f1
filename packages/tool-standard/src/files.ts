import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
import { UserError } from "@bundlebox/core";
import { isSecretFile, MASK, maskSecrets } from "@bundlebox/lib-secrets";
import { count, decodeText, splitLines } from "@bundlebox/lib-text";
import { defineTool, SPILL_ABOVE } from "@bundlebox/lib-turn/internal";
import writeFileAtomic from "write-file-atomic";
import { type Place, placeIn } from "./workspace.ts";

const LARGEST_BYTES = 10 * 2 ** 20;
/** A page must not be spilled. */
const PAGE = SPILL_ABOVE - 500;
const PATH = { type: "string", positional: true, required: true, summary: "Its path" } as const;

export const read = defineTool({
  name: "read",
  summary: "Read a text file",
  effect: "read",
  input: {
    path: PATH,
    line: { type: "integer", min: 1, default: 1, summary: "First line" },
    limit: { type: "integer", min: 1, default: 2000, summary: "Most lines" },
  },
  run({ path: given, line, limit }, { workspace }) {
    const place = placeIn(workspace, given);
    if (isSecretFile(place.name))
      throw new UserError(`${place.name} holds credentials.`, "Such files are never quoted.");
    const text = decodeText(bytesOf(place));
    if (text.includes("\0")) throw new UserError(`${place.name} is not text.`, "Use the shell.");
    // Masked whole, since a page could hold the middle of a key.
    const lines = splitLines(maskSecrets(text, place.name));
    if (lines.length === 0) return "[The file is empty.]";
    if (line > lines.length)
      throw new UserError(`${place.name} has ${count(lines.length, "line")}.`, "Start earlier.");
    let length = 0;
    const page = lines
      .slice(line - 1, line - 1 + limit)
      .filter((each, index) => (length += each.length + 1) <= PAGE || index === 0);
    const next = line + page.length;
    return (
      page.join("\n") + (next <= lines.length ? `\n[Goes on from line=${next} of ${lines.length}.]` : "")
    );
  },
});

export const write = defineTool({
  name: "write",
  summary: "Create or overwrite a file",
  effect: "write",
  input: { path: PATH, content: { type: "string", required: true, summary: "All of it" } },
  run({ path: given, content }, { workspace }) {
    const place = placeIn(workspace, given);
    const before = fs.existsSync(place.file) ? decodeText(bytesOf(place)) : undefined;
    if (content.includes(MASK) && before?.includes(MASK) === false)
      throw new UserError(`That would put "${MASK}" in place of a secret.`, "Use edit on the other lines.");
    fs.mkdirSync(path.dirname(place.file), { recursive: true });
    writeFileAtomic.sync(place.file, content);
    return `Wrote ${place.name}.`;
  },
});

export const edit = defineTool({
  name: "edit",
  summary: "Replace text that occurs exactly once in a file",
  effect: "write",
  input: {
    path: PATH,
    old: { type: "string", required: true, summary: "The exact text" },
    new: { type: "string", required: true, summary: "Its replacement" },
  },
  run({ path: given, old, new: replacement }, { workspace }) {
    const place = placeIn(workspace, given);
    const bytes = bytesOf(place);
    if (!isUtf8(bytes))
      throw new UserError(`${place.name} is not UTF-8, so an edit would damage it.`, "Use the shell.");
    const text = bytes.toString();
    // `read` shows every line end as \n.
    const [plain, wanted] = [text.replaceAll("\r\n", "\n"), old.replaceAll("\r\n", "\n")];
    const at = wanted ? plain.indexOf(wanted) : -1;
    if (at < 0)
      throw new UserError(`That text is not in ${place.name}.`, "Read it, and copy the text exactly.");
    if (plain.includes(wanted, at + 1))
      throw new UserError(`That text is in ${place.name} more than once.`, "Add the lines around it.");
    const [start, end] = [offsetIn(text, at), offsetIn(text, at + wanted.length)];
    const lineEnd = (/\r?\n/.exec(text.slice(start)) ?? /\r?\n/.exec(text))?.[0] ?? "\n";
    writeFileAtomic.sync(
      place.file,
      text.slice(0, start) + replacement.replaceAll(/\r?\n/g, lineEnd) + text.slice(end),
    );
    return `Edited ${place.name}.`;
  },
});

/** The offset in `text` of one that counts each CRLF as one character. */
function offsetIn(text: string, plainOffset: number): number {
  let offset = 0;
  for (let seen = 0; seen < plainOffset; seen++) offset += text.startsWith("\r\n", offset) ? 2 : 1;
  return offset;
}

function bytesOf({ file, name }: Place): Buffer {
  const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
  if (!stats?.isFile()) throw new UserError(`There is no file ${name || "."}.`, "Check its path.");
  if (stats.size > LARGEST_BYTES)
    throw new UserError(`${name} is over ${LARGEST_BYTES / 2 ** 20} MiB.`, "Use the shell.");
  return fs.readFileSync(file);
}
