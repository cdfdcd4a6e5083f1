import type { Command } from "@bundlebox/core";
import { openIndex } from "@bundlebox/lib-index";
import { count, number } from "@bundlebox/lib-text";

const command: Command<{}, { files: number; analysed: number; skipped: number }> = {
  effect: "read",

  async run(_input, host) {
    const index = await openIndex(host);
    // Asking about any file brings the edges of all up to date.
    (await index.imports()).importerCount("");
    return { files: index.files.length, analysed: index.analysed, skipped: index.skipped.length };
  },

  render: ({ files, analysed, skipped }) =>
    `${count(files, "file")} indexed and ${number(skipped)} skipped; ${analysed > 0 ? number(analysed) : "none"} had to be read.`,
  next: () => "arc lookup <name>",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "arc build": typeof command;
  }
}
