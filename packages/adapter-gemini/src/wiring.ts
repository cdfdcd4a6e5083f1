import path from "node:path";
import type { Wiring } from "@bundlebox/core";
import { nestedHooks } from "@bundlebox/lib-agent";

const MATCHERS = {
  SessionStart: "",
  BeforeAgent: "",
  BeforeTool: "read_file|grep_search|run_shell_command|invoke_agent",
  AfterTool: "",
  PreCompress: "manual",
  AfterAgent: "",
  SessionEnd: "",
};

export default {
  signs: { programs: ["gemini"], paths: [".gemini"] },

  files({ root, home, env, hook, mcp }) {
    const top = root ?? (env.GEMINI_CLI_HOME || home);
    const folder = path.join(top, ".gemini");
    const file = path.join(folder, "settings.json");
    // On Windows it runs hooks in PowerShell, where a quoted word is a program only after `&`.
    const command = process.platform === "win32" ? `& ${hook.command}` : hook.command;
    return {
      instructions: [path.join(root ?? folder, "GEMINI.md")],
      skills: [path.join(top, ".agents", "skills"), path.join(folder, "skills")],
      hooks: nestedHooks(file, MATCHERS, { name: "bundlebox", command, timeout: 10_000 }),
      settings: [{ type: "member", file, at: ["mcpServers"], value: mcp }],
      startTakesContext: true,
      trust:
        root &&
        "Start gemini here and trust the folder. With --skip-trust it loads neither hooks nor servers.",
    };
  },
} satisfies Wiring;
