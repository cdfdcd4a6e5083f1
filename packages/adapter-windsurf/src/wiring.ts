import path from "node:path";
import type { Wiring } from "@bundlebox/core";

const EVENTS = ["pre_user_prompt", "pre_run_command", "post_write_code"];

export default {
  signs: { programs: ["windsurf"], paths: [".windsurf", ".codeium/windsurf"] },

  files({ root, home, hook, mcp }) {
    const folder = root ? path.join(root, ".windsurf") : path.join(home, ".codeium", "windsurf");
    return {
      instructions: [root ? path.join(root, "AGENTS.md") : path.join(folder, "memories", "global_rules.md")],
      skills: [path.join(folder, "skills")],
      hooks: EVENTS.map((event) => ({
        type: "item",
        file: path.join(folder, "hooks.json"),
        at: ["hooks", event],
        value: { command: hook.command },
      })),
      // It has no MCP settings for one project.
      settings: root
        ? []
        : [{ type: "member", file: path.join(folder, "mcp_config.json"), at: ["mcpServers"], value: mcp }],
    };
  },
} satisfies Wiring;
