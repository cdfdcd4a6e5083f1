import type { Command } from "@bundlebox/core";
import { MAX_PAYLOAD_BYTES } from "@bundlebox/lib-hook";
import { readInput } from "@bundlebox/lib-input";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { decodeText, number } from "@bundlebox/lib-text";
import { sift, type Sifted } from "./sift.ts";
import { whySpared } from "./spared.ts";

const input = {
  file: {
    type: "string",
    positional: true,
    default: "-",
    summary: 'A file of output, or "-" for standard input',
  },
  command: { type: "string", default: "", summary: "The shell command that printed it" },
  text: { type: "boolean", default: false, summary: "Print what the model would get" },
} as const;

interface Checked {
  /** In characters. */
  before: number;
  after: number;
  steps: Sifted["steps"];
  spared?: string;
  text?: string;
}

const command: Command<typeof input, Checked> = {
  effect: "read",
  input,

  async run({ file, command: typed, text: isShown }, host) {
    const output = decodeText(await readInput(host, file, MAX_PAYLOAD_BYTES));
    const spared = whySpared("", { kind: "shell", command: typed }, []);
    const request = {
      output,
      settings: host.config.sieve,
      isRepeat: false,
      spill: () => ".bundlebox/var/sieve/",
    };
    const { text, steps } = (spared ? undefined : sift(request)) ?? { text: output, steps: [] };
    return {
      before: output.length,
      after: text.length,
      steps,
      spared,
      text: isShown ? maskSecrets(text) : undefined,
    };
  },

  render({ before, after, steps, spared, text }) {
    if (text !== undefined) return text;
    if (steps.length === 0) return `Unchanged: ${spared ?? "there is too little to gain"}.`;
    return `${number(before)} characters would become ${number(after)} (${steps.join(", ")}). --text shows them.`;
  },
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "sieve check": typeof command;
  }
}
