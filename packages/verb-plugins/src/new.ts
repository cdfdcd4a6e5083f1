import fs from "node:fs";
import path from "node:path";
import { type PlannedCommand, suggest, UserError } from "@bundlebox/core";
import { commandLine } from "@bundlebox/lib-process";
import { indent } from "@bundlebox/lib-text";
import { type Kind, KINDS, scaffold } from "./scaffolds.ts";
import { writeFiles } from "./templates.ts";

const input = {
  words: {
    type: "list",
    positional: true,
    required: true,
    summary: `A kind (${KINDS.join(", ")}), then the new folder`,
  },
} as const;

const LISTED_AS = {
  detector: "detectors",
  verb: "commands",
  adapter: "adapters",
  channel: "channels",
} as const;

interface Scaffold {
  kind: Kind;
  name: string;
  folder: string;
  files: string[];
}

const command: PlannedCommand<typeof input, Scaffold, Scaffold> = {
  effect: "write",
  input,

  plan({ words: [asked = "", given, ...extra] }, host) {
    const kind = KINDS.find((each) => each === asked.toLowerCase());
    if (!kind) throw new UserError(`There is no scaffold "${asked}".`, suggest(asked, KINDS));
    if (!given || extra.length > 0)
      throw new UserError(
        "It takes a kind and one folder.",
        `For example: ${host.bin} plugins new ${kind} my-${kind}`,
      );
    const folder = path.resolve(host.cwd, given);
    const name = path.basename(folder);
    if (!/^[a-z][a-z\d-]*$/.test(name))
      throw new UserError(
        `"${name}" cannot name a package and a command.`,
        "Use lower-case letters, digits and dashes.",
      );
    const rival =
      kind !== "distribution" && host.list(LISTED_AS[kind]).find((each) => each.name.split(" ")[0] === name);
    if (rival)
      throw new UserError(`${rival.plugin} has a ${kind} "${name}" already.`, "Choose another name.");
    if (fs.existsSync(folder) && (!fs.statSync(folder).isDirectory() || fs.readdirSync(folder).length > 0))
      throw new UserError(`${folder} exists, and is not an empty folder.`, "Choose another name.");
    return { kind, name, folder, files: Object.keys(scaffold(host, kind, name)).toSorted() };
  },
  renderPlan: ({ folder, files }) => `To write in ${folder}:\n${indent(files.join("\n"))}`,
  nextAfterPlan: ({ kind }) => `plugins new ${kind} … --apply`,

  apply(plan, host) {
    writeFiles(scaffold(host, plan.kind, plan.name), plan.folder);
    return plan;
  },
  render: ({ kind, folder }) =>
    `Wrote a ${kind} in ${folder}. Test it there with "${kind === "distribution" ? "npm install && " : ""}npm test".`,
  next: ({ kind, folder }) =>
    kind === "distribution" ? undefined : `plugins add ${commandLine([folder])} --apply`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "plugins new": typeof command;
  }
}
