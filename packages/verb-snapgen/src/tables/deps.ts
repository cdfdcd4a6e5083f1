import { posix } from "node:path";
import { messageOf } from "@bundlebox/core";
import type { Index, IndexedFile } from "@bundlebox/lib-index";
import { entriesAt, parseManifest, valueAt } from "./manifests.ts";
import { contentsOf, ownFiles, type Table } from "./table.ts";

type Dependency = [name: string, version: string, group: string];
type Reader = (text: string, path: string) => Dependency[];

/** A section is a dotted path of keys, in which `*` stands for any one. */
const bySections =
  (...sections: string[]): Reader =>
  (text, path) => {
    const data = parseManifest(path, text);
    return sections.flatMap((section) => dependenciesAt(data, section.split("."), []));
  };

function dependenciesAt(data: unknown, [next, ...rest]: string[], above: string[]): Dependency[] {
  return entriesAt(data).flatMap(([key, value]): Dependency[] => {
    if (next === undefined) return [[key, versionOf(value), above.join(".")]];
    return next === key || next === "*" ? dependenciesAt(value, rest, [...above, key]) : [];
  });
}

const byPattern =
  (pattern: RegExp): Reader =>
  (text) =>
    [...text.matchAll(pattern)].map(({ groups = {} }) => [
      groups.name ?? "",
      groups.version?.trim() ?? "",
      groups.group ?? "",
    ]);

const requirements = byPattern(/^(?<name>[a-z\d][\w.-]*(?:\[.*?\])?)(?![\w.+:-])(?<version>[^#;\\\n]*)/gim);

const pyproject: Reader = (text, path) => {
  const data = parseManifest(path, text);
  const lists = [
    ["dependencies", valueAt(data, "project", "dependencies")] as const,
    ...entriesAt(data, "project", "optional-dependencies"),
    ...entriesAt(data, "dependency-groups"),
  ];
  const listed = lists.flatMap(([group, list]) => {
    const lines = [list].flat().filter((line) => typeof line === "string");
    return requirements(lines.join("\n"), path).map(([name, version]): Dependency => [name, version, group]);
  });
  return [
    ...listed,
    ...bySections(
      "tool.poetry.dependencies",
      "tool.poetry.dev-dependencies",
      "tool.poetry.group.*.dependencies",
    )(text, path),
  ];
};

const maven: Reader = (text) =>
  [...text.replaceAll(/<!--[^]*?-->/g, "").matchAll(/<dependency>([^]*?)<\/dependency>/g)].map(
    ([, body = ""]) => {
      const tag = (name: string): string => new RegExp(`<${name}>(.*?)<`).exec(body)?.[1] ?? "";
      return [`${tag("groupId")}:${tag("artifactId")}`, tag("version"), tag("scope")];
    },
  );

const setupCfg: Reader = (text, path) =>
  requirements(
    /^install_requires *=((?:.*\r?\n[ \t])*.*)/m.exec(text)?.[1]?.replaceAll(/^[ \t]+/gm, "") ?? "",
    path,
  );

const GO_REQUIREMENT = /^(?:require)?[ \t]+(?<name>\w\S*)[ \t]+(?<version>v\d\S*)(?!.*\/\/\s*indirect)/gm;
/** The lines of an `exclude` or `replace` block look like requirements. */
const OTHER_GO_BLOCK = /^(?!require\b)\w+[ \t]*\([^]*?^\)/gm;

const goMod: Reader = (text, path) => byPattern(GO_REQUIREMENT)(text.replaceAll(OTHER_GO_BLOCK, ""), path);

const CARGO_LISTS = ["dependencies", "dev-dependencies", "build-dependencies"];

const READERS: [RegExp, Reader][] = [
  [
    /^package\.json$/,
    bySections("dependencies", "devDependencies", "peerDependencies", "optionalDependencies"),
  ],
  [/^composer\.json$/, bySections("require", "require-dev")],
  [
    /^Cargo\.toml$/,
    bySections(...CARGO_LISTS, ...CARGO_LISTS.map((list) => `target.*.${list}`), "workspace.dependencies"),
  ],
  [/^pyproject\.toml$/, pyproject],
  [/^setup\.cfg$/, setupCfg],
  [/^requirements.*\.txt$/, requirements],
  [/^go\.mod$/, goMod],
  [/^pom\.xml$/, maven],
  [
    /^build\.gradle(?:\.kts)?$/,
    byPattern(/^[ \t]*(?<group>\w+)[ (]+["'](?<name>[\w.-]+:[\w.-]+)(?::(?<version>[^"']+))?["']/gm),
  ],
  [
    /^Gemfile$|\.gemspec$/,
    byPattern(
      /^[ \t]*(?:gem|\w+\.add_(?:(?<group>\w+)_)?dependency)[ (]+["'](?<name>[^"']+)["'](?:, *["'](?<version>[^"']+))?/gm,
    ),
  ],
  [
    /\.csproj$|^Directory\.Packages\.props$/,
    byPattern(/<Package(?:Reference|Version) Include="(?<name>[^"]+)"(?: Version="(?<version>[^"]+))?/g),
  ],
];

const readerOf = (path: string): Reader | undefined =>
  READERS.find(([name]) => name.test(posix.basename(path)))?.[1];
const manifests = (index: Index): IndexedFile[] => ownFiles(index, ({ path }) => readerOf(path));

export const deps: Table = {
  summary: "The dependencies that each manifest declares",
  columns: ["Manifest", "Name", "Version", "Group"],
  inputs: (index) => contentsOf(manifests(index)),

  async rows(index) {
    const paths = manifests(index)
      .map(({ path }) => path)
      .toSorted((a, b) => a.split("/").length - b.split("/").length);
    const texts = await index.read(paths);
    return paths.flatMap((path, at) => {
      try {
        return (readerOf(path)?.(texts[at] ?? "", path) ?? []).map((dependency) => [path, ...dependency]);
      } catch (error) {
        return [[path, "unknown", "", messageOf(error).split("\n", 1).join()]];
      }
    });
  },
};

function versionOf(wanted: unknown): string {
  if (typeof wanted === "string") return wanted;
  const source = ["version", "path", "git"].map((key) => valueAt(wanted, key)).find(Boolean);
  return String(source ?? (valueAt(wanted, "workspace") ? "workspace" : ""));
}
