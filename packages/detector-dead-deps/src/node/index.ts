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
import { stringsIn, tableAt } from "@bundlebox/lib-detect";
import { isIn, isProse, type Suspect } from "../search.ts";
import { commandsRunBy, likelyCommands } from "./commands.ts";
import { COMMANDS, COMPANIONS, COMPILERS, USED_BY_PRESENCE } from "./known.ts";
import { signsOf } from "./signs.ts";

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
  const all = inventory.manifests("package.json");
  const own = all.filter((manifest) => project.file(manifest.path)?.role === "other");
  if (own.length === 0) return [];
  const declared = new Map(
    all.map(({ folder, data }) => [folder, new Set(nodeRequirements(data).map(({ name }) => name))]),
  );
  const siblings = new Map(all.map((manifest) => [manifest.data.name, manifest]));
  const peers = new Set([
    ...inventory.lockfiles.flatMap((lock) => lock.peers ?? []),
    ...own.flatMap(({ data }) => peersOf(data)),
  ]);
  const indirect = new Set(inventory.lockfiles.flatMap((lock) => lock.indirect ?? []));
  const locked = new Map(inventory.lockfiles.flatMap((lock) => lock.commands ?? []));
  const commandsOf = (name: string): string[] | undefined => {
    const bin = siblings.get(name)?.data.bin;
    if (bin) return typeof bin === "string" ? [posix.basename(name)] : Object.keys(tableAt(bin));
    return locked.get(name);
  };

  return own.flatMap((manifest) => {
    const { folder, data } = manifest;
    const names = [...(declared.get(folder) ?? [])];
    // With no code of its own, a package is there to bring its dependencies along.
    if (
      names.length === 0 ||
      (!project.files.some((file) => isIn(folder, file.path) && CODE.test(file.path)) && !data.scripts)
    )
      return [];
    const hasLockedCommands = inventory.lockfiles.some(
      (lock) => lock.commands && isIn(lock.folder, manifest.path),
    );
    const visible = foldersAbove(folder).flatMap((above) => [...(declared.get(above) ?? [])]);
    const explained = new Set(
      visible.flatMap((name) => [...(commandsOf(name) ?? []), ...likelyCommands(name)]),
    );
    const runsUnknownCommand = commandsRunBy(manifest).some((command) => !explained.has(command));

    const exact = nodeRequirements(data).filter(({ spec }) => /^\d+\.\d+\.\d/.test(spec));
    const isImplied = (name: string, group: string): boolean => {
      const commands = commandsOf(name);
      const mayBeThatCommand = commands
        ? commands.length === 0
        : !hasLockedCommands && group === "devDependencies";
      return (
        peers.has(name) ||
        // One exact version among ranges pins what another package asks for.
        (indirect.has(name) && exact.length * 2 < names.length && exact.some((each) => each.name === name)) ||
        USED_BY_PRESENCE.test(name) ||
        (runsUnknownCommand && mayBeThatCommand) ||
        name in tableAt(data.optionalDependencies) ||
        // A host finds its plugins by their manifests.
        stringsIn(siblings.get(name)?.data.keywords).some((keyword) => /[-_]plugin$/.test(keyword)) ||
        COMPANIONS.some(
          ([host, companion]) =>
            companion.test(name) && visible.some((other) => other !== name && host.test(other)),
        ) ||
        COMPILERS.some(
          ([compiler, files]) =>
            compiler.test(name) && project.paths.some((each) => isIn(folder, each) && files.test(each)),
        )
      );
    };

    return nodeRequirements(data).flatMap(({ name, group }): Suspect | [] => {
      // Types may be global, so they are suspect only along with a package that they describe.
      const subject = name.startsWith("@types/") ? name.slice(7).replace(/^(.+)__/, "@$1/") : name;
      const subjectGroup = CHECKED.find((list) => subject in tableAt(data, list));
      if (!CHECKED.includes(group) || !subjectGroup || isImplied(subject, subjectGroup)) return [];

      // Hoisting lets a package elsewhere lean on this one's dependency.
      const counts = (file: FileInfo): boolean =>
        isIn(folder, file.path) ||
        (!isProse(file.path) &&
          !foldersAbove(posix.dirname(file.path)).some(
            (above) => above !== "." && declared.get(above)?.has(subject),
          ) &&
          !(declared.get(".")?.has(subject) && file.language && file.role !== "script"));
      const known = commandsOf(subject);
      const mayHaveCommands =
        known !== undefined ||
        COMMANDS.has(subject) ||
        (!hasLockedCommands && subjectGroup === "devDependencies");
      const commands = known?.length ? known : mayHaveCommands ? likelyCommands(subject) : [];
      if (commands.some((command) => hasConfigFor(project, folder, command))) return [];
      const signs = [
        ...signsOf(subject, commands, counts),
        ...(subject === name ? [] : signsOf(name, [], counts)),
      ];
      return { path: manifest.path, name, place: [group, name], signs };
    });
  });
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
