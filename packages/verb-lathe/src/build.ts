import fs from "node:fs";
import path from "node:path";
import type { PlannedCommand } from "@bundlebox/core";
import { SINCE_INPUT } from "@bundlebox/lib-activity";
import { count, indent } from "@bundlebox/lib-text";
import { draftsOf } from "./drafts.ts";
import { mine } from "./mine.ts";
import { readStretches } from "./stretches.ts";

const FOLDER = ".bundlebox/out/lathe";

interface Drafts {
  tags: string[];
  /** Contents by path. */
  files: Record<string, string>;
}

const command: PlannedCommand<typeof SINCE_INPUT, Drafts, { tags: string[]; files: string[] }> = {
  effect: "write",
  input: SINCE_INPUT,

  async plan({ since }, host) {
    const { sequences } = mine(await readStretches(host, since));
    return { tags: sequences.map(({ tag }) => tag), files: draftsOf(sequences, host.bin) };
  },
  renderPlan: ({ tags, files }) =>
    tags.length > 0
      ? `To write in ${FOLDER}:\n${indent(Object.keys(files).join("\n"))}`
      : "There is nothing to draft.",
  nextAfterPlan: ({ tags }) => (tags.length > 0 ? "lathe build --apply" : undefined),

  apply({ tags, files }, host) {
    fs.rmSync(host.outFolder("lathe"), { recursive: true });
    host.outFolder("lathe", "scripts");
    // None is executable, so nothing but `scripts run` starts one.
    for (const [name, text] of Object.entries(files))
      fs.writeFileSync(path.join(host.root, FOLDER, name), text);
    return { tags, files: Object.keys(files).map((name) => `${FOLDER}/${name}`) };
  },
  render: ({ tags }) => `Drafted ${count(tags.length, "script")} in ${FOLDER}.`,
  next: ({ tags }) => (tags.length > 0 ? "scripts" : undefined),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "lathe build": typeof command;
  }
}
