import path from "node:path";
import type { Wiring } from "@bundlebox/core";

export default {
  signs: { programs: ["cline"], paths: [".cline", ".clinerules"] },

  // Its documentation disagrees with itself on where hooks go, so none is written.
  files: ({ root, home, mcp }) => ({
    instructions: [path.join(root ?? path.join(home, ".agents"), "AGENTS.md")],
    skills: [path.join(root ?? home, ".cline", "skills")],
    hooks: [],
    settings: [
      { type: "member", file: path.join(root ?? home, ".cline", "mcp.json"), at: ["mcpServers"], value: mcp },
    ],
  }),
} satisfies Wiring;
