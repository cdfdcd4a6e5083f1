// .bundlebox/recom/records/<id>.json
import { type Host, suggest, UserError } from "@bundlebox/core";
import * as form from "@bundlebox/lib-form";
import { faultOf } from "./facts.ts";

const FOLDER = ".bundlebox/recom/records";
export const OUTCOMES = ["works", "blocked", "broken", "unproven"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Recorded {
  id?: string;
  title?: string;
  outcome: Outcome;
  summary: string;
  steps: unknown[];
  evidence: unknown[];
  depends: string[];
  fingerprint: Record<string, string>;
  /** What its author says that it took to find out. */
  saved_wall_s?: number;
  saved_tokens?: number;
  recorded?: string;
}

const fact = form.string().check(
  form.superRefine((text, context) => {
    const message = faultOf(text);
    if (message) context.addIssue({ code: "custom", message });
  }),
);

const list = form.withDefault(
  form.pipe(
    form.unknown(),
    form.transform((given) => [given].flat()),
  ),
  [],
);

const recordForm: form.Schema<Recorded> = form.fields({
  id: form.optional(form.identifier),
  title: form.optional(form.string()),
  outcome: form.withDefault(form.oneOf(OUTCOMES), "unproven"),
  summary: form.withDefault(form.string(), ""),
  steps: list,
  evidence: list,
  depends: form.withDefault(form.array(fact).check(form.maxLength(100)), []),
  fingerprint: form.withDefault(form.textMap, {}),
  saved_wall_s: form.optional(form.number().check(form.gte(0))),
  saved_tokens: form.optional(form.number().check(form.gte(0))),
  recorded: form.optional(form.string()),
});

export const recordFile = (id: string): string => `${FOLDER}/${id}.json`;
export const listRecords = (host: Host): string[] => form.listOwnFiles(host, FOLDER);

/** `source` is a path, or "-" for standard input. */
export function readRecordFrom(host: Host, source: string): Promise<Recorded> {
  return form.readForm(host, source, recordForm, { verbatim: ["steps", "evidence"] });
}

export async function readRecord(host: Host, id: string): Promise<Recorded> {
  const ids = listRecords(host);
  if (ids.includes(id)) return readRecordFrom(host, form.ownFile(host, recordFile(id)));
  const fix = ids.length > 0 ? suggest(id, ids) : `Make one with "${host.bin} recom record".`;
  throw new UserError(`There is no record "${id}".`, fix);
}

export function writeRecord(host: Host, id: string, record: Recorded): void {
  form.writeOwnFile(host, recordFile(id), { id, ...record, recorded: new Date().toISOString() });
}
