import { type Table, tableAt } from "@bundlebox/lib-detect";
import { askedBy, nodeRequirements, peersOf } from "../node.ts";
import { textAt } from "../values.ts";
import type { Lock } from "./lock.ts";

const CLASSIC_HEADER = "# yarn lockfile v1\n";

export async function readYarnLock(text: string): Promise<Lock> {
  const { parseSyml } = (await import("@yarnpkg/parsers")).default;
  // The parser goes by the header, and refuses spaces at a line's end. Classic Yarn itself does neither.
  const isBerry = /^"?__metadata"?:/m.test(text);
  const { __metadata, ...entries } = parseSyml(
    isBerry ? text : CLASSIC_HEADER + text.replaceAll(/(?<! ) +$/gm, ""),
  ) as Table;
  return isBerry ? berry(Object.values(entries)) : classic(entries);
}

function classic(entries: Table): Lock {
  const descriptors = Object.keys(entries).flatMap((key) => key.split(/, */));
  const asked = new Set(
    Object.values(entries)
      .flatMap(nodeRequirements)
      .map(({ name, spec }) => `${name}@${spec}`),
  );
  return {
    tool: "yarn",
    members: [],
    indirect: askedBy(Object.values(entries)),
    descriptors,
    roots: descriptors.filter((each) => !asked.has(each)),
  };
}

function berry(entries: unknown[]): Lock {
  const members = entries.flatMap((entry) => {
    const id = /^@?[^@]+@workspace:(.*)/.exec(textAt(entry, "resolution") ?? "")?.[1];
    const requirements = Object.entries(tableAt(entry, "dependencies")).map(([name, spec]) => ({
      name,
      spec: String(spec),
    }));
    return id === undefined ? [] : { id, requirements };
  });
  return {
    tool: "berry",
    members,
    peers: [...new Set(entries.flatMap(peersOf))],
    indirect: askedBy(entries.filter((entry) => tableAt(entry).linkType === "hard")),
    commands: entries
      .filter((entry) => tableAt(entry).bin)
      .map((entry) => [
        /^@?[^@]+/.exec(textAt(entry, "resolution") ?? "")?.[0] ?? "",
        Object.keys(tableAt(entry, "bin")),
      ]),
  };
}
