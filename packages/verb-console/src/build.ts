import fs from "node:fs";
import path from "node:path";
import { messageOf, type PlannedCommand, UserError } from "@bundlebox/core";
import { count, number } from "@bundlebox/lib-text";
import { OPENING, renderDocument } from "./document.ts";
import { openFeed } from "./feed.ts";
import type { ConsoleState } from "./state.ts";

const input = {
  file: { type: "string", summary: "The file to write; by default .bundlebox/out/console.html" },
} as const;

interface Built {
  file: string;
  bytes: number;
  panels: string[];
  failed: { panel: string; error: string }[];
}

const command: PlannedCommand<typeof input, { file: string; state: ConsoleState }, Built> = {
  effect: "write",
  atOnce: true,
  input,

  async plan({ file: named }, host) {
    const file = named ? path.resolve(host.cwd, named) : path.join(host.outFolder(), "console.html");
    const there = fs.lstatSync(file, { throwIfNoEntry: false });
    if (there && !(there.isFile() && fs.readFileSync(file, "utf8").startsWith(OPENING)))
      throw new UserError(`${file} exists and is not a saved console.`, "Give --file another name.");
    const feed = openFeed(host);
    await feed.refresh();
    feed.close();
    host.signal.throwIfAborted();
    return { file, state: feed.state() };
  },

  renderPlan: () => "",

  apply({ file, state }) {
    const html = renderDocument(state);
    try {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, html);
    } catch (error) {
      throw new UserError(`${file} cannot be written: ${messageOf(error)}`, "Give --file another place.");
    }
    return {
      file,
      bytes: Buffer.byteLength(html),
      panels: state.panels.map(({ name }) => name),
      failed: state.panels.flatMap(({ name, error }) => (error ? [{ panel: name, error }] : [])),
    };
  },

  render: ({ file, bytes, panels, failed }, view) =>
    [
      `Wrote ${file}: ${count(panels.length, "panel")}, ${number(bytes / 1000)} kB. It opens offline.`,
      ...failed.map(({ panel, error }) => `${view.warn("warning:")} The panel ${panel} failed: ${error}`),
    ].join("\n"),
  next: () => "console",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "console build": typeof command;
  }
}
