import { posix } from "node:path";
import { tableAt } from "@bundlebox/lib-detect";
import { parseJson } from "../formats.ts";
import { askedBy, nodeRequirements, peersOf } from "../node.ts";
import { textAt } from "../values.ts";
import type { Lock } from "./lock.ts";

const INSTALLED = /^(?:.*\/)?node_modules\//;

export function readNpmLock(text: string): Lock {
  const data = parseJson(text);
  const format = Number(data.lockfileVersion ?? 1);
  if (data.packages === undefined) {
    // The first format lists what was installed, and not what was asked for.
    const requirements = Object.entries(tableAt(data.dependencies)).map(([name, entry]) => ({
      name,
      version: textAt(entry, "version"),
    }));
    return { tool: "npm", format: 1, members: [{ id: ".", requirements }] };
  }

  const packages = tableAt(data.packages);
  const installed = (folder: string, name: string): unknown =>
    packages[posix.join(folder, "node_modules", name)] ??
    (folder === "." ? undefined : installed(posix.dirname(folder), name));
  const entries = Object.entries(packages);
  const members = entries
    .filter(([key, entry]) => !INSTALLED.test(key) && !/^(?:\.\.|\/)/.test(key) && !tableAt(entry).extraneous)
    .map(([key, entry]) => ({
      id: key || ".",
      requirements: nodeRequirements(entry).flatMap((requirement) => {
        const found = installed(key || ".", requirement.name);
        const mayBeAbsent = /^(?:optional|peer)/.test(requirement.group);
        const target = tableAt(found).link ? packages[textAt(found, "resolved") ?? ""] : found;
        return found || mayBeAbsent ? { ...requirement, version: textAt(target, "version") } : [];
      }),
    }));
  return {
    tool: "npm",
    format,
    members,
    peers: [...new Set(entries.flatMap(([, entry]) => peersOf(entry)))],
    indirect: askedBy(entries.flatMap(([key, entry]) => (INSTALLED.test(key) ? [entry] : []))),
    commands: entries
      .filter(([, entry]) => tableAt(entry).bin)
      .map(([key, entry]) => [key.replace(INSTALLED, ""), Object.keys(tableAt(entry, "bin"))]),
  };
}
