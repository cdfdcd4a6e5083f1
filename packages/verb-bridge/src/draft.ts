import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { type Command, UserError } from "@bundlebox/core";
import { estimateTokens } from "@bundlebox/kernel";
import { lanePrompt, readTask, TASK_INPUT } from "@bundlebox/lib-brief";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { count } from "@bundlebox/lib-text";
import { type Call, REASONS, streamOf } from "./calls.ts";
import { sectionsFor } from "./sections.ts";

const input = {
  ...TASK_INPUT,
  reason: {
    type: "string",
    choices: Object.keys(REASONS) as Call["reason"][],
    default: "asked",
    summary: "Why an agent is needed",
  },
  acceptance: {
    type: "list",
    default: [],
    summary: "A command that fails now and must pass afterwards; may be repeated",
  },
} as const;

interface Drafted {
  id: string;
  /** The folder that holds a copy to read. */
  folder: string;
  brief: string;
  /** An estimate. */
  tokens: number;
}

const command: Command<typeof input, Drafted> = {
  effect: "read",
  input,

  async run({ reason, acceptance, files, ...source }, host) {
    host.ledger.require("writable");
    const text = await readTask(host, source);
    const { base, units } = await host.call("compile", { text, files, check: acceptance });
    const [plain] = units;
    if (!plain)
      throw new UserError("No plugin made a brief of this problem.", "Add @bundlebox/verb-compile.");
    const added = sectionsFor(host, plain, reason);
    const unit = {
      ...plain,
      brief: `${plain.brief}\n${added}`,
      projected: plain.projected + estimateTokens(added),
    };
    const id = `b${randomBytes(3).toString("hex")}`;
    host.ledger.append(streamOf(host), "bridge.drafted", { id, reason, base, unit });

    const checks = unit.checks.map((step) => ({ ...step, role: "check" as const }));
    const brief = maskSecrets(lanePrompt([unit], checks));
    const tokens = estimateTokens(brief);
    const folder = host.outFolder("bridge", id);
    const summary = { id, title: unit.title, reason, base, files: unit.scope, acceptance, tokens };
    fs.writeFileSync(path.join(folder, "brief.md"), brief);
    fs.writeFileSync(path.join(folder, "call.json"), `${maskSecrets(JSON.stringify(summary, null, 2))}\n`);
    return { id, folder: path.relative(host.root, folder).replaceAll("\\", "/"), brief, tokens };
  },

  render: ({ id, folder, brief, tokens }, view) =>
    `${brief}\n${view.dim(`Call ${id}, about ${count(tokens, "token")}, in ${folder}`)}`,
  next: ({ id }) => `bridge send ${id}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "bridge draft": typeof command;
  }
}
