import type { Command } from "@bundlebox/core";
import { consult } from "@bundlebox/lib-consult";
import { isAtLeast, SEVERITIES } from "@bundlebox/lib-findings";
import { maskData } from "@bundlebox/lib-secrets";
import { indent, table } from "@bundlebox/lib-text";
import { entryFor, readPlaybook } from "./playbook.ts";
import { SOURCES, type Symptom } from "./sources.ts";

interface Failure extends Symptom {
  source: string;
  /** The playbook's entry that it matches, with that entry's operation and document. */
  known?: string;
  op?: string;
  doc?: string;
}

interface Status {
  failures: Failure[];
  unseen: { source: string; why: string }[];
}

const command: Command<Record<string, never>, Status> = {
  effect: "read",

  async run(_input, host) {
    const status: Status = { failures: [], unseen: [] };
    for (const [source, look] of Object.entries(SOURCES)) {
      const seen = await consult(host, look);
      const { symptoms, unseen = [] } = "unknown" in seen ? { symptoms: [], unseen: [seen.unknown] } : seen;
      status.failures.push(...symptoms.map((symptom) => ({ source, ...symptom })));
      status.unseen.push(...unseen.map((why) => ({ source, why })));
    }
    // A broken playbook must not hide what is failing.
    const explained = await consult(host, async () => {
      const playbook = await readPlaybook(host);
      return status.failures.map((failure): Failure => {
        const entry = entryFor(playbook, `${failure.title}\n${failure.evidence}`);
        if (!entry) return failure;
        const { id: known, why, op, doc } = entry;
        return {
          ...failure,
          known,
          why: why || failure.why,
          op,
          doc,
          command: op ? `failsafe run ${op}` : failure.command,
        };
      });
    });
    if ("unknown" in explained) status.unseen.push({ source: "playbook", why: explained.unknown });
    else status.failures = explained;
    status.failures.sort((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
    return maskData(status);
  },

  render({ failures, unseen }, view) {
    const told = failures.map(({ severity, source, title, evidence, why, command: fix, doc }) => {
      const rows = [
        evidence && ["saw", evidence],
        ["cause", why ?? view.dim("not known")],
        fix && ["do", `${view.bin} ${fix}`],
        doc && ["read", doc],
      ];
      const paint = isAtLeast(severity, "high")
        ? view.bad
        : isAtLeast(severity, "medium")
          ? view.warn
          : view.dim;
      return `${paint(severity)}  ${view.bold(source)}  ${title}\n${indent(table(rows.filter((row) => Array.isArray(row))))}`;
    });
    return [
      ...(told.length > 0 ? told : [`Nothing ${unseen.length > 0 ? "that could be seen " : ""}is failing.`]),
      ...(unseen.length > 0
        ? [`${view.warn("Not seen")}\n${indent(table(unseen.map(({ source, why }) => [source, why])))}`]
        : []),
    ].join("\n\n");
  },
  next: ({ failures }) => failures.find((failure) => failure.command)?.command ?? "mainboard",
  exitCode: ({ failures }) => (failures.some(({ severity }) => isAtLeast(severity, "medium")) ? 1 : 0),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    failsafe: typeof command;
  }
}
