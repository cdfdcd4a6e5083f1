import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Launcher } from "@bundlebox/core";
import { homeOf, modelFor, payer } from "@bundlebox/lib-agent";
import { streamReader } from "./stream.ts";

// `--policy` would take the place of the user's own policies. "none" is the name of no extension or server.
const LEAN_FLAGS = [
  ["--admin-policy", fileURLToPath(new URL("../lean-policy.toml", import.meta.url))],
  ["--extensions", "none", "--allowed-mcp-server-names", "none"],
].flat();

const LOGIN = "Google login";

const SETTINGS = [
  "GEMINI_CLI_HOME",
  "GEMINI_MODEL",
  "GOOGLE_GEMINI_BASE_URL",
  "GOOGLE_VERTEX_BASE_URL",
  "GOOGLE_GENAI_*",
  "GOOGLE_CLOUD_*",
  "GOOGLE_APPLICATION_CREDENTIALS",
];

export default {
  installHint: "Install Gemini CLI: npm install -g @google/gemini-cli",
  preference: 3,
  executable: () => "gemini",

  launch(request) {
    const { config, env, resume } = request;
    const model = modelFor("gemini", request, { small: "flash-lite", medium: "flash", large: "pro" });
    const argv = [
      // A new worktree is not trusted. `--skip-trust` runs in it, saves nothing and loads none of its hooks.
      ["gemini", "--output-format", "stream-json", "--approval-mode", "yolo", "--skip-trust"],
      model ? ["--model", model] : [],
      resume ? ["--resume", resume] : [],
      config.lanes.lean_session ? LEAN_FLAGS : [],
    ].flat();
    const isLoggedIn = fs.existsSync(
      path.join(env.GEMINI_CLI_HOME || homeOf(env), ".gemini", "oauth_creds.json"),
    );
    const { billing, inherit } = payer({
      env,
      passEnv: config.lanes.pass_env,
      keys: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
      login: isLoggedIn && { billing: LOGIN, inherit: [] },
    });
    return { argv, env: {}, inherit: [...SETTINGS, ...inherit], billing };
  },

  redirect: ({ argv, env, billing }, url) =>
    billing === LOGIN
      ? undefined
      : { argv, env: { ...env, GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: "dummy" } },

  readStream: ({ cwd }) => streamReader(cwd),
} satisfies Launcher;
