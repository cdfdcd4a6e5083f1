import type { Launcher } from "@bundlebox/core";
import { modelFor } from "@bundlebox/lib-agent";
import { accountOf, cloudOf } from "./account.ts";
import { streamReader } from "./stream.ts";

// `--disable-slash-commands` is left out on purpose: it makes the first request larger.
const LEAN_FLAGS = ["--strict-mcp-config", "--tools", "Bash,Read,Edit,Write"];
const LEAN_ENV = { CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1", CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS: "1" };

/** Settings only. `CLAUDE_*` would also pass on the session of a Claude Code that started us. */
const SETTINGS = [
  "CLAUDE_CONFIG_DIR",
  "CLAUDE_CODE_DISABLE_*",
  "CLAUDE_CODE_MAX_*",
  "CLAUDE_CODE_SKIP_*",
  "CLAUDE_CODE_CLIENT_*",
  "CLAUDE_CODE_TMPDIR",
  "CLAUDE_CODE_GIT_BASH_PATH",
  "ANTHROPIC_BASE_URL",
  "ANTHROPIC_CUSTOM_HEADERS",
  "ANTHROPIC_MODEL",
  "ANTHROPIC_DEFAULT_*",
  "DISABLE_AUTOUPDATER",
  "DISABLE_TELEMETRY",
  "DISABLE_ERROR_REPORTING",
];

export default {
  installHint: "Install Claude Code: npm install -g @anthropic-ai/claude-code",
  preference: 1,
  executable: () => "claude",

  launch(request) {
    const { env, budget, resume } = request;
    const { lanes } = request.config;
    const model = modelFor("claude", request, { small: "haiku", medium: "sonnet", large: "opus" });
    const { billing, inherit } = accountOf(env, lanes.pass_env);
    const argv = [
      ["claude", "-p", "--output-format", "stream-json", "--verbose"],
      // The partial messages carry each call's usage, so the bill holds even if the agent is killed.
      ["--include-partial-messages"],
      // acceptEdits alone refuses to run the tests.
      ["--permission-mode", lanes.permission_mode, "--allowedTools", "Bash"],
      ["--max-turns", String(budget.maxTurns)],
      budget.maxUsd > 0 ? ["--max-budget-usd", String(budget.maxUsd)] : [],
      model ? ["--model", model] : [],
      lanes.fallback_model ? ["--fallback-model", lanes.fallback_model] : [],
      resume ? ["--resume", resume] : [],
      lanes.lean_session ? LEAN_FLAGS : [],
    ].flat();
    return {
      argv,
      env: lanes.lean_session ? LEAN_ENV : {},
      inherit: [...SETTINGS, ...inherit],
      billing,
      endpoint: cloudOf(env) ? undefined : { variable: "ANTHROPIC_BASE_URL", protocol: "anthropic" },
    };
  },

  redirect({ argv, env: lean, endpoint }, url) {
    const env = { ...lean, ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "dummy", ANTHROPIC_AUTH_TOKEN: "" };
    // The variables in the user's settings beat the environment's, and these beat those.
    return (
      endpoint && { argv: [...argv, "--no-session-persistence", "--settings", JSON.stringify({ env })], env }
    );
  },

  connect: ({ argv, env }, { name, ...server }) => ({
    argv: [
      ...argv,
      "--mcp-config",
      JSON.stringify({ mcpServers: { [name]: server } }),
      "--allowedTools",
      `mcp__${name}`,
    ],
    env,
  }),

  readStream: ({ cwd, resume }) => streamReader(cwd, resume !== undefined),
} satisfies Launcher;
