import { type Command, UserError } from "@bundlebox/core";
import { openGround } from "@bundlebox/lib-brief";
import { count } from "@bundlebox/lib-text";
import { type Gap, gapOf, openWorklist } from "./worklist.ts";

const input = {
  number: {
    type: "integer",
    positional: true,
    min: 1,
    summary: "An item's number in `pinpoint gaps`; the first by default",
  },
} as const;

const command: Command<typeof input, { gap: Gap | null; total: number }> = {
  effect: "read",
  input,

  async run({ number }, host) {
    const { groups } = await openWorklist(host);
    const group = groups[(number ?? 1) - 1];
    if (!group && number !== undefined) {
      throw new UserError(
        `There is no item ${number}: the worklist has ${count(groups.length, "item")}.`,
        `Run "${host.bin} pinpoint gaps" to see it.`,
      );
    }
    return {
      gap: group ? await gapOf(await openGround(host), group, number ?? 1) : null,
      total: groups.length,
    };
  },

  render: ({ gap, total }, view) =>
    gap
      ? `${gap.brief}\n${view.dim(`Item ${gap.number} of ${total}, about ${count(gap.tokens, "token")}`)}`
      : "No finding is open.",
  next: ({ gap }) => (gap ? "pinpoint next" : undefined),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "pinpoint next": typeof command;
  }
}
