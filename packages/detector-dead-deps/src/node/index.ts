import fs from "node:fs";
import path, { posix } from "node:path";
import type { FileInfo, ProjectView } from "@bundlebox/core";
import {
  foldersAbove,
  type Inventory,
  type Manifest,
  NODE_LISTS,
  nodeRequirements,
  peersOf,
} from "@bundlebox/lib-deps";
import { isIn, tableAt } from "@bundlebox/lib-detect";
import { isProse, type Suspect } from "../search.ts";
import { commandsRunBy, likelyCommands } from "./commands.ts";
import { COMMANDS, COMPANIONS, COMPILERS, USED_BY_PRESENCE } from "./known.ts";
import { signsOf } from "./signs.ts";
import { type Workspace, workspaceOf } from "./workspace.ts";

const CHECKED = ["dependencies", "devDependencies"];
const CODE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/;

/** A package.json without the parts that only describe it. */
export function settingsOf({ data }: Manifest): string {
  const skipped = new Set([
    ...NODE_LISTS,
    "name",
    "description",
    "keywords",
    "repository",
    "homepage",
    "bugs",
    "catalog",
    "catalogs",
    "workspaces",
  ]);
  return JSON.stringify(Object.entries(data).filter(([key]) => !skipped.has(key)));
}

export function nodeSuspects(project: ProjectView, inventory: Inventory): Suspect[] {
  const own = inventory
    .manifests("package.json")
    .filter((manifest) => project.file(manifest.path)?.role === "other");
  if (own.length === 0) return [];
  const workspace = workspaceOf(inventory, own);
  return own
    .filter((manifest) => workspace.declaredIn(manifest.folder).size > 0 && hasCode(project, manifest))
    .flatMap((manifest) => suspectsIn(project, workspace, manifest));
}

/** With no code of its own, a package is there to bring its dependencies along. */
function hasCode(project: ProjectView, { folder, data }: Manifest): boolean {
  return (
    Boolean(data.scripts) || project.files.some((file) => isIn(folder, file.path) && CODE.test(file.path))
  );
}

function suspectsIn(project: ProjectView, workspace: Workspace, manifest: Manifest): Suspect[] {
  const { folder, data } = manifest;
  const isImplied = impliedIn(project, workspace, manifest);
  return nodeRequirements(data).flatMap(({ name, group }): Suspect | [] => {
    // Types may be global, so they are suspect only along with a package that they describe.
    const subject = name.startsWith("@types/") ? name.slice(7).replace(/^(.+)__/, "@$1/") : name;
    const subjectGroup = CHECKED.find((list) => subject in tableAt(data, list));
    if (!CHECKED.includes(group) || !subjectGroup || isImplied(subject, subjectGroup)) return [];

    const known = workspace.commandsOf(subject);
    const mayHaveCommands =
      known !== undefined || COMMANDS.has(subject) || workspace.mayHideCommands(manifest, subjectGroup);
    const commands = known?.length ? known : mayHaveCommands ? likelyCommands(subject) : [];
    if (commands.some((command) => hasConfigFor(project, folder, command))) return [];

    const counts = (file: FileInfo): boolean =>
      isIn(folder, file.path) || mayLeanOn(workspace, file, subject);
    const signs = [
      ...signsOf(subject, commands, counts),
      ...(subject === name ? [] : signsOf(name, [], counts)),
    ];
    return { path: manifest.path, name, place: [group, name], signs };
  });
}

/** Hoisting lets a file use another package's dependency, unless its own package declares the same. */
function mayLeanOn({ declaredIn }: Workspace, file: FileInfo, name: string): boolean {
  if (isProse(file.path)) return false;
  const isModule = file.language !== undefined && file.role !== "script";
  return !foldersAbove(posix.dirname(file.path)).some(
    (folder) => (folder !== "." || isModule) && declaredIn(folder).has(name),
  );
}

/** Makes the test of whether a dependency is in use though nothing need name it. */
function impliedIn(
  project: ProjectView,
  workspace: Workspace,
  manifest: Manifest,
): (name: string, group: string) => boolean {
  const { folder, data } = manifest;
  const { declaredIn, commandsOf, peers, indirect } = workspace;
  const visible = foldersAbove(folder).flatMap((above) => [...declaredIn(above)]);
  const explained = new Set(
    visible.flatMap((name) => [...(commandsOf(name) ?? []), ...likelyCommands(name)]),
  );
  const runsUnknownCommand = commandsRunBy(manifest).some((command) => !explained.has(command));
  const exact = nodeRequirements(data).filter(({ spec }) => /^\d+\.\d+\.\d/.test(spec));

  // One exact version among ranges pins what another package asks for.
  const isPin = (name: string): boolean =>
    indirect.has(name) &&
    exact.length * 2 < declaredIn(folder).size &&
    exact.some((each) => each.name === name);
  const hasUnnamedCommands = (name: string, group: string): boolean => {
    const commands = commandsOf(name);
    return commands ? commands.length === 0 : workspace.mayHideCommands(manifest, group);
  };
  const isCompanion = (name: string): boolean =>
    COMPANIONS.some(
      ([host, companion]) =>
        companion.test(name) && visible.some((other) => other !== name && host.test(other)),
    );
  const compilesSomething = (name: string): boolean =>
    COMPILERS.some(
      ([compiler, files]) =>
        compiler.test(name) && project.paths.some((each) => isIn(folder, each) && files.test(each)),
    );

  return (name, group) =>
    peers.has(name) ||
    isPin(name) ||
    USED_BY_PRESENCE.test(name) ||
    (runsUnknownCommand && hasUnnamedCommands(name, group)) ||
    name in tableAt(data.optionalDependencies) ||
    workspace.isPlugin(name) ||
    isCompanion(name) ||
    compilesSomething(name);
}

function hasConfigFor(project: ProjectView, folder: string, tool: string): boolean {
  const names = [
    `.${tool}`,
    `.${tool}rc`,
    ...["json", "js", "cjs", "yml", "yaml"].map((type) => `.${tool}rc.${type}`),
    `${tool}.json`,
    `${tool}.toml`,
    ...["js", "cjs", "mjs", "ts", "mts"].map((type) => `${tool}.config.${type}`),
  ];
  return names.some((name) => project.exists(posix.join(folder, name)));
}

/** Says whether an installed dependency of the manifest has this peer. It only ever clears a suspect. */
export function isInstalledPeer(project: ProjectView, manifest: Manifest, name: string): boolean {
  const subject = name.replace(/^@types\//, "");
  return nodeRequirements(manifest.data).some((other) =>
    foldersAbove(manifest.folder).some((folder) => {
      const file = path.join(project.root, folder, "node_modules", other.name, "package.json");
      try {
        return (
          fs.statSync(file).isFile() && peersOf(JSON.parse(fs.readFileSync(file, "utf8"))).includes(subject)
        );
      } catch {
        return false;
      }
    }),
  );
}
