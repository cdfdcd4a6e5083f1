import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { ROOT } from "../support/bb.ts";

const FLOORS = {
  ground: /^core$/,
  kernel: /^kernel/,
  plugin: /^(verb|adapter|collector|detector|executor|channel|tool)-/,
  distribution: /^cli$/,
  library: /./,
};
const MAY_IMPORT = {
  ground: [],
  kernel: ["kernel"],
  library: ["ground", "kernel", "library"],
  plugin: ["ground", "kernel", "library"],
  distribution: ["ground", "library", "plugin"],
};
const floorOf = (name: string) => Object.keys(FLOORS).find((floor) => FLOORS[floor].test(name));

const packages = fs.readdirSync(path.join(ROOT, "packages")).map((name) => {
  const folder = path.join(ROOT, "packages", name);
  const manifest = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  const files = fs.existsSync(path.join(folder, "src"))
    ? fs.readdirSync(path.join(folder, "src"), { recursive: true })
    : [];
  const sources = files
    .filter((file) => file.endsWith(".ts"))
    .map((file) => ({ file, text: fs.readFileSync(path.join(folder, "src", file), "utf8") }));
  const imported = new Set(
    sources.flatMap(({ text }) => text.match(/(?<=(?:from |import\()"@bundlebox\/)[\w-]+/g) ?? []),
  );
  const declared = Object.keys(manifest.dependencies ?? {}).flatMap(
    (key) => /^@bundlebox\/(.+)/.exec(key)?.[1] ?? [],
  );
  return { name, folder, manifest, sources, imported, declared };
});

describe.for(packages)("$name", ({ name, folder, manifest, sources, imported, declared }) => {
  it("imports only from the floors below it, and declares what it imports", () => {
    expect(
      [...imported, ...declared].filter((other) => !MAY_IMPORT[floorOf(name)].includes(floorOf(other))),
    ).toEqual([]);
    expect([...imported].filter((other) => !declared.includes(other))).toEqual([]);
    const reachingOut = sources.filter(({ file, text }) =>
      (text.match(/(?<=from ")\.[^"]+/g) ?? []).some((target) =>
        path.join(path.dirname(file), target).startsWith("../.."),
      ),
    );
    expect(reachingOut.map(({ file }) => file)).toEqual([]);
  });

  it("has a README, and every entry file that it names", () => {
    const entries = JSON.stringify(manifest).match(/(?<=")\.\/dist\/[^"]+/g) ?? [];
    expect(["README.md", ...entries].filter((file) => !fs.existsSync(path.join(folder, file)))).toEqual([]);
  });
});

it("gives the distribution every plugin, by manifest and for types alone", () => {
  const cli = packages.find(({ name }) => name === "cli");
  expect(packages.filter(({ name }) => floorOf(name) === "plugin" && !cli.declared.includes(name))).toEqual(
    [],
  );
  const lines = cli.sources
    .flatMap(({ text }) => text.split("\n"))
    .filter((line) => /@bundlebox\/(verb|adapter|detector|executor)-/.test(line));
  expect(lines.filter((line) => !line.startsWith("export type {}"))).toEqual([]);
});
