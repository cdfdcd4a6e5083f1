import type { Fixer } from "@bundlebox/core";
import { findingStartingWith, recordFindings, recordResolved } from "@bundlebox/lib-findings";
import { openProject } from "@bundlebox/lib-scan";
import { follow } from "./follow.ts";

export default {
  async propose({ data }, project) {
    const stale = project.findings.find(({ id }) => id === data?.id);
    if (!stale) return undefined;
    const line = await follow(project, stale);
    if (line === undefined) return { declined: "its line cannot be followed; run its tool or review again" };
    return {
      action:
        line === "gone" ? `resolve ${stale.id}, whose line is gone` : `move ${stale.id} to line ${line}`,
    };
  },

  async act({ data }, host) {
    const { firstSeen: _firstSeen, ...stale } = findingStartingWith(host, String(data?.id));
    const { view } = await openProject(host, { textOnly: true });
    const line = await follow(view, stale);
    if (line === undefined) throw new Error(`${stale.path} changed again`);
    if (line === "gone") return recordResolved(host, [stale]);
    const endLine = stale.endLine && stale.endLine + line - stale.line;
    recordFindings(host, {
      findings: [{ ...stale, line, endLine, fileHash: view.file(stale.path)?.hash ?? stale.fileHash }],
      ran: [],
      skipped: [],
    });
  },
} satisfies Fixer;
