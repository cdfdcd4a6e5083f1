import path from "node:path";
import type { AgentFiles, Wiring, WiringRequest } from "@bundlebox/core";
import { fileOrFallback, nestedHooks } from "@bundlebox/lib-agent";
import { configFolder, stateFile } from "./places.ts";

const MATCHERS = {
  SessionStart: "",
  UserPromptSubmit: "",
  PreToolUse: "Read|Grep|Bash",
  PostToolUse: "",
  PreCompact: "",
  Stop: "",
  SessionEnd: "",
};

function projectInstructions(
  request: WiringRequest,
  root: string,
): Pick<AgentFiles, "instructions" | "shadowing"> {
  const [shared, main] = [path.join(root, "AGENTS.md"), path.join(root, "CLAUDE.md")];
  const texts = [main, path.join(root, ".claude", "CLAUDE.md")].flatMap(
    (file) => request.ownText(file) ?? [],
  );
  if (texts.length === 0) return fileOrFallback(request, main, shared);
  const importsShared = texts.some((text) => /(?:^|\s)@(?:\.\.?\/)?AGENTS\.md/.test(text));
  return { instructions: importsShared ? [shared, main] : [main] };
}

export default {
  signs: { programs: ["claude"], paths: [".claude"] },

  files(request) {
    const { root, home, env, hook, mcp } = request;
    const folder = root ? path.join(root, ".claude") : configFolder(env, home);
    const settings = path.join(folder, root ? "settings.local.json" : "settings.json");
    const servers = root ? path.join(root, ".mcp.json") : stateFile(env, home);
    return {
      ...(root ? projectInstructions(request, root) : { instructions: [path.join(folder, "CLAUDE.md")] }),
      skills: [path.join(folder, "skills")],
      hooks: nestedHooks(settings, MATCHERS, { command: hook.command, timeout: 10 }),
      settings: [{ type: "member", file: servers, at: ["mcpServers"], value: mcp }],
      startTakesContext: true,
      trust: root && "Start claude here, trust the folder and approve the bundlebox server.",
    };
  },
} satisfies Wiring;
