import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { Host } from "@bundlebox/core";
import { listFiles, readCheckoutFile } from "@bundlebox/lib-git";
import { findProgram } from "@bundlebox/lib-process";
import { type Header, parseHeader } from "./header.ts";

const DRAFTS = ".bundlebox/out/lathe/scripts";
const PLACES = /(?:^|\/)(?:scripts?|bin|tools)\/|^[^/]+\.(?:sh|bash)$/;
const MOST_BYTES = 1024 * 1024;
const SHELL = /(?:^|\/)(?:ba|da|k|z)?sh$/;
const INTERPRETERS: Record<string, string> = {
  ".sh": "sh",
  ".bash": "bash",
  ".js": "node",
  ".mjs": "node",
  ".cjs": "node",
  ".py": "python3",
  ".rb": "ruby",
  ".pl": "perl",
  ".ps1": "pwsh",
};

export interface Script extends Header {
  path: string;
  /** What starts it: the words of its `#!` line, or else the usual program for its extension. */
  interpreter: string[];
  /** Of its content. */
  digest: string;
  /** The needs that are not met. */
  missing: string[];
}

/** The project's scripts, then the drafts that none of those has the tag of. */
export async function findScripts(host: Host): Promise<Script[]> {
  const read = (files: string[]): Script[] => files.flatMap((file) => scriptAt(host, file) ?? []);
  const own = read((await listFiles(host)).filter((file) => PLACES.test(file)));
  const folder = path.join(host.root, DRAFTS);
  const drafts = read(
    (fs.existsSync(folder) ? fs.readdirSync(folder) : []).map((name) => `${DRAFTS}/${name}`),
  );
  for (const script of own) {
    const twin = own.find((other) => other !== script && other.tag === script.tag);
    if (twin) script.problems.push(`${twin.path} has the same tag`);
  }
  return [...own, ...drafts.filter(({ tag }) => !own.some((script) => script.tag === tag))];
}

function scriptAt(host: Host, file: string): Script | undefined {
  const stats = fs.lstatSync(path.join(host.root, file), { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MOST_BYTES) return undefined;
  const extension = path.extname(file).toLowerCase();
  const text = readCheckoutFile(host.root, file) ?? "";
  const usual = INTERPRETERS[extension];
  const interpreter =
    /^#!\s*(?:\S*\/env\s+(?:-S\s+)?)?(.+)/.exec(text)?.[1]?.trim().split(/\s+/) ??
    (usual ? [usual] : undefined);
  const header = interpreter && parseHeader(text);
  if (!header) return undefined;

  const bytes = fs.readFileSync(path.join(host.root, file));
  const badlySaved = whyBadlySaved(interpreter[0] ?? "", bytes, text);
  if (badlySaved) header.problems.push(badlySaved);
  const digest = createHash("sha256").update(`script ${file}\n`).update(bytes).digest("hex");
  const missing = [...new Set([interpreter[0] ?? "", ...header.needs])].filter((need) => !isMet(host, need));
  return { ...header, path: file, interpreter, digest, missing };
}

function whyBadlySaved(program: string, bytes: Buffer, text: string): string | undefined {
  // Many interpreters would take the whole file for one comment, and succeed.
  if (/\r\n?|\n/.exec(text)?.[0] === "\r") return "its lines end in CR alone, and it needs LF line ends";
  // A shell takes these for parts of its commands.
  if (SHELL.test(program) && !bytes.equals(Buffer.from(text.replaceAll("\r", ""))))
    return "a shell needs it saved as UTF-8, with no byte order mark and LF line ends";
  return undefined;
}

function isMet({ root, env }: Host, need: string): boolean {
  if (need.startsWith("$")) return Boolean(env[need.slice(1)]);
  return (
    fs.existsSync(path.resolve(root, need)) || (!need.includes("/") && findProgram(need, env) !== undefined)
  );
}
