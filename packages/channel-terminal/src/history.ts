import fs from "node:fs";
import path from "node:path";
import { type Host, messageOf } from "@bundlebox/core";
import { splitLines, stripControls } from "@bundlebox/lib-text";
import { masked } from "@bundlebox/lib-turn/internal";

export const HISTORY_SIZE = 500;

/** What the up arrow recalls, newest first. The tape is the record, so this is only a cache. */
export function openHistory(host: Host): { lines: string[]; save: (lines: string[]) => void } {
  const file = path.join(host.stateFolder("cache"), "chat-history");
  // A cloned repository could bring a link of this name.
  const isFile = fs.lstatSync(file, { throwIfNoEntry: false })?.isFile();
  return {
    lines: isFile ? splitLines(stripControls(fs.readFileSync(file, "utf8"))) : [],
    save(lines) {
      try {
        fs.rmSync(file, { force: true });
        fs.writeFileSync(file, masked(host, lines.join("\n")), { flag: "wx" });
      } catch (fault) {
        host.log.debug({ fault: messageOf(fault) }, "the history was not saved");
      }
    },
  };
}
