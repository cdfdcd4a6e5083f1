import type { Command } from "@bundlebox/core";
import { table } from "@bundlebox/lib-text";
import { RULES } from "./rules.ts";

const command: Command<{}, { rules: { id: string; summary: string; rewrites: boolean }[] }> = {
  effect: "read",
  run: () => ({
    rules: RULES.map(({ id, summary, rewrite }) => ({ id, summary, rewrites: rewrite !== undefined })),
  }),
  render: ({ rules }, view) =>
    table(
      rules.map(({ id, summary, rewrites }) => [id, view.dim(rewrites ? "rewrites" : "reports"), summary]),
    ),
  next: () => "slop <file>",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "slop rules": typeof command;
  }
}
