import type { Launcher, LaunchRequest, Usage } from "@bundlebox/core";
import { modelFor, readJson, splitInput } from "@bundlebox/lib-agent";
import { streamReader } from "./stream.ts";

// Which tools edit and run commands depends on the model and the platform. A long command is followed with read_*.
const LEAN_TOOLS = "bash,read_bash,powershell,read_powershell,view,create,edit,apply_patch";
const LEAN_FLAGS = [`--available-tools=${LEAN_TOOLS}`, "--disable-builtin-mcps"];

const SETTINGS = [
  "COPILOT_HOME",
  "COPILOT_MODEL",
  "COPILOT_OFFLINE",
  "COPILOT_AUTO_UPDATE",
  "COPILOT_PROVIDER_*",
  "COPILOT_GITHUB_TOKEN",
  "COPILOT_GH_HOST",
  "GH_HOST",
];

function usageFile({ promptFile }: LaunchRequest): string {
  return `${promptFile}.usage.json`;
}

export default {
  installHint: "Install Copilot CLI: npm install -g @github/copilot",
  preference: 5,
  executable: () => "copilot",

  launch(request) {
    const { config, env, resume } = request;
    const model = modelFor("copilot", request);
    const argv = [
      ["copilot", "--output-format", "json", "--allow-all-tools", "--usage-output-file", usageFile(request)],
      model ? ["--model", model] : [],
      resume ? [`--resume=${resume}`] : [],
      config.lanes.lean_session ? LEAN_FLAGS : [],
    ].flat();
    const billing = env.COPILOT_PROVIDER_BASE_URL
      ? "your own provider (COPILOT_PROVIDER_BASE_URL)"
      : "GitHub Copilot plan; GH_TOKEN and GITHUB_TOKEN are withheld unless lanes.pass_env names them";
    return { argv, env: {}, inherit: SETTINGS, billing };
  },

  redirect: ({ argv, env }, url) => ({
    argv,
    env: {
      ...env,
      COPILOT_OFFLINE: "true",
      COPILOT_PROVIDER_TYPE: "openai",
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: "dummy",
      // It takes no provider without a model. `--model` beats this.
      COPILOT_MODEL: "gpt-4.1",
    },
  }),

  connect: ({ argv, env }, { name, ...server }) => ({
    argv: [
      ...argv.map((word) => (word.startsWith("--available-tools=") ? `${word},${name}` : word)),
      "--additional-mcp-config",
      JSON.stringify({ mcpServers: { [name]: { ...server, tools: ["*"] } } }),
    ],
    env,
  }),

  readStream: ({ cwd }) => streamReader(cwd),

  readUsage(request): Usage | undefined {
    const { modelMetrics } = readJson<{ modelMetrics: Record<string, { usage?: Record<string, number> }> }>(
      usageFile(request),
    );
    if (!modelMetrics) return undefined;
    const total = (key: string): number =>
      Object.values(modelMetrics).reduce((sum, { usage }) => sum + (usage?.[key] ?? 0), 0);
    return splitInput(
      total("inputTokens"),
      total("cacheReadTokens"),
      total("cacheWriteTokens"),
      total("outputTokens"),
    );
  },
} satisfies Launcher;
