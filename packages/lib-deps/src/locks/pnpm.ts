import { tableAt } from "@bundlebox/lib-detect";
import { parseYaml } from "../formats.ts";
import { askedBy, NODE_LISTS, peersOf } from "../node.ts";
import { textAt } from "../values.ts";
import type { Lock, Requirement } from "./lock.ts";

/** Keys are `name@1.0.0`, and in older formats `/name@1.0.0` or `/name/1.0.0`. */
const PACKAGE_NAME = /(?:@[^/]+\/)?[^/@]+/;

export async function readPnpmLock(text: string): Promise<Lock> {
  const data = await parseYaml(text);
  if (data.lockfileVersion === undefined) throw new Error("it has no lockfileVersion");
  const packages = Object.entries(tableAt(data.packages));
  return {
    tool: "pnpm",
    members: Object.entries(tableAt(data.importers ?? { ".": data })).map(([id, importer]) => ({
      id,
      requirements: NODE_LISTS.flatMap((group) => requirementsIn(importer, group)),
    })),
    overrides: Object.entries(tableAt(data.overrides)).map(([name, spec]) => ({ name, spec: String(spec) })),
    catalogs: Object.keys(tableAt(data.catalogs)).flatMap((group) => requirementsIn(data.catalogs, group)),
    isRewritten: "pnpmfileChecksum" in data,
    peers: [...new Set(packages.flatMap(([, entry]) => peersOf(entry)))],
    indirect: askedBy(Object.values(tableAt(data.snapshots ?? data.packages))),
    commands: packages
      .filter(([, entry]) => tableAt(entry).hasBin)
      .map(([key]) => [PACKAGE_NAME.exec(key)?.[0] ?? key, []]),
  };
}

function requirementsIn(holder: unknown, group: string): Requirement[] {
  return Object.entries(tableAt(holder, group)).map(([name, entry]) => ({
    name,
    group,
    spec: textAt(entry, "specifier") ?? textAt(tableAt(holder, "specifiers"), name),
  }));
}
