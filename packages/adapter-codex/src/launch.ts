import path from "node:path";
import type { Launcher } from "@bundlebox/core";
import { homeOf, modelFor, payer, readJson } from "@bundlebox/lib-agent";
import { streamReader } from "./stream.ts";

// `--disable` fails on a feature that this version lacks; as a setting, an unknown one is ignored.
const LEAN_SETTINGS = [
  'web_search="disabled"',
  "include_permissions_instructions=false",
  "agents.enabled=false",
  "skills.include_instructions=false",
  ...["goals", "view_image", "sleep_tool", "apps", "plugins"].map((name) => `features.${name}=false`),
];

/** Codex's model names change with each release, so a tier sets how hard its default model thinks. */
const EFFORTS = new Map([
  ["small", "low"],
  ["medium", "medium"],
  ["large", "high"],
]);

export default {
  installHint: "Install Codex: npm install -g @openai/codex",
  preference: 2,
  executable: () => "codex",

  launch(request) {
    const { config, env, resume } = request;
    const model = modelFor("codex", request);
    const effort = !model && EFFORTS.get(request.model);
    const settings = [
      'approval_policy="never"',
      // Without it, a test cannot listen on loopback.
      "sandbox_workspace_write.network_access=true",
      ...(effort ? [`model_reasoning_effort="${effort}"`] : []),
      ...(config.lanes.lean_session ? LEAN_SETTINGS : []),
    ];
    const argv = [
      ["codex", "exec", "--json", "--sandbox", "workspace-write"],
      settings.flatMap((setting) => ["-c", setting]),
      model ? ["--model", model] : [],
      resume ? ["resume", resume] : [],
      ["-"],
    ].flat();

    const saved = readJson(path.join(env.CODEX_HOME || path.join(homeOf(env), ".codex"), "auth.json"));
    const savedAs = saved.tokens
      ? "ChatGPT login"
      : saved.OPENAI_API_KEY
        ? "the API key that Codex has saved"
        : "";
    const { billing, inherit } = payer({
      env,
      passEnv: config.lanes.pass_env,
      keys: ["CODEX_API_KEY", "OPENAI_API_KEY"],
      login: savedAs !== "" && { billing: savedAs, inherit: [] },
    });
    return {
      argv,
      env: {},
      inherit: ["CODEX_HOME", "CODEX_CA_CERTIFICATE", "OPENAI_BASE_URL", ...inherit],
      billing,
    };
  },

  redirect({ argv, env }, url) {
    const provider = `model_providers.probe={name="probe",base_url="${url}/v1",wire_api="responses"}`;
    return {
      argv: argv.toSpliced(-1, 0, "--ephemeral", "-c", provider, "-c", 'model_provider="probe"'),
      env,
    };
  },

  connect({ argv, env }, { name, ...server }) {
    // JSON's strings and lists are TOML too.
    const settings = Object.entries({
      ...server,
      required: true,
      default_tools_approval_mode: "approve",
    }).flatMap(([key, value]) => ["-c", `mcp_servers.${name}.${key}=${JSON.stringify(value)}`]);
    return { argv: argv.toSpliced(-1, 0, ...settings), env };
  },

  readStream: ({ cwd }) => streamReader(cwd),
} satisfies Launcher;
