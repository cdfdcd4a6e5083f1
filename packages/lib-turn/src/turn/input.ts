/** The flags of each command that holds conversations. */
export const AGENT_INPUT = {
  agent: { type: "string", summary: "The agent that answers, instead of turn.agent" },
  model: { type: "string", summary: "Its model, instead of turn.model" },
} as const;
