// The agent starts afresh for each step, so the tape stays the only memory: handoffs and people's commands reach it too.
import type { ModelRequest } from "@bundlebox/lib-turn";
import { describeAnchor, describeForModels } from "@bundlebox/lib-turn/internal";

const OPENING = "This is the record of a conversation in which you are the agent. Answer its last message.";
const WITH_TOOLS =
  "Prefer the tools of the bundlebox MCP server: only their results stay on the record. tape_search finds what is older.";

export function promptOf({ system, view }: ModelRequest, hasTools: boolean): string {
  return [
    OPENING,
    hasTools && WITH_TOOLS,
    system,
    describeAnchor(view),
    ...view.entries.map(describeForModels),
  ]
    .filter(Boolean)
    .join("\n\n");
}
