// Tells the harness (the tests, and whatever decides how they run) from the code under test.
import path from "node:path";
import type { Check, Step } from "@bundlebox/core";
import type { FileTree } from "@bundlebox/lib-git";
import { isTestPath } from "@bundlebox/lib-index";
import { parse } from "shell-quote";

const RUNNER_SETTINGS = new RegExp(
  `(?:^|/)(?:${[
    String.raw`(?:jest|vitest|vite|playwright|ava|karma|eslint|babel)\.(?:config|conf|setup|workspace)\.[\w.]+`,
    String.raw`\.(?:mocharc|eslintrc|oxlintrc|nycrc|c8rc|taprc|babelrc)(?:\.\w+)?`,
    String.raw`setupTests\.\w+|\.eslintignore|biome\.jsonc?|tsconfig(?:\.[\w-]+)?\.json|turbo\.json|\.npmrc|\.yarnrc(?:\.yml)?`,
    String.raw`\.?pytest\.(?:ini|toml)|tox\.ini|setup\.cfg|noxfile\.py|\.?ruff\.toml|mypy\.ini|\.coveragerc`,
    // Python would load these ahead of the real runner.
    String.raw`(?:site|user)customize\.py|pytest\.py|_?pytest/__(?:init|main)__\.py`,
    String.raw`\.cargo/config(?:\.toml)?|nextest\.toml|\.golangci\.\w+|(?:GNU)?[Mm]akefile|[Jj]ustfile|mvnw|gradlew`,
  ].join("|")})$`,
);

/** What tests compare against. */
const EXPECTED_VALUES = /(?:^|\/)(?:fixtures?|golden|expected|snapshots)\/|\.golden$/i;

const INTERPRETER =
  /^(?:node|nodejs|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|(?:ba|z|da)?sh|source|\.)$/;
const WRAPPER = /^(?:\w+=.*|env|npx|exec|time|timeout|cross-env|uv|poetry|run|\d+|!)$/;
const LOADING_FLAG = /^(?:-r|-c|--(?:require|import|loader|config|file|reporter|test-reporter))$/;
const PRODUCT_FOLDER = /^(?:src|lib|bin|app|cmd|pkg|packages)\//;

export function isRunnerSetting(file: string): boolean {
  return RUNNER_SETTINGS.test(file);
}

/** Says of a path whether all of it is harness. Scripts that the checks run count, unless they are the product itself. */
export async function harnessMatcher(checks: Check[], base: FileTree): Promise<(file: string) => boolean> {
  const scripts = new Set<string>();
  for (const check of checks.filter(({ role }) => role !== "build"))
    for (const file of (await scriptsRunBy(check, base)).files) scripts.add(file);
  return (file) =>
    isTestPath(file) || EXPECTED_VALUES.test(file) || isRunnerSetting(file) || scripts.has(file);
}

/** The paths that a step may execute, less the product itself, and the package scripts that it goes through. */
export async function scriptsRunBy(
  { command, cwd }: Step,
  tree: Pick<FileTree, "read">,
): Promise<{ files: string[]; packageScripts: Record<string, unknown> }> {
  const manifest = parseManifest((await tree.read([path.posix.join(cwd, "package.json")]))[0]);
  const entryPoints = JSON.stringify([manifest.main, manifest.bin, manifest.exports]);
  const called = new Set<string>();
  const files = filesRunBy(command, manifest.scripts ?? {}, called).flatMap((file) => {
    const relative = path.posix.normalize(file);
    const isProduct =
      PRODUCT_FOLDER.test(relative) ||
      [`"${relative}"`, `"./${relative}"`].some((entry) => entryPoints.includes(entry));
    return isProduct
      ? []
      : ["", ".js", ".cjs", ".mjs"].map((ending) => path.posix.join(cwd, relative + ending));
  });
  return {
    files,
    packageScripts: Object.fromEntries([...called].map((name) => [name, manifest.scripts?.[name]])),
  };
}

function parseManifest(text = "{}"): {
  scripts?: Record<string, string>;
  main?: unknown;
  bin?: unknown;
  exports?: unknown;
} {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** The files that a command line executes, through package scripts too. */
function filesRunBy(command: string, scripts: Record<string, string>, seen: Set<string>): string[] {
  return simpleCommands(command).flatMap((all) => {
    const wrappers = Math.max(
      0,
      all.findIndex((word) => !WRAPPER.test(word)),
    );
    const [program = "", ...words] = all.slice(wrappers);
    const name = path.posix.basename(program);
    if (/^(?:npm|pnpm|yarn|bun|npm-run-all|run-[sp])$/.test(name)) {
      const called = words
        .flatMap((word) => [`pre${word}`, word, `post${word}`])
        .filter((word) => Object.hasOwn(scripts, word) && !seen.has(word));
      for (const script of called) seen.add(script);
      return called.flatMap((script) => filesRunBy(String(scripts[script]), scripts, seen));
    }
    const split = words.flatMap((word) => (word.startsWith("--") ? word.split("=") : word));
    const loaded = split.filter((_, at) => LOADING_FLAG.test(split[at - 1] ?? ""));
    const script = INTERPRETER.test(name)
      ? split.find((word) => !word.startsWith("-") && !loaded.includes(word))
      : undefined;
    const inline = name.endsWith("sh") ? loaded.flatMap((text) => filesRunBy(text, scripts, seen)) : [];
    return [...(program.includes("/") ? [program] : []), ...loaded, ...(script ? [script] : []), ...inline];
  });
}

function simpleCommands(command: string): string[][] {
  const commands: string[][] = [[]];
  try {
    for (const token of parse(command.replaceAll("\n", ";"))) {
      if (typeof token === "string") commands.at(-1)?.push(token);
      else if ("op" in token && token.op !== "glob") commands.push([]);
    }
  } catch {
    return [command.split(/\s+/)];
  }
  return commands;
}
