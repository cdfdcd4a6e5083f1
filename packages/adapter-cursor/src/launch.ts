import type { Launcher } from "@bundlebox/core";
import { activity, modelFor, parseLine } from "@bundlebox/lib-agent";

interface Line {
  type: string;
  subtype: string;
  session_id: string;
  is_error: boolean;
  result: string;
  tool_call: Record<string, { args?: { command?: string; path?: string } } | undefined>;
}

export default {
  installHint: "Install Cursor's CLI: https://cursor.com/cli",
  preference: 6,
  // Its newer name, `agent`, could be anybody's program.
  executable: () => "cursor-agent",

  launch(request) {
    const model = modelFor("cursor", request);
    const argv = [
      ["cursor-agent", "--print", "--force", "--trust", "--output-format", "stream-json"],
      model ? ["--model", model] : [],
      request.resume ? ["--resume", request.resume] : [],
    ].flat();
    return { argv, env: {}, inherit: ["CURSOR_API_KEY", "CURSOR_CONFIG_DIR"], billing: "Cursor account" };
  },

  readStream:
    ({ cwd }) =>
    (text) => {
      const line = parseLine<Line>(text);
      if (line.type === "system" && line.session_id) return [{ type: "session", id: line.session_id }];
      if (line.type === "result")
        return [{ type: "result", isError: line.is_error === true, message: line.result ?? "" }];
      if (line.type !== "tool_call" || line.subtype !== "started") return [];
      return Object.entries(line.tool_call ?? {})
        .filter(([name]) => name.endsWith("ToolCall"))
        .map(([name, call]) =>
          activity(cwd, name.replace("ToolCall", ""), call?.args?.command ?? call?.args?.path),
        );
    },
} satisfies Launcher;
