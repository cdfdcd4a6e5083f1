import path from "node:path";
import type { Wiring } from "@bundlebox/core";

const EVENTS = [
  "sessionStart",
  "userPromptSubmitted",
  "preToolUse",
  "postToolUse",
  "preCompact",
  "agentStop",
  "sessionEnd",
];
const PROJECT_INSTRUCTIONS = ["AGENTS.md", ".github/copilot-instructions.md", "CLAUDE.md", "GEMINI.md"];

export default {
  signs: { programs: ["copilot"], paths: [".copilot"] },

  files({ root, home, env, hook, mcp }) {
    const folder = root ? path.join(root, ".github") : env.COPILOT_HOME || path.join(home, ".copilot");
    const servers = root ? path.join(root, ".mcp.json") : path.join(folder, "mcp-config.json");
    return {
      instructions: root
        ? PROJECT_INSTRUCTIONS.map((name) => path.join(root, name))
        : [path.join(folder, "copilot-instructions.md")],
      skills: [path.join(root ?? home, ".agents"), folder, ...(root ? [path.join(root, ".claude")] : [])].map(
        (parent) => path.join(parent, "skills"),
      ),
      hooks: EVENTS.map((event) => ({
        type: "item",
        file: path.join(folder, "hooks", "bundlebox.json"),
        skeleton: { version: 1 },
        at: ["hooks", event],
        // A hook that fails denies the tool, so an uninstalled bundlebox would otherwise block every call.
        value: {
          type: "command",
          bash: `${hook.command} ${event} || true`,
          powershell: `& ${hook.command} ${event}; exit 0`,
          timeoutSec: 10,
        },
      })),
      settings: [{ type: "member", file: servers, at: ["mcpServers"], value: mcp }],
      startTakesContext: true,
      trust: root && "Start copilot here and trust the folder. Headless, pass --trust-folder.",
    };
  },
} satisfies Wiring;
