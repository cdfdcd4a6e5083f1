// Some files hold both code and harness. Each splicer builds the file with its code from one version and its harness from another.
import { isDeepStrictEqual } from "node:util";
import { type Kernel, parseOutline } from "@bundlebox/kernel";
import * as toml from "smol-toml";

/** Returns `code` itself when the two harnesses are the same. */
type Splicer = (code: string, harness: string, kernel: () => Promise<Kernel>) => string | Promise<string>;
type Table = Record<string, unknown>;

const PACKAGE_KEYS = ["scripts", "jest", "mocha", "ava", "tap", "c8", "nyc", "eslintConfig", "eslintIgnore"];
const PYPROJECT_TOOLS = ["pytest", "coverage", "tox", "ruff", "mypy"];

export function splicerFor(file: string): Splicer | undefined {
  if (/(?:^|\/)package\.json$/.test(file)) return splicePackageJson;
  if (/(?:^|\/)pyproject\.toml$/.test(file)) return splicePyproject;
  return file.endsWith(".rs") ? spliceRust : undefined;
}

function withKeys(target: Table, source: Table, keys: string[]): Table | undefined {
  if (keys.every((key) => isDeepStrictEqual(target[key], source[key]))) return undefined;
  const entries = [
    ...Object.entries(target).filter(([key]) => !keys.includes(key)),
    ...Object.entries(source).filter(([key]) => keys.includes(key)),
  ];
  return Object.fromEntries(entries);
}

function splicePackageJson(code: string, harness: string): string {
  const spliced = withKeys(JSON.parse(code) as Table, JSON.parse(harness) as Table, PACKAGE_KEYS);
  return spliced ? `${JSON.stringify(spliced, null, 2)}\n` : code;
}

function splicePyproject(code: string, harness: string): string {
  const target = toml.parse(code);
  const tool = withKeys(
    (target.tool ?? {}) as Table,
    (toml.parse(harness).tool ?? {}) as Table,
    PYPROJECT_TOOLS,
  );
  return tool ? toml.stringify({ ...target, tool }) : code;
}

async function spliceRust(code: string, harness: string, kernel: () => Promise<Kernel>): Promise<string> {
  const [ours, theirs] = [await splitRust(code, await kernel()), await splitRust(harness, await kernel())];
  return ours.tests === theirs.tests ? code : `${ours.code}\n${theirs.tests}\n`;
}

/** Takes out the top-level items that are marked as tests, with their attributes. */
async function splitRust(text: string, kernel: Kernel): Promise<{ code: string; tests: string }> {
  const [analysis] = await kernel.analyse([{ file: "", bytes: Buffer.from(text), language: "rust" }]);
  const { declarations, imports } = parseOutline(analysis?.outline ?? "[]");
  const lines = text.split("\n");
  const items = [
    ...declarations,
    ...imports.map(({ line, source }) => ({
      startLine: line,
      endLine: line + source.split("\n").length - 1,
    })),
  ];
  const isTest = lines.map(() => false);
  let covered = 0;
  for (const { startLine, endLine } of items.toSorted((a, b) => a.startLine - b.startLine)) {
    if (startLine <= covered) continue;
    covered = endLine;
    let first = startLine - 1;
    while (/^\s*(?:#\[.*\]\s*$|\/\/\/)/.test(lines[first - 1] ?? "")) first--;
    if (/#\[(?:cfg\((?:all\()?test\b|(?:\w+::)?test\b)/.test(lines.slice(first, startLine).join("\n")))
      isTest.fill(true, first, endLine);
  }
  return {
    code: lines.filter((_, at) => !isTest[at]).join("\n"),
    tests: lines.filter((_, at) => isTest[at]).join("\n"),
  };
}
