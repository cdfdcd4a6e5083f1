import { type Command, type Host, isUserError, UserError } from "@bundlebox/core";
import { runTyped } from "@bundlebox/lib-process";
import { indent } from "@bundlebox/lib-text";
import { fingerprintOf, openReader, type Reader } from "./facts.ts";
import { type Recorded, writeRecord } from "./records.ts";
import { lookAt, reasonsOf, type Standing } from "./verdict.ts";

const input = {
  words: { type: "list", positional: true, required: true, summary: "A record, then -- and a command" },
  record: { type: "boolean", default: false, summary: "Renew the record when the command succeeds" },
  force: { type: "boolean", default: false, summary: "Run the command even if the record is fresh" },
} as const;

interface Result extends Standing {
  ran: boolean;
  /** The command's. When it was skipped: 0 if the outcome is "works", and otherwise 1. */
  exitCode: number;
  renewed: boolean;
}

const command: Command<typeof input, Result> = {
  effect: "exec",
  input,

  async run({ words: [id = "", ...argv], record: renews, force }, host) {
    if (argv.length === 0)
      throw new UserError("No command was given.", `Write "${host.bin} recom gate ID -- COMMAND".`);
    const before = openReader(host);
    const { standing, record } = await lookAt(host, id, before);
    if (standing.verdict === "fresh" && !force)
      return { ...standing, ran: false, exitCode: standing.outcome === "works" ? 0 : 1, renewed: false };

    const text = [
      `${id} is ${standing.verdict}, and the command runs.`,
      ...reasonsOf(standing).map((line) => indent(line)),
    ];
    host.notify({ type: "info", text: text.join("\n") });
    const { exitCode, failure } = await runTyped(argv, host);
    if (failure) host.notify({ type: "warning", text: failure });
    const renewed =
      renews && record !== undefined && exitCode === 0 && (await renew(host, id, record, before));
    // Otherwise the next gate would skip a command that has just been seen to fail.
    if (renews && record && exitCode !== 0 && standing.verdict === "fresh")
      writeRecord(host, id, { ...record, outcome: "broken" });
    return { ...standing, ran: true, exitCode, renewed };
  },
  render({ id, ran, outcome, exitCode, renewed }) {
    if (!ran) return `${id} is fresh, so the command was skipped. It was recorded as "${outcome}".`;
    return `The command exited with ${exitCode}.${renewed ? ` ${id} is renewed.` : ""}`;
  },
  exitCode: ({ exitCode }) => exitCode,
};

/** Only facts that held from the start of the command to its end are known to be the ones that it ran on. */
async function renew(host: Host, id: string, record: Recorded, before: Reader): Promise<boolean> {
  let obstacle: string;
  try {
    const [first, fingerprint] = [
      await fingerprintOf(record.depends, before),
      await fingerprintOf(record.depends, openReader(host)),
    ];
    const moved = record.depends.find((fact) => first[fact] !== fingerprint[fact]);
    if (!moved) {
      writeRecord(host, id, { ...record, outcome: "works", fingerprint });
      return true;
    }
    obstacle = `${moved} moved while the command ran.`;
  } catch (error) {
    if (!isUserError(error)) throw error;
    obstacle = error.message;
  }
  host.notify({ type: "warning", text: `${id} is not renewed: ${obstacle}` });
  return false;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "recom gate": typeof command;
  }
}
