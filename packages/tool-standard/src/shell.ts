import type { Environment, Host } from "@bundlebox/core";
import { shellArgv } from "@bundlebox/lib-process";
import { defineTool } from "@bundlebox/lib-turn/internal";
import { capture } from "./capture.ts";

/** Withheld even where `lanes.pass_env` names them. BB_HOME holds the user's consents. */
const WITHHELD =
  /^(?:(?:ANTHROPIC|OPENAI|CODEX|GEMINI|GOOGLE|CLAUDE|COPILOT|TELEGRAM|BB)_(?:\w+_)?(?:KEY|TOKEN|SECRET)|\w*BOT_TOKEN|BB_HOME)$/i;

export const shell = defineTool({
  name: "shell",
  summary: "Run a bash command in the workspace. Nothing it starts outlives it",
  effect: "exec",
  input: {
    command: { type: "string", positional: true, required: true, summary: "The command" },
    seconds: { type: "integer", min: 1, max: 1800, default: 120, summary: "Time limit, 120 by default" },
  },
  async run({ command, seconds }, { host, workspace, signal }) {
    const env = await environmentOf(host);
    return capture({ argv: shellArgv(command, env), cwd: workspace, env, timeoutSeconds: seconds, signal });
  },
});

async function environmentOf(host: Host): Promise<Environment> {
  // A lane's environment has been through the allow-list already, and holds its toolchain's variables.
  const allowed = host.env.BB_LANE ? host.env : (await import("@bundlebox/lib-lane")).baseEnvironment(host);
  return Object.fromEntries(Object.entries(allowed).filter(([name]) => !WITHHELD.test(name)));
}
