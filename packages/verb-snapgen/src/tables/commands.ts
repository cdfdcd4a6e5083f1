import { posix } from "node:path";
import { messageOf } from "@bundlebox/core";
import { type Index, type IndexedFile, isTestPath } from "@bundlebox/lib-index";
import { inferProject, isManifest } from "@bundlebox/lib-project";
import { entriesAt, parseManifest } from "./manifests.ts";
import { contentsOf, ownFiles, type Row, type Table } from "./table.ts";

const scriptsOf = (runner: string) => (text: string) => {
  try {
    const scripts = entriesAt(parseManifest(".json", text), "scripts");
    return scripts.map(([name, body]) => [`${runner} ${name}`, String(body)]);
  } catch (error) {
    return [["unknown", messageOf(error)]];
  }
};
const targetsOf = (runner: string, target: RegExp) => (text: string) =>
  [...text.matchAll(target)].map(([, name, note = ""]) => [`${runner} ${name}`, note.trim()]);

const MAKE_TARGET = /^([a-z][\w-]*) *:(?![:=])(?:.*##(.*))?/gim;
const READERS = new Map([
  ["package.json", scriptsOf("npm run")],
  ["composer.json", scriptsOf("composer run")],
  ["makefile", targetsOf("make", MAKE_TARGET)],
  ["gnumakefile", targetsOf("make", MAKE_TARGET)],
  ["justfile", targetsOf("just", /^@?([a-z][\w-]*)[^:\n]*:(?!=)/gim)],
]);

const readerOf = (path: string): ReturnType<typeof READERS.get> =>
  READERS.get(posix.basename(path).toLowerCase());
const sources = (index: Index): IndexedFile[] =>
  ownFiles(index, ({ path }) => readerOf(path) && !isTestPath(path));

export const commands: Table = {
  summary: "The install, build and gate commands, then each script and make target",
  columns: ["Folder", "Command", "Does"],
  inputs: (index, { config }) => [
    index.paths,
    contentsOf(index.files.filter(({ path }) => readerOf(path) || isManifest(path) || !path.includes("/"))),
    config.kernel.gates,
    config.lanes.install,
    config.lanes.build,
  ],

  async rows(index, host) {
    const known = new Set(index.paths);
    const tree = { paths: index.paths, has: (path: string) => known.has(path), read: index.read };
    const { install, checks, managers } = await inferProject(tree, host);
    const manager = managers.find((name) => /^(?:pnpm|yarn|bun)$/.test(name)) ?? "npm";
    const paths = sources(index)
      .map(({ path }) => path)
      .toSorted((a, b) => a.split("/").length - b.split("/").length);
    const texts = await index.read(paths);
    return [
      ...install.map(({ cwd, command }): Row => [cwd, command, "install"]),
      ...checks.map(({ cwd, command, role }): Row => [cwd, command, `the ${role} gate`]),
      ...paths.flatMap((path, at) =>
        [...new Map(readerOf(path)?.(texts[at] ?? "") as [string, string][])].map(([command, does]): Row => [
          posix.dirname(path),
          command.replace(/^npm/, manager),
          does,
        ]),
      ),
    ];
  },
};
