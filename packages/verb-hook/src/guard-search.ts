import fs from "node:fs";
import path from "node:path";
import type { AgentContext, AgentReply, ToolCall } from "@bundlebox/core";
import { fingerprint } from "@bundlebox/lib-files";
import { chanceOfInsisting, isInsisting, isWorthRefusing } from "./cost.ts";
import { declaredNames } from "./declaration-pattern.ts";
import type { Memory } from "./memory.ts";
import { ANY_FILE, type Declared, lookUp, MOST_CHANGED, readCertificate } from "./names.ts";
import { lengthOf, placeIn, quote, readSource, type Source } from "./source.ts";

type Search = ToolCall & { kind: "search" };

const MOST_ROWS = 14;
const MOST_QUOTED = 3;
const MOST_QUOTED_CHARACTERS = 2600;

/** The same for two searches only while they must give the same result. */
export function resultKey(call: Search, cwd: string, context: AgentContext): string | undefined {
  const stamp = readCertificate(context)?.stamp;
  const scopes = scopesOf(call, cwd, context);
  if (!stamp || !scopes) return undefined;
  // A file that is named may be a log that is being watched.
  const changed = scopes.map((scope) => fs.statSync(path.join(context.root, scope)).ctimeMs);
  return fingerprint(JSON.stringify([call, cwd, stamp, changed]));
}

export function guardSearch(
  call: Search,
  cwd: string,
  context: AgentContext,
  memory: Memory,
): AgentReply | undefined {
  // An agent that insists may well reword its options.
  const key = fingerprint(call.pattern);
  if (isInsisting(memory, key)) return undefined;
  const reply = answerRepeat(call, cwd, context, memory) ?? answerDeclaration(call, cwd, context, memory);
  if (reply) memory.add({ type: "refused", key });
  return reply;
}

function answerRepeat(
  call: Search,
  cwd: string,
  context: AgentContext,
  memory: Memory,
): AgentReply | undefined {
  const search = resultKey(call, cwd, context);
  const earlier = search && memory.current("output").find((note) => note.search === search);
  if (!earlier || !isWorthRefusing(memory, earlier.length)) return undefined;
  const text =
    "bundlebox: this search already ran in this conversation, and you have changed no file since. If you no longer have its result, repeat this call and it will run.";
  return { type: "refuse", text, withheld: earlier.length };
}

/** The answer quotes the code, which saves the read that would follow the search. It pays if it is mostly accepted. */
function answerDeclaration(
  call: Search,
  cwd: string,
  context: AgentContext,
  memory: Memory,
): AgentReply | undefined {
  const names = declaredNames(call.pattern);
  if (names.length === 0 || chanceOfInsisting(memory) > 0.5) return undefined;
  const found = findDeclared(call, names, cwd, context);
  const exact = found.filter(({ name }) => names.includes(name));
  if (exact.length > MOST_QUOTED || !names.every((wanted) => exact.some(({ name }) => name === wanted)))
    return undefined;

  const rows = found.map(
    ({ path: file, startLine, endLine, name }) => `${file}:${startLine}-${endLine} ${name}`,
  );
  const quotes = exact.map(({ source, startLine, endLine }) => {
    let last = Math.min(endLine, startLine + 200);
    while (last > startLine && lengthOf(source, [startLine, last]) > MOST_QUOTED_CHARACTERS / exact.length)
      last--;
    return quote(source, [[startLine, last]]);
  });
  const lead =
    "bundlebox answered this search from its index of declarations. Comments, documents, local variables and files that it cannot parse were not searched; repeat the call to run it.";
  const answer = [...rows, ...quotes].join("\n");
  return { type: "refuse", text: `${lead}\n${answer}`, withheld: answer.length };
}

/** Empty when the table cannot vouch for the whole answer. Each row is checked against the file as it is now. */
function findDeclared(
  call: Search,
  names: string[],
  cwd: string,
  context: AgentContext,
): (Declared & { source: Source })[] {
  const { changed } = readCertificate(context) ?? { changed: [ANY_FILE] };
  const scopes = scopesOf(call, cwd, context);
  const endings = endingsOf(call.glob);
  if (!scopes || !endings || changed.includes(ANY_FILE) || changed.length > 2 * MOST_CHANGED) return [];
  const isSearched = (file: string): boolean =>
    endings.some((ending) => file.endsWith(ending)) &&
    scopes.some((scope) => scope === "" || file === scope || file.startsWith(`${scope}/`));
  const mentionsName = (file: string): boolean => {
    const text = readSource(context.root, file)?.text;
    return names.some((name) => text?.includes(name));
  };

  const rows = lookUp(context, names).filter(({ path: file }) => isSearched(file) && !changed.includes(file));
  if (rows.length === 0 || rows.length > MOST_ROWS || changed.filter(isSearched).some(mentionsName))
    return [];
  const pattern = new RegExp(call.pattern);
  const sources = new Map(
    [...new Set(rows.map((row) => row.path))].map((file) => [file, readSource(context.root, file)]),
  );
  const live = rows.flatMap((row) => {
    const source = sources.get(row.path);
    return source?.lines[row.line - 1]?.includes(row.name) ? [{ ...row, source }] : [];
  });
  return live.length < rows.length
    ? []
    : live.filter(({ source, line }) => pattern.test(source.lines[line - 1] ?? ""));
}

/** Undefined when the search reaches outside the repository, or names something that is not there. */
function scopesOf({ paths }: Search, cwd: string, { root }: AgentContext): string[] | undefined {
  const scopes = (paths.length > 0 ? paths : ["."]).map((given) => placeIn(root, cwd, given));
  return scopes.every((scope) => scope !== undefined) ? scopes : undefined;
}

/** Undefined for a glob that is more than `*.py` or `*.{js,ts}`. */
function endingsOf(glob: string | undefined): string[] | undefined {
  if (!glob) return [""];
  return /^(?:\*\*\/)?\*\.\{?([\w,]+)\}?$/
    .exec(glob)?.[1]
    ?.split(",")
    .map((extension) => `.${extension}`);
}
