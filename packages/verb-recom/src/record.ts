import { type PlannedCommand, UserError } from "@bundlebox/core";
import { checkId } from "@bundlebox/lib-form";
import { maskData, maskSecrets } from "@bundlebox/lib-secrets";
import { table } from "@bundlebox/lib-text";
import { consentItems, faultOf, fingerprintOf, openReader } from "./facts.ts";
import { OUTCOMES, readRecordFrom, type Recorded, recordFile, writeRecord } from "./records.ts";

const input = {
  id: { type: "string", positional: true, summary: "The record's name; one of that name is replaced" },
  from: { type: "string", summary: 'A JSON file with the record, or "-" for standard input' },
  depends: { type: "list", summary: "A fact that the result rests on, such as file_sha:package.json" },
  outcome: { type: "string", choices: OUTCOMES, summary: "What was found; by default, works" },
  title: { type: "string", summary: "What was tried" },
  summary: { type: "string", summary: "What the next reader needs to know" },
  step: { type: "list", summary: "One step of how it was done" },
  evidence: { type: "list", summary: "Something that shows it" },
} as const;

interface Written {
  id: string;
  file: string;
  fingerprint: Record<string, string>;
}

const command: PlannedCommand<typeof input, { id: string; record: Recorded }, Written> = {
  effect: "write",
  atOnce: true,
  input,

  async plan(flags, host) {
    const given = flags.from === undefined ? undefined : await readRecordFrom(host, flags.from);
    const id = flags.id ?? given?.id;
    if (id === undefined)
      throw new UserError("The record has no id.", `Name it: "${host.bin} recom record ID".`);
    checkId(id);
    const depends = [...new Set([...(given?.depends ?? []), ...(flags.depends ?? [])])];
    if (depends.length === 0 || depends.length > 100)
      throw new UserError(
        `A record rests on 1 to 100 facts, and this has ${depends.length}.`,
        "Name what would make it untrue, such as --depends git_paths:.:src,package.json.",
      );
    for (const fact of depends) {
      const fault = faultOf(fact) ?? (maskSecrets(fact) === fact ? undefined : "holds a credential");
      if (fault) throw new UserError(`${maskSecrets(fact)} ${fault}.`, "Correct it, and run this again.");
    }
    const told = maskData({
      title: flags.title ?? given?.title ?? id,
      outcome: flags.outcome ?? given?.outcome ?? "works",
      summary: flags.summary ?? given?.summary ?? "",
      steps: flags.step ?? given?.steps ?? [],
      evidence: flags.evidence ?? given?.evidence ?? [],
    });
    const fingerprint = await fingerprintOf(depends, openReader(host, { typed: depends }));
    const { saved_wall_s, saved_tokens } = given ?? {};
    return { id, record: { ...told, depends, fingerprint, saved_wall_s, saved_tokens } };
  },
  renderPlan: () => "",

  apply({ id, record }, host) {
    writeRecord(host, id, record);
    host.consent.grant(consentItems(host, record.depends));
    return { id, file: recordFile(id), fingerprint: record.fingerprint };
  },
  render: ({ file, fingerprint }) => `Wrote ${file}.\n\n${table(Object.entries(fingerprint))}`,
  next: ({ id }) => `recom check ${id}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "recom record": typeof command;
  }
}
