// Writes a session as Claude Code stores one, for reports whose figures must be known beforehand.
import { writeFiles } from "@bundlebox/testkit";

export const MODEL = "claude-sonnet-4-5";
const USAGE = {
  input_tokens: 10,
  cache_creation_input_tokens: 1000,
  cache_read_input_tokens: 20_000,
  output_tokens: 100,
};

/** A step is a prompt (text), `{ context }`, `{ compaction }`, or a reply: `{ tool?, input?, result?, isError?, model? }`. */
export function writeSession(repo, id: string, steps: unknown[] = [{}], started = Date.now()) {
  const lines = steps.flatMap((step, at) => {
    const user = (content) => ({ type: "user", message: { role: "user", content } });
    if (typeof step === "string") return user(step);
    if (step.compaction) return { type: "system", subtype: "compact_boundary" };
    if (step.context)
      return { type: "attachment", attachment: { type: "hook_additional_context", content: [step.context] } };
    const { tool: name, input, result = "ok", isError = false, model = MODEL } = step;
    const call = `toolu_${id}_${at}`;
    const content = [name ? { type: "tool_use", id: call, name, input } : { type: "text", text: "Done." }];
    const message = {
      id: `msg_${id}_${at}_`.padEnd(24, "0"),
      role: "assistant",
      model,
      content,
      usage: USAGE,
    };
    const answer = user([{ type: "tool_result", tool_use_id: call, content: result, is_error: isError }]);
    return [{ type: "assistant", message }, ...(name ? [answer] : [])];
  });
  const text = lines.map((line, at) => {
    const place = {
      uuid: `${id}-${at}`,
      sessionId: id,
      cwd: repo.root,
      timestamp: new Date(started + at).toISOString(),
    };
    return `${JSON.stringify({ ...line, ...place })}\n`;
  });
  const file = `.claude/projects/${repo.root.replaceAll(/[^a-zA-Z0-9]/g, "-")}/${id}.jsonl`;
  writeFiles(repo.home, { [file]: text.join("") });
  return file;
}

export const shell = (command: string, result?: string) => ({ tool: "Bash", input: { command }, result });
export const read = (file_path: string, result?: string) => ({ tool: "Read", input: { file_path }, result });
export const grep = (pattern: string, result?: string) => ({ tool: "Grep", input: { pattern }, result });
