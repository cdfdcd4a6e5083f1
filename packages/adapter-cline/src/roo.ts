import path from "node:path";
import type { Wiring } from "@bundlebox/core";

export default {
  signs: { programs: [], paths: [".roo"] },

  files: ({ root, home, mcp }) => ({
    instructions: [root ? path.join(root, "AGENTS.md") : path.join(home, ".roo", "rules", "bundlebox.md")],
    skills: [],
    hooks: [],
    // Its servers for every project are kept inside the editor's own storage.
    settings: root
      ? [{ type: "member", file: path.join(root, ".roo", "mcp.json"), at: ["mcpServers"], value: mcp }]
      : [],
  }),
} satisfies Wiring;
