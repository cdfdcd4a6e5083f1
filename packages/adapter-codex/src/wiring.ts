import path from "node:path";
import type { Wiring } from "@bundlebox/core";
import { nestedHooks } from "@bundlebox/lib-agent";

const MATCHERS = {
  SessionStart: "",
  UserPromptSubmit: "",
  PreToolUse: "Bash",
  PostToolUse: "",
  PreCompact: "",
  Stop: "",
};

export default {
  signs: { programs: ["codex"], paths: [".codex"] },

  files({ root, home, env, hook, mcp, ownText }) {
    const folder = root ? path.join(root, ".codex") : env.CODEX_HOME || path.join(home, ".codex");
    const [hooks, override] = [
      path.join(folder, "hooks.json"),
      path.join(root ?? folder, "AGENTS.override.md"),
    ];
    return {
      instructions: [ownText(override) === undefined ? path.join(root ?? folder, "AGENTS.md") : override],
      skills: [path.join(root ?? home, ".agents", "skills"), path.join(folder, "skills")],
      hooks: [
        ...nestedHooks(hooks, MATCHERS, { command: hook.command, timeout: 10 }),
        // It allows this one only a moment.
        ...nestedHooks(hooks, { SessionEnd: "" }, { command: hook.command }),
      ],
      settings: [{ type: "member", file: path.join(folder, "config.toml"), at: ["mcp_servers"], value: mcp }],
      startTakesContext: true,
      trust: `Start codex${root ? " here, trust the project" : ""} and approve the hooks in /hooks. Until then it skips them silently.`,
    };
  },
} satisfies Wiring;
