import { type Command, UserError } from "@bundlebox/core";
import { type Claim, EXPERT_STREAM, storedResult, storeResult } from "@bundlebox/lib-learning";

const input = {
  id: {
    type: "string",
    positional: true,
    required: true,
    summary: "A lesson's id, from `buckmaster memory`",
  },
} as const;

const command: Command<typeof input, { forgotten: Claim }> = {
  effect: "read",
  input,

  run({ id }, host) {
    host.ledger.require("writable");
    const claims = storedResult(host, "expert.memory")?.claims ?? [];
    const forgotten = claims.find((claim) => claim.id === id.toLowerCase());
    if (!forgotten)
      throw new UserError(`There is no lesson "${id}".`, `List them with "${host.bin} buckmaster memory".`);
    host.ledger.append(EXPERT_STREAM, "lesson.forgotten", { id: forgotten.id });
    storeResult(host, "expert.memory", { claims: claims.filter((claim) => claim !== forgotten) });
    return { forgotten };
  },
  render: ({ forgotten }) => `Forgotten: ${forgotten.text}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "buckmaster forget": typeof command;
  }
}
