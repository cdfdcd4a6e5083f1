// Whose is the MCP entry that goes by our name? The user may have written it, or added to ours.
import path from "node:path";
import { type KeyedEdit, OUR_NAME, unusable } from "./format.ts";

type Entry = Record<string, unknown>;

function argvOf(entry: unknown): unknown[] {
  const { command, args = [] } = (entry ?? {}) as Entry;
  return [command, args].flat();
}

/** The paths of Node and bundlebox, if the entry starts them as `wire` does. */
function wiredPaths(entry: unknown): string[] | undefined {
  const [node, program, verb] = argvOf(entry);
  const isAbsolute = (word: unknown): word is string =>
    typeof word === "string" && path.win32.isAbsolute(word);
  return verb === "mcp" && isAbsolute(node) && isAbsolute(program) ? [node, program] : undefined;
}

/** It holds nothing but what `wire` writes, and the defaults that an agent fills in when it saves. */
export function isWhollyOurs(entry: unknown, edit: KeyedEdit): boolean {
  if (!wiredPaths(entry) || argvOf(entry).length !== 3) return false;
  return Object.entries(entry as Entry).every(
    ([key, value]) =>
      key in (edit.value as Entry) ||
      (key === "type" && value === "stdio") ||
      (key === "env" && JSON.stringify(value) === "{}"),
  );
}

/** An entry's text with our two paths brought up to date, and nothing else changed. */
export function withCurrentPaths(source: string, entry: unknown, edit: KeyedEdit): string {
  const current = argvOf(edit.value);
  return (wiredPaths(entry) ?? []).reduce((text, old, at) => {
    const quoted = (): string => JSON.stringify(current[at]);
    if (old === current[at]) return text;
    return text.replace(text.includes(JSON.stringify(old)) ? JSON.stringify(old) : `'${old}'`, quoted);
  }, source);
}

/** Another program's server may go by the same name. */
export function refuseIfForeign(entry: unknown, file: string, line: number): void {
  if (!argvOf(entry).includes("mcp")) throw unusable(file, line, `its entry "${OUR_NAME}" is not ours.`);
}
