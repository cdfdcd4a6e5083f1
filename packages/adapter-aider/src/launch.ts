import type { Launcher } from "@bundlebox/core";
import { modelFor } from "@bundlebox/lib-agent";

/** Aider has no login, and picks its model by which of these is set. */
const KEYS = [
  "OPENROUTER_API_KEY",
  "ANTHROPIC_API_KEY",
  "DEEPSEEK_API_KEY",
  "OPENAI_API_KEY",
  "GEMINI_API_KEY",
];

// `--yes-always` would otherwise agree to an upgrade, to opening a browser and to fetching each URL in the brief.
const UNATTENDED_FLAGS = [
  "--yes-always",
  "--no-check-update",
  "--no-show-release-notes",
  "--no-show-model-warnings",
  "--no-detect-urls",
  "--no-analytics",
  "--no-pretty",
  "--no-fancy-input",
];

export default {
  installHint: "Install Aider: python -m pip install aider-install && aider-install",
  preference: 8,
  executable: () => "aider",

  launch(request) {
    const { env, promptFile } = request;
    const model = modelFor("aider", request);
    const argv = [
      ["aider", "--message-file", promptFile, ...UNATTENDED_FLAGS],
      // Whatever it left in the worktree would be committed with the work, the cache of its map included.
      ["--no-auto-commits", "--no-dirty-commits", "--no-gitignore", "--map-tokens", "0"],
      ["--chat-history-file", `${promptFile}.chat`, "--input-history-file", `${promptFile}.input`],
      model ? ["--model", model] : [],
    ].flat();
    const keys = KEYS.filter((name) => env[name]);
    return {
      argv,
      env: {},
      inherit: ["AIDER_*", "OPENAI_API_BASE", "OLLAMA_API_BASE", "LITELLM_*", ...keys],
      billing: keys[0] ? `API key (${keys.join(", ")}), paid by the token` : "the key in Aider's own config",
    };
  },

  // It prints only rounded counts, so usage stays unknown. It exits 0 after an API error, and only its text tells.
  readStream() {
    let said: string[] = [];
    return (line) => {
      const edited = /^Applied edit to (.+)/.exec(line)?.[1];
      if (edited) return [{ type: "activity", text: `edit ${edited}` }];
      if (/^litellm\.\w+Error: /.test(line)) return [{ type: "result", isError: true, message: line }];
      if (/^Tokens: .* received/.test(line))
        return [{ type: "result", isError: false, message: said.splice(0).join("\n").trim() }];
      // That line ends its greeting.
      if (line.startsWith("Repo-map: ")) said = [];
      else said.push(line);
      return [];
    };
  },
} satisfies Launcher;
