import path from "node:path";
import type { Wiring } from "@bundlebox/core";

const EVENTS = ["sessionStart", "beforeSubmitPrompt", "preToolUse", "afterFileEdit", "stop", "sessionEnd"];

export default {
  signs: { programs: ["cursor-agent", "cursor"], paths: [".cursor"] },

  files({ root, home, hook, mcp }) {
    const top = root ?? home;
    return {
      // The user's own rules are kept in its settings screen, not in a file.
      instructions: root ? [path.join(root, "AGENTS.md"), path.join(root, "CLAUDE.md")] : [],
      skills: [".agents", ".cursor", ".claude"].map((folder) => path.join(top, folder, "skills")),
      hooks: EVENTS.map((event) => ({
        type: "item",
        file: path.join(top, ".cursor", "hooks.json"),
        skeleton: { version: 1 },
        at: ["hooks", event],
        value: { command: hook.command, timeout: 10 },
      })),
      settings: [
        { type: "member", file: path.join(top, ".cursor", "mcp.json"), at: ["mcpServers"], value: mcp },
      ],
      startTakesContext: true,
      trust: root && "Trust the workspace in Cursor and approve the bundlebox server.",
    };
  },
} satisfies Wiring;
