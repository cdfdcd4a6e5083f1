import type { Launcher } from "@bundlebox/core";
import { modelFor } from "@bundlebox/lib-agent";
import { streamReader } from "./stream.ts";

// Only denials, so that the user's own rules for the shell and for edits still hold.
const UNNEEDED_TOOLS = ["glob", "grep", "skill", "task", "todowrite", "webfetch", "websearch", "*_*"];
const LEAN_ENV = {
  OPENCODE_CONFIG_CONTENT: JSON.stringify({
    permission: Object.fromEntries(UNNEEDED_TOOLS.map((tool) => [tool, "deny"])),
  }),
};

export default {
  installHint: "Install OpenCode: npm install -g opencode-ai",
  preference: 4,
  executable: () => "opencode",

  launch(request) {
    const { config, env, cwd, resume } = request;
    const model = modelFor("opencode", request);
    const argv = [
      ["opencode", "run", "--format", "json", "--dir", cwd],
      // Without a title, it pays for a model call to make one up.
      resume ? ["--session", resume] : ["--title", "bundlebox lane"],
      model ? ["--model", model] : [],
    ].flat();
    return {
      argv,
      // The user's own inline config may be what names their provider.
      env: config.lanes.lean_session && !env.OPENCODE_CONFIG_CONTENT ? LEAN_ENV : {},
      inherit: ["OPENCODE_CONFIG*", "OPENCODE_DISABLE_*"],
      billing: "the provider that OpenCode is set up with; it gets an API key only through lanes.pass_env",
    };
  },

  redirect({ argv, env }, url) {
    const options = { baseURL: `${url}/v1`, apiKey: "dummy" };
    const config = {
      ...(JSON.parse(env.OPENCODE_CONFIG_CONTENT ?? "{}") as object),
      enabled_providers: ["probe"],
      provider: { probe: { npm: "@ai-sdk/openai-compatible", options, models: { model: {} } } },
    };
    const chosen = argv.indexOf("--model");
    return {
      argv: [...(chosen < 0 ? argv : argv.toSpliced(chosen, 2)), "--model", "probe/model"],
      env: { ...env, OPENCODE_CONFIG_CONTENT: JSON.stringify(config) },
    };
  },

  connect({ argv, env }, { name, command, args }, request) {
    const inline = env.OPENCODE_CONFIG_CONTENT ?? request.env.OPENCODE_CONFIG_CONTENT ?? "{}";
    const { mcp, permission, ...rest } = JSON.parse(inline) as { mcp?: object; permission?: object | string };
    // A single word is the rule for every tool.
    const rules = typeof permission === "string" ? { "*": permission } : permission;
    const config = {
      ...rest,
      mcp: { ...mcp, [name]: { type: "local", command: [command, ...args] } },
      // The last rule that matches wins.
      permission: { ...rules, [`${name}_*`]: "allow" },
    };
    return { argv, env: { ...env, OPENCODE_CONFIG_CONTENT: JSON.stringify(config) } };
  },

  readStream: ({ cwd }) => streamReader(cwd),
} satisfies Launcher;
