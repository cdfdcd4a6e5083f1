// Describes what programs may rely on: the public packages' types, and every command, flag and config key.
// Run directly, it rewrites the fixtures that e2e/quick/compatibility.test.ts compares with.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./workspace.js";

const PUBLIC = ["core", "lib-cli", "lib-verdict", "lib-turn", "testkit"];
export const FIXTURES = path.join(ROOT, "e2e/fixtures/surface");

/** The declarations that a public entry point reaches, without comments. @returns {string} */
export function typeReport() {
  const files = new Set(PUBLIC.map((name) => `${name}/dist/types/index.d.ts`));
  let report = "";
  for (const file of files) {
    const text = fs
      .readFileSync(path.join(ROOT, "packages", file), "utf8")
      .replaceAll(/^ *(?:\/\*[^]*?\*\/|\/\/.*)\n/gm, "");
    for (const [, target = ""] of text.matchAll(/from "(\.[^"]+)\.[jt]s"/g))
      files.add(path.posix.join(path.posix.dirname(file), `${target}.d.ts`));
    report += `// ${file.replace("dist/types/", "")}\n${text}\n`;
  }
  return report;
}

/** One line for each thing offered. @returns {Promise<string[]>} */
export async function offers() {
  /** @type {typeof import("../packages/cli/src/index.ts")} */
  const { createBundlebox } = await import(pathToFileURL(path.join(ROOT, "packages/cli/dist/index.js")).href);
  const host = await createBundlebox({
    cwd: ROOT,
    skipConfig: true,
    env: { BB_HOME: path.join(ROOT, "no-home") },
  });
  /** @type {(place: string, fields?: import("../packages/core/src/index.ts").Fields) => string[]} */
  const linesOf = (place, fields = {}) =>
    Object.entries(fields).flatMap(([key, { type, positional, choices = [] }]) => [
      `${place}${key}: ${positional ? "positional " : ""}${type}`,
      ...choices.map((choice) => `${place}${key} = ${choice}`),
    ]);
  const lines = [];
  for (const { name, aliases = [] } of host.list("commands")) {
    const { effect, input } = await host.load("commands", name);
    lines.push(
      ...[name, ...aliases].map((each) => `command ${each}: ${effect}`),
      ...linesOf(`input ${name} `, input),
    );
  }
  for (const { manifest } of host.plugins)
    for (const [section, fields] of Object.entries(manifest.config ?? {}))
      lines.push(...linesOf(`config ${section}.`, fields));
  for (const kind of /** @type {const} */ (["adapters", "detectors", "executors", "frames", "tools"]))
    lines.push(...host.list(kind).map(({ name }) => `${kind} ${name}`));
  return lines.toSorted();
}

if (import.meta.filename === process.argv[1]) {
  const file = path.join(FIXTURES, "offers.txt");
  // Nothing that was once offered leaves the list.
  const earlier = fs.existsSync(file) ? fs.readFileSync(file, "utf8").trim().split("\n") : [];
  fs.mkdirSync(FIXTURES, { recursive: true });
  fs.writeFileSync(file, `${[...new Set([...earlier, ...(await offers())])].toSorted().join("\n")}\n`);
  fs.writeFileSync(path.join(FIXTURES, "types.txt"), typeReport());
}
