import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { BIN } from "./bb.ts";

/** Runs `bb hook` as an agent would: a process of its own, with the payload on standard input. */
export function runHook(repo, argv: string[], payload: object | string | Uint8Array) {
  const input =
    typeof payload === "string" || payload instanceof Uint8Array ? payload : JSON.stringify(payload);
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, "hook", ...argv], {
    cwd: repo.root,
    env: repo.env,
    input,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

/** Plays Claude Code's part in one session. A tool that is not refused "runs", and its output is reported. */
export function claudeSession(repo, common: object = {}) {
  const send = (name: string, fields: object = {}) => {
    const base = { session_id: "s1", transcript_path: "t", cwd: repo.root, permission_mode: "default" };
    const { stdout } = runHook(repo, ["claude"], { ...base, ...common, hook_event_name: name, ...fields });
    return stdout ? JSON.parse(stdout).hookSpecificOutput : undefined;
  };
  const before = (name: string, input: object) => send("PreToolUse", { tool_name: name, tool_input: input });
  const after = (name: string, input: object, response: unknown) =>
    send("PostToolUse", { tool_name: name, tool_input: input, tool_response: response });
  /** The reason for the refusal, or "ran". */
  const use = (name: string, input: object, run: () => unknown) => {
    const answer = before(name, input);
    if (answer) return `${answer.permissionDecision}: ${answer.permissionDecisionReason}`;
    after(name, input, run());
    return "ran";
  };

  return {
    send,
    before,
    after,
    prompt: (prompt: string) => send("UserPromptSubmit", { prompt })?.additionalContext,
    read(file: string, offset?: number, limit?: number) {
      const absolute = path.join(repo.root, file);
      const lines = () => fs.readFileSync(absolute, "utf8").split("\n");
      const content = () =>
        lines()
          .slice((offset ?? 1) - 1)
          .slice(0, limit)
          .join("\n");
      return use("Read", { file_path: absolute, offset, limit }, () => ({ file: { content: content() } }));
    },
    write: (file: string, content: string) =>
      use("Write", { file_path: path.join(repo.root, file), content }, () => repo.write({ [file]: content })),
    shell: (command: string) =>
      use("Bash", { command }, () => ({
        stdout: spawnSync("sh", ["-c", command], { cwd: repo.root, encoding: "utf8" }).stdout,
      })),
  };
}
