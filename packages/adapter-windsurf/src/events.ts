// Its hooks add no context, show no output and give no range for a read. That leaves searches in the shell.
import type { AgentEvent, AgentEvents } from "@bundlebox/core";
import { asList, asRecord, asText } from "@bundlebox/lib-agent";

export default {
  read(payload): AgentEvent | undefined {
    const info = asRecord(payload.tool_info);
    const place = { session: asText(payload.trajectory_id) ?? "", cwd: asText(info.cwd) ?? "" };
    switch (payload.agent_action_name) {
      case "pre_user_prompt":
        return { ...place, type: "prompt", text: asText(info.user_prompt) ?? "", accepts: [] };
      case "pre_run_command": {
        const call = { kind: "shell", command: asText(info.command_line) ?? "" } as const;
        return { ...place, type: "before-tool", tool: "run_command", call, accepts: ["refuse"] };
      }
      case "post_write_code":
        return {
          ...place,
          type: "after-tool",
          tool: "write_code",
          call: { kind: "edit", paths: asList(info.file_path) },
          accepts: [],
        };
      default:
        return undefined;
    }
  },
  write: ({ text }) => ({ stderr: text }),
} satisfies AgentEvents;
