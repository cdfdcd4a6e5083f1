import fs from "node:fs";
import path from "node:path";
import type { Wiring } from "@bundlebox/core";
import { fileOrFallback } from "@bundlebox/lib-agent";
import { pluginSource } from "./plugin-source.ts";

export default {
  signs: {
    programs: ["opencode"],
    paths: [".opencode", "opencode.json", "opencode.jsonc", ".config/opencode"],
  },

  files(request) {
    const { root, home, env, hook, mcp } = request;
    const folder = root
      ? path.join(root, ".opencode")
      : path.join(env.XDG_CONFIG_HOME || path.join(home, ".config"), "opencode");
    const config = path.join(root ?? folder, "opencode.json");
    return {
      ...fileOrFallback(
        request,
        path.join(root ?? folder, "AGENTS.md"),
        path.join(root ?? path.join(home, ".claude"), "CLAUDE.md"),
      ),
      skills: [path.join(root ?? home, ".agents"), folder, path.join(root ?? home, ".claude")].map((parent) =>
        path.join(parent, "skills"),
      ),
      hooks: [
        { type: "file", file: path.join(folder, "plugins", "bundlebox.js"), text: pluginSource(hook.argv) },
      ],
      settings: [
        {
          type: "member",
          file: fs.existsSync(`${config}c`) ? `${config}c` : config,
          // OpenCode would write this into the file itself.
          skeleton: { $schema: "https://opencode.ai/config.json" },
          at: ["mcp"],
          value: { type: "local", command: [mcp.command, ...mcp.args] },
        },
      ],
    };
  },
} satisfies Wiring;
