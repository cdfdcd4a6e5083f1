// For each pinned agent: how to point it at the scripted API, how a person starts it headless, and its tools.
// `subagent` is the turns in which it starts a sub-agent that makes one model call.

/** Each launch has a network of its own, so the port is always free. */
export const SCRIPTED_PORT = 8787;
const URL = `http://127.0.0.1:${SCRIPTED_PORT}`;

const call = (name, input) => ({ tools: [{ name, input }] });
const inProject = (file) => `{{cwd}}/${file}`;
/** Codex's default model calls its tools from a script. */
const script = (name, input) => call("exec", `text(await tools.${name}(${JSON.stringify(input)}))`);
const TASK = { description: "Look", prompt: "List the files." };
const CHILD_DONE = { text: "Child done." };
const codexShell = (cmd) => script("exec_command", { cmd });

export const AGENTS = {
  claude: {
    env: {
      ANTHROPIC_BASE_URL: URL,
      ANTHROPIC_API_KEY: "dummy",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_ERROR_REPORTING: "1",
    },
    headless: ["-p", "--permission-mode", "acceptEdits", "--allowedTools", "Bash,mcp__bundlebox"],
    shell: (command) => call("Bash", { command }),
    read: (file) => call("Read", { file_path: inProject(file) }),
    write: (file, content) => call("Write", { file_path: inProject(file), content }),
    mcp: (name, input) => call(`mcp__bundlebox__${name}`, input),
    subagent: [
      call("Agent", { ...TASK, subagent_type: "general-purpose", run_in_background: false }),
      CHILD_DONE,
    ],
  },
  codex: {
    env: { OPENAI_API_KEY: "dummy" },
    home: {
      ".codex/config.toml": `model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false

[model_providers.scripted]
name = "scripted"
base_url = "${URL}/v1"
env_key = "OPENAI_API_KEY"
wire_api = "responses"
`,
    },
    headless: ["exec", "--sandbox", "workspace-write", "--trust", "--dangerously-bypass-hook-trust"],
    shell: codexShell,
    read: (file) => codexShell(`cat ${file}`),
    write: (file, content) =>
      script(
        "apply_patch",
        `*** Begin Patch\n*** Add File: ${file}\n${content.replaceAll(/^(?=.*\n)/gm, "+")}*** End Patch\n`,
      ),
    mcp: (name, input) => script(`mcp__bundlebox__${name}`, input),
    subagent: [
      {
        tools: [
          {
            namespace: "collaboration",
            name: "spawn_agent",
            input: { task_name: "look", message: TASK.prompt },
          },
        ],
      },
      { tools: [{ namespace: "collaboration", name: "wait_agent", input: { timeout_ms: 15_000 } }] },
    ],
  },
  gemini: {
    env: {
      GOOGLE_GEMINI_BASE_URL: URL,
      GEMINI_API_KEY: "dummy",
      GEMINI_MODEL: "gemini-2.5-pro",
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    },
    home: {
      ".gemini/settings.json": JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
      }),
    },
    headless: ["--approval-mode", "yolo"],
    shell: (command) => call("run_shell_command", { command }),
    read: (file) => call("read_file", { file_path: inProject(file) }),
    write: (file, content) => call("write_file", { file_path: inProject(file), content }),
    search: (pattern) => call("grep_search", { pattern }),
    mcp: (name, input) => call(`mcp_bundlebox_${name}`, input),
    subagent: [
      call("invoke_agent", { agent_name: "generalist", prompt: TASK.prompt }),
      call("complete_task", { result: { response: CHILD_DONE.text } }),
    ],
  },
  opencode: {
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
      // With a plugin present, it would wait a minute for a package.
      npm_config_offline: "true",
    },
    home: {
      ".config/opencode/opencode.json": JSON.stringify({
        $schema: "https://opencode.ai/config.json",
        model: "scripted/model",
        share: "disabled",
        enabled_providers: ["scripted"],
        provider: {
          scripted: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${URL}/v1`, apiKey: "dummy" },
            models: { model: {} },
          },
        },
      }),
    },
    headless: ["run", "--title", "task"],
    shell: (command) => call("bash", { command }),
    read: (file) => call("read", { filePath: inProject(file) }),
    write: (file, content) => call("write", { filePath: inProject(file), content }),
    search: (pattern) => call("grep", { pattern }),
    mcp: (name, input) => call(`bundlebox_${name}`, input),
    subagent: [call("task", { ...TASK, subagent_type: "general" }), CHILD_DONE],
  },
  copilot: {
    env: {
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_MODEL: "gpt-4.1",
      COPILOT_PROVIDER_BASE_URL: `${URL}/v1`,
      COPILOT_PROVIDER_API_KEY: "dummy",
    },
    headless: ["--allow-all-tools", "--trust-folder"],
    shell: (command) => call("bash", { command, description: "run" }),
    read: (file) => call("view", { path: inProject(file) }),
    write: (file, content) => call("create", { path: inProject(file), file_text: content }),
    search: (pattern) => call("grep", { pattern }),
    mcp: (name, input) => call(`bundlebox-${name}`, input),
    subagent: [call("task", { ...TASK, agent_type: "explore", name: "look", mode: "sync" }), CHILD_DONE],
  },
  aider: {
    program: "aider/bin/aider",
    toolless: true,
    env: {
      OPENAI_API_BASE: `${URL}/v1`,
      OPENAI_API_KEY: "dummy",
      AIDER_MODEL: "openai/gpt-4o",
      LITELLM_LOCAL_MODEL_COST_MAP: "True",
    },
  },
};
