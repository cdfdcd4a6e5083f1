import path from "node:path";
import type { Wiring } from "@bundlebox/core";

const NAME = ".aider.bundlebox.md";

export default {
  signs: { programs: ["aider"], paths: [".aider.conf.yml"] },

  // It has no hooks, skills or MCP, and loads only the files that its config lists.
  files: ({ root, home }) => ({
    instructions: [path.join(root ?? home, NAME)],
    skills: [],
    hooks: [],
    settings: [
      {
        type: "item",
        file: path.join(root ?? home, ".aider.conf.yml"),
        at: ["read"],
        value: path.join(root ?? home, NAME),
      },
    ],
  }),
} satisfies Wiring;
