// The project's own known failures, and the operations that fix them.
import fs from "node:fs";
import { type Host, suggest } from "@bundlebox/core";
import * as form from "@bundlebox/lib-form";

export const PLAYBOOK_FILE = ".bundlebox/failsafe/playbook.json";
const MATCH_MS = 1000;

export interface Operation {
  id: string;
  cmd: string;
  why: string;
  destructive: boolean;
}

export interface Playbook {
  failures: { id: string; match: string; why: string; op?: string; doc?: string }[];
  ops: Operation[];
}

const why = form.withDefault(form.string(), "");
const failure = form.fields({
  id: form.identifier,
  match: form.pattern,
  why,
  op: form.optional(form.string()),
  doc: form.optional(form.string()),
});
const operation = form.fields({
  id: form.identifier,
  cmd: form.filled,
  why,
  destructive: form.withDefault(form.boolean(), false),
});

const PLAYBOOK = form
  .fields({
    failures: form.withDefault(form.array(failure).check(form.maxLength(200)), []),
    ops: form.withDefault(form.array(operation), []),
  })
  .check(
    form.superRefine(({ failures, ops }, context) => {
      const refuse = (path: (string | number)[], message: string): void =>
        context.addIssue({ code: "custom", path, message });
      const ids = ops.map(({ id }) => id);
      for (const [index, id] of ids.entries())
        if (ids.indexOf(id) < index) refuse(["ops", index, "id"], "is the id of an earlier operation");
      for (const [index, { op }] of failures.entries())
        if (op && !ids.includes(op))
          refuse(["failures", index, "op"], `names no operation. ${suggest(op, ids)}`);
    }),
  );

export async function readPlaybook(host: Host): Promise<Playbook> {
  const file = form.ownFile(host, PLAYBOOK_FILE);
  return fs.existsSync(file) ? form.readForm(host, file, PLAYBOOK) : { failures: [], ops: [] };
}

/** The first entry whose pattern is found in the text, whatever the case. */
export function entryFor({ failures }: Playbook, text: string): Playbook["failures"][number] | undefined {
  return failures.find(({ id, match }) => {
    const isMatch = form.searchWithin(MATCH_MS, () => new RegExp(match, "im").test(text));
    if (isMatch !== undefined) return isMatch;
    throw form.slowPattern(PLAYBOOK_FILE, id);
  });
}
